from starkeeper.ui.symbols import shape


def play_out(hands, prefix):
    screens = 0
    while not hands.shows("Game over"):
        screens += 1
        if hands.offers("Place it"):
            hands.press("next", screens % 3)
            if screens > 20:
                hands.shot(prefix + "-place")
        elif hands.offers("Eat"):
            hands.press("next", 1 + screens % 2)
            hands.shot(prefix + ("-side" if hands.shows("all to its") else "-eat"))
        elif hands.offers("Swap markers"):
            hands.press("prev", 2)
            hands.shot(prefix + "-swap")
        elif hands.offers("Colour card"):
            hands.shot(prefix + ("-last" if hands.shows("Last turn!") else "-turn"))
        elif screens > 8:
            hands.shot(prefix + ("-bite" if hands.shows("+1") else "-meal"))
        hands.press("ok")
    assert hands.saved("vacation").game.over
    hands.finish()


def tour_vacation_two(hands):
    hands.new_game("vacation", players=["person", "strong bot"])
    hands.press("next")
    hands.press("ok")
    hands.press("next")
    hands.shot("vacation-look")
    hands.press("ok")
    play_out(hands, "vacation")


def tour_vacation_four(hands):
    rules = [("Rama eats", None), ("Cards in first draw", None)]
    hands.new_game("vacation", players=["person", "easy bot", "person", "person"], rules=rules)
    hands.pause("What the cards do")
    hands.press("prev", 2)
    hands.shot("vacation-rama")
    hands.press("ok")
    hands.choose("Continue")
    play_out(hands, "vacation-four")


def _lay_out(hands, players, scoring):
    hands.new_game("vacation", table=True, players=["person"] * players)
    for page in range(1, 4):
        hands.shot(f"vacation-setup-{players}-{page}")
        hands.press("ok")
    hands.shot("vacation-scoring")
    hands.choose(scoring)


def tour_vacation_table(hands):
    """A learner and three who know the game, counting at the end."""
    _lay_out(hands, 4, "At the end")
    hands.press("prev")
    hands.press("next", 3)
    hands.shot("vacation-reference")
    hands.press("ok")
    while not hands.shows("Final count"):
        if hands.shows("Step 1") and not hands.shows(shape(0), 1):
            hands.press("next")
        step = next((step for step in range(1, 7) if hands.shows(f"Step {step}")), "quick")
        last = hands.shows("Last turn!")
        hands.shot("vacation-table-last" if last else f"vacation-table-{step}")
        hands.press("ok")
    for seat in range(4):
        hands.press("next" if seat % 2 else "prev", 1 + seat)
        hands.shot("vacation-count")
        hands.press("ok")
    assert sorted(hands.saved("vacation").game.scores) == [6, 8, 11, 13]
    hands.finish()


def tour_vacation_table_running(hands):
    _lay_out(hands, 2, "After each turn")
    entries = 0
    while not hands.shows("Game over"):
        if hands.shows("Step 1"):
            hands.press("next")
        elif hands.shows("Llamas do not count"):
            entries += 1
            hands.press("next", entries % 2 * (entries % 5))
            if entries > 4:
                hands.shot("vacation-running")
        hands.press("ok")
    assert entries == 2 * hands.saved("vacation").game.turns
    hands.finish()
