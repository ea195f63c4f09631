"""How to play StarTaxi with the real cards."""

PAGES = (
    "Lay the cards face down, 6 by 6, with a taxi on a corner for each player. The device rolls "
    "and keeps the score.",
    "Drive up to your points, one card each. A star is 10. Then flip two cards of your route.",
    "Two of one colour are a couple: take them and enter both. Male 1, female 2, baby 3, planet 4.",
    "Taken cards leave black holes. A jump across costs 3. If it takes your last point, you flip "
    "nothing.",
    "Keep a special that you flip, and enter it. Play it in a later turn, before you flip.",
    "Advanced game: burn stars for 3 points each, or stay and roll to catch more. The device "
    "keeps the tanks.",
    "The game ends when all 15 couples are taken, or from the menu. The most points win.",
)
