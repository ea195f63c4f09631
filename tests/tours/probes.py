from itertools import count


def offers(hands, action):
    """Whether the panel beside the chart says that OK does this."""
    return hands.shows(action, 49)


def aim(hands, down, right, shot=None):
    """Move the cursor and press OK. Three buttons pick the row first."""
    hands.press("down" if hands.has_arrows else "next", down)
    if not hands.has_arrows:
        if shot:
            hands.shot(shot + "-row")
        hands.press("ok")
    hands.press("next", right)
    if shot:
        hands.shot(shot)
    hands.press("ok")


def keep_random_system(hands):
    hands.press("ok")
    hands.press("next")
    hands.shot("probes-random")
    hands.press("ok")


def place_by_hand(hands):
    hands.shot("probes-start")
    hands.press("next")
    hands.press("ok")
    hands.press("next")
    hands.shot("probes-star")
    hands.press("ok")
    for body in range(11):
        # The cursor starts on a legal spot, so going round the row finds one.
        hands.press("ok", not hands.has_arrows)
        hands.press("next")
        while not offers(hands, "Place"):
            if body >= 3:
                hands.shot("probes-refused")
            hands.press("next")
        if body == 4:
            hands.shot("probes-placing")
        hands.press("ok")


def search(hands, prefix):
    for turn in count():
        if hands.shows("Game over", 1):
            return
        if offers(hands, "Continue"):
            hands.shot(prefix + ("-star-found" if hands.shows("Star", 32) else "-discovery"))
            hands.press("ok")
        else:
            aim(hands, turn % 7 == 0, turn % 3 == 0, prefix + "-chart" if turn == 70 else None)


def tour_probes_bot(hands):
    hands.new_game("probes", players=["person", "strong bot"], rules=[("Grid size", 16)])
    place_by_hand(hands)
    search(hands, "probes-large")
    assert 67 in hands.saved("probes").game.scores
    hands.finish()


def tour_probes_two(hands):
    hands.new_game("probes", players=["person", "person"], rules=[("Grid size", 12)])
    for name in ("Red", "Blue"):
        hands.expect("I am " + name)
        hands.shot("probes-hand-over")
        hands.press("ok")
        keep_random_system(hands)
    for _ in range(20):
        hands.press("ok", offers(hands, "Continue"))
        aim(hands, 0, 0)
    hands.press("ok", offers(hands, "Continue"))
    hands.pause("Undo", "Undo anyway")
    hands.power_cut()
    search(hands, "probes")
    assert 67 in hands.saved("probes").game.scores
    hands.finish()


def start_at_the_table(hands, coordinates):
    hands.choose("Space Probes", "New game", "With the real game")
    if hands.shows("Replace it"):
        hands.choose("Replace it")
    hands.choose("House rules")
    if not hands.shows(coordinates, 11):
        hands.choose("Coordinates")
    hands.choose("Grid size", "10", "Done", "Start", "\x10")


def answer(hands, turn):
    """The first player finds seven times in eight, and the second two times in three."""
    if turn % (6 if turn % 2 else 16) < 2:
        hands.press("prev" if turn % 5 < 3 else "next")


def undo_and_cut_the_power(hands, shot):
    hands.pause("Undo")
    hands.shot(shot)
    hands.press("ok")
    hands.power_cut()


def tour_probes_table(hands):
    start_at_the_table(hands, "off")
    turn = 0
    while not hands.shows("Game over", 1):
        answer(hands, turn)
        if turn == 81:
            hands.shot("probes-table")
        hands.press("ok")
        if turn == 30:
            undo_and_cut_the_power(hands, "probes-put-back")
            hands.press("ok")
        turn += 1
    hands.expect("Red", "wins with 67")
    hands.finish()


def tour_probes_coordinates(hands):
    start_at_the_table(hands, "on")
    turn = 0
    while not hands.shows("Game over", 1):
        if turn == 60:
            hands.pause("Correct an answer", "\x11")
            aim(hands, 0, 0, "probes-correct")
            hands.press("ok")
            undo_and_cut_the_power(hands, "probes-uncorrect")
        aim(hands, 0, 0, "probes-called" if turn == 80 else None)
        answer(hands, turn)
        if turn == 80:
            hands.shot("probes-answer")
        hands.press("ok")
        turn += 1
    hands.expect("Red", "wins with 67")
    hands.finish()
