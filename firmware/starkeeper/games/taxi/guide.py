"""How to play StarTaxi on the device."""

PAGES = (
    "36 cards lie face down: five families and six specials. Find couples: two cards with the "
    "same symbol.",
    "Roll for movement points. A star is 10. Point at a card and press OK to drive there. Each "
    "step costs 1.",
    "Back takes a step back. OK on your own taxi stops it. Then flip two cards of your route, "
    "and remember them!",
    "A couple scores its two numbers: male 1, female 2, baby 3, planet 4. It leaves black holes.",
    "A jump across a black hole costs 3. If it takes your last point, you flip nothing in that "
    "turn.",
    "A special that you flip is yours. To play it in a later turn, press OK on your own taxi.",
    "Radar shows the cards around you, and Meteorite a row or column. If they show couples, you "
    "take one.",
    "White hole moves you to any card. Eclipse makes a rival miss a turn. StarShine doubles your "
    "roll.",
    "Advanced game: burn stars for 3 points each, or stay and roll to catch more. StarShine "
    "fills the tank to 10.",
    "The game ends with the 15th couple. The most points win.",
)
