"""A person drives, card by card. The steps can be taken back until the taxi stops."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import OK, WORK
from starkeeper.game import pack
from starkeeper.games.taxi.board import corner, draw_board, draw_route, outline, point, say
from starkeeper.games.taxi.rules import CELLS, SIDES, Rules
from starkeeper.games.taxi.turn_screens import BoardScreens
from starkeeper.games.taxi.turns import GO, STARSHINE, STOP
from starkeeper.language import mark, t
from starkeeper.ui import ABOVE, BEFORE, BELOW, CURSOR, canvas
from starkeeper.ui.play.widgets import Pause

if TYPE_CHECKING:
    from collections.abc import Iterator


def drive(play: BoardScreens) -> "Flow[list[int]]":
    """Return the steps, and the move that follows them."""
    game = play.game
    steps: list[int] = []
    draw_board(play, game.turn)
    # Its own copy, since the screens that it opens remember theirs. By page, as gaps are small.
    board = [(at, canvas.pixels[at : at + 128]) for at in range(0, 1024, 128)]
    yield WORK
    while True:
        here, points = game.taxis[game.turn], game.points
        for cell in steps:
            points -= game.cost(here, cell)
            here = cell
        for at, page in board:
            canvas.pixels[at : at + 128] = page
        draw_route(play, game.turn, points, steps)
        canvas.remember()
        hint = play.hint
        if hint and not _is_step(game, here, hint):
            move = hint  # its cursor is on one of the screens that follow
        else:
            try:
                move = yield from _steer(play, steps, points)
            except Pause:
                if not steps:
                    raise
                steps.pop()
                continue
        is_stop = move == STOP and (steps or game.moved) and not _playable(play, steps)
        if hint == STOP or not (is_stop or _is_step(game, here, move)):
            canvas.restore()
            try:
                if move % 32 == GO:
                    move = yield from _jump(play, here, (move >> 5) - here, points)
                else:
                    from starkeeper.games.taxi.specials import stop_or_play

                    move = yield from stop_or_play(play, steps, _playable(play, steps))
            except Pause:
                continue
            finally:
                play.hint = None
        play.hint = None
        # A hint that is followed is saved, so that back opens the menu for the next one.
        if move % 32 != GO or move == hint:
            return [pack(GO, cell) for cell in steps] + [move]
        steps.append(move >> 5)


def _is_step(game: Rules, here: int, move: int) -> bool:
    return move % 32 == GO and (move >> 5) - here in SIDES and game.cards[move >> 5] > 0


def _jumps(game: Rules, here: int) -> "Iterator[int]":
    """The moves through hyperspace. They come one by one, since the first often will do."""
    if any(game.holes[here + side] for side in SIDES):
        for cell in CELLS:
            if game.cards[cell] and cell != here and game.cost(here, cell) == 3:
                yield pack(GO, cell)


def _playable(play: BoardScreens, steps: list[int]) -> list[int]:
    """The specials that can follow these steps."""
    game = play.game
    is_late = steps or game.moved or game.tanks
    return [card for card in game.held[game.turn] if card != STARSHINE or not is_late]


def _steer(play: BoardScreens, steps: list[int], points: int) -> "Flow[int]":
    """Return STOP, or a GO to a cell beside the taxi: a card, or a black hole to jump through.

    Four arrows drive at once. Two turn a cursor round the taxi, which starts straight ahead.
    """
    game = play.game
    before, here = ([game.taxis[game.turn]] * 2 + steps)[-2:]
    cells = [here + side for side in SIDES]
    jumps = points >= 3 and any(_jumps(game, here))
    moves = [
        pack(GO, to) for to in cells if (points and game.cards[to]) or (jumps and game.holes[to])
    ]
    moves.append(STOP)
    arrows = play.context.buttons.has_arrows
    ahead = pack(GO, 2 * here - before)
    move = play.hint or (STOP if arrows else ahead if ahead in moves else moves[0])
    playable = _playable(play, steps)
    # Help covers the scores, so it is for what is new, and for a chance that the next step ends.
    words = ""
    if STARSHINE in playable:
        words = t("StarShine: play before you drive")
    elif jumps and game.couples < 4:
        words = t("Drive into a black hole to jump")
    elif arrows and points and len(game.seen) < 2 * game.players:
        words = t("Drive with the arrows")
    while True:
        canvas.restore()
        for at, cell in enumerate(cells):
            if jumps and game.holes[cell] and cell not in game.taxis:
                x, y = corner(cell)
                canvas.text(
                    (ABOVE + CURSOR + BELOW + BEFORE)[at], x + 5, y + 1, align=canvas.CENTRE
                )
        if move == STOP:
            action = t("Stop here") if steps or game.moved else t("Stay here?")
            action = t("Stop or play") if playable else action
        else:
            outline(move >> 5, move >> 5)
            action = t("Drive there") if game.cards[move >> 5] else t("Hyperspace")
        if words:
            say(words)
        canvas.footer(action, mark("UNDO") if steps else "MENU")
        if len(moves) > 1 and not arrows:
            canvas.arrows_hint()
        key = yield from play.key()
        if key == OK:
            return move
        if not arrows:
            move = moves[(moves.index(move) + key.step) % len(moves)]
            continue
        cell = here + key.step * (16 if key.vertical else 1)
        if pack(GO, cell) in moves:
            return pack(GO, cell)
        if not points:
            words = t("No steps are left")
        elif game.holes[cell]:
            words = t("A jump takes 3 steps") if points < 3 else t("No card is beyond it")


def _jump(play: BoardScreens, here: int, side: int, points: int) -> "Flow[int]":
    """Choose where to land. The cursor starts straight across the black hole, if it can."""
    landings = [move >> 5 for move in _jumps(play.game, here)]
    for cell in landings:
        x, y = corner(cell)
        canvas.clear(x, y, 11, 9)
        canvas.text("3", x + 4, y + 2)
    say(
        t("Hyperspace:\njump for 3 steps")
        if points > 3
        else t("Hyperspace:\nuses up all your steps")
    )
    cell = here + side
    while play.game.holes[cell]:
        cell += side
    return point(play, GO, landings, cell, t("Jump there") if points > 3 else t("Jump, no flips"))
