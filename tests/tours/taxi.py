from starkeeper.ui.symbols import BEFORE, CURSOR


def _start(hands, players, table=False, advanced=False):
    """The rule is a switch that setup remembers, so it may take a second try."""
    switch = [("Advanced game", None)]
    hands.new_game("taxi", table, players, switch * advanced)
    if bool(hands.saved("taxi").game.tanks) != advanced:
        hands.pause("Home")
        hands.new_game("taxi", table, players, switch * (not advanced))


def _steer(hands, prefix, turn):
    """Drive to two cards, one after the other, as far as the points go."""
    for leg in (turn, turn + 1):
        if hands.has_arrows:
            hands.press("down" if leg % 2 else "up", 1 + leg % 3)
        hands.press("prev" if leg % 3 else "next", 2 if hands.has_arrows else 2 + leg % 5)
        if not hands.offers("Drive there"):
            break
        hands.shot(prefix + ("-drive" if turn < 5 else "-holes"))
        hands.press("ok")
        if leg == 1:
            hands.shot(prefix + "-route")
            hands.back()
        if not hands.shows(BEFORE + CURSOR):
            break
    while not hands.offers("Stop"):
        hands.press("next")
    if hands.offers("Stop or play"):
        hands.press("ok")
        hands.press("next")
        hands.shot(prefix + "-special")


def _play(hands, prefix):
    turn = 0
    while not hands.shows("Game over"):
        if hands.offers("Stop"):
            turn += 1
            _steer(hands, prefix, turn)
        elif hands.offers("Burn"):
            hands.press("prev", 2 * (turn % 4 == 3))
            hands.shot(prefix + "-burn")
        elif hands.offers("Flip"):
            hands.press("next", 1 + turn % 3)
            hands.shot(prefix + "-flip")
        elif hands.offers("Take these two"):
            hands.shot(prefix + "-take")
        elif hands.offers("Seen them"):
            hands.shot(prefix + ("-couple" if hands.shows("Couple!") else "-reveal"))
        elif hands.offers("Roll") and turn > 3:
            hands.shot(prefix + "-roll")
        hands.press("ok")
    assert hands.saved("taxi").game.couples == 15
    hands.finish()


def tour_taxi_base(hands):
    _start(hands, ["person", "strong bot"])
    _play(hands, "taxi")


def tour_taxi_advanced(hands):
    _start(hands, ["person", "medium bot", "easy bot", "strong bot"], advanced=True)
    _play(hands, "taxi-advanced")


def _answer(hands, row):
    hands.press("next", row)
    hands.press("ok")


def _keep_score(hands, prefix):
    turn = 0
    while not hands.shows("couples are taken"):
        if hands.offers("Burn"):
            hands.press("next", turn % 2)
            hands.shot(prefix + "-burn")
        elif hands.offers("Roll") and turn > 7:
            hands.shot(prefix + "-scores")
        elif hands.shows("misses this turn"):
            hands.shot(prefix + "-eclipse")
        elif hands.shows("Did it show a couple?"):
            hands.shot(prefix + "-radar")
        elif hands.shows("Hyperspace costs 3"):
            turn += 1
            hands.shot(prefix + "-points")
            if turn > 12 and hands.shows("Play a special"):
                hands.press("prev")
                hands.press("ok")
                hands.shot(prefix + "-special")
            elif turn % 2 and hands.shows("Got a special"):
                _answer(hands, 2)
                hands.shot(prefix + "-found")
            elif turn % 3:
                _answer(hands, 1)
                _answer(hands, turn % 4)
                hands.press("next", turn // 4 % 4)
                hands.shot(prefix + "-couple")
        hands.press("ok")
    hands.shot(prefix + "-fifteen")
    hands.choose("End the game")
    assert hands.saved("taxi").game.couples == 15
    hands.finish()


def tour_taxi_table(hands):
    _start(hands, ["person"] * 2, table=True)
    _keep_score(hands, "taxi-table")


def tour_taxi_table_advanced(hands):
    _start(hands, ["person"] * 4, table=True, advanced=True)
    _keep_score(hands, "taxi-tanks")
