def _race(hands, prefix):
    turns = 0
    while not hands.shows("Game over"):
        turns += 1
        if hands.shows("Black hole!"):
            hands.shot(prefix + ("-lost" if hands.shows("lost") else "-shift"))
        elif hands.offers("Enter throw"):
            hands.press("next", turns % 6)
            hands.shot(prefix + "-throw")
        elif hands.offers("Fly"):
            hands.press("next")
            hands.shot(prefix + "-fly")
        elif hands.offers("Boost") or hands.offers("Bust"):
            hands.press("next", turns % 3)
            hands.shot(prefix + "-arrows")
        elif turns > 12:
            hands.shot(prefix + "-roll")
        hands.press("ok")
    hands.shot(prefix + "-over")
    assert hands.saved("race").game.over


def tour_race_four(hands):
    hands.new_game("race", players=["person", "person", "bot", "person"])
    hands.shot("race-cards")
    _race(hands, "race")
    hands.press("ok")
    hands.shot("final-scores")
    hands.press("ok")
    hands.shot("what-next")
    hands.choose("Home")


def tour_race_own_die(hands):
    rules = [("Asteroid Field", 7), ("Shooting Star", 5)]
    hands.new_game("race", players=["person", "bot"], rules=rules, own_die=True)
    hands.expect("Asteroid Field on 7", "Shooting Star on 5")
    hands.press("ok", 2)
    hands.back()
    hands.shot("pause")
    hands.choose("Undo")
    if hands.shows("Undo anyway"):
        hands.shot("undo-asks")
        hands.choose("Undo anyway")
    while hands.shows("Put back"):
        hands.shot("put-back")
        hands.press("ok")
    _race(hands, "race-two")
    hands.finish()
