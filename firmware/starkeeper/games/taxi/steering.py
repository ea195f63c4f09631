"""A person's decisions on the device. Steps are only tried out until the taxi stops."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.game import pack, unpack
from starkeeper.games.taxi.choosing import choose, explain, fuel
from starkeeper.games.taxi.faces import show
from starkeeper.games.taxi.rules import CELLS, area, path
from starkeeper.games.taxi.screens import Screens, corner
from starkeeper.games.taxi.turns import (
    BURN,
    FLIP,
    GO,
    METEORITE,
    RADAR,
    STARSHINE,
    STOP,
    TAKE,
    WHITEHOLE,
)
from starkeeper.ui import canvas
from starkeeper.ui.art import TINY
from starkeeper.ui.play import Pause

if TYPE_CHECKING:
    from collections.abc import Callable


def run(play: Screens) -> "Flow[list[int]]":
    game = play.game
    here = game.taxis[game.turn]
    if game.phase == GO:
        return (yield from _drive(play))
    play.draw()
    if game.phase == FLIP:
        show(game, [cell for cell, _ in game.shown])
        cell = yield from _point(play, sorted(game.route), game.route[-1], lambda _: "Flip")
        return [pack(FLIP, cell)]
    if game.phase == BURN:
        return [(yield from fuel(play, lambda move: _preview(play, here, move)))]
    moves = game.choices()
    return [(yield from choose(play, moves, moves[0], lambda move: _preview(play, here, move)))]


def _point(
    play: Screens, cells: list[int], cell: int, preview: "Callable[[int], str]", back: str = "MENU"
) -> "Flow[int]":
    def cursor(cell: int) -> str:
        words = preview(cell)
        x, y = corner(cell)
        canvas.frame.rect(x, y, 11, 9, 1)
        canvas.frame.rect(x + 1, y + 1, 9, 7, 0)
        return words

    columns = [cell for column in range(6) for cell in cells if cell % 16 == column]
    return choose(play, cells, cell, cursor, back, columns)


def _drive(play: Screens) -> "Flow[list[int]]":
    game = play.game
    steps: list[int] = []
    specials = [move for move in game.choices() if move % 32 not in (GO, WHITEHOLE)]
    specials += [WHITEHOLE] * (WHITEHOLE in game.held[game.turn])

    def preview(goal: int) -> str:
        if goal == here:
            return "Stop or play" if len(specials) > 1 else "Stop here"
        for cell in path(before, goal):
            x, y = corner(cell)
            canvas.frame.fill_rect(x + 4, y + 3, 3, 3, 1)
        price = prices[goal]
        return "Jump, no flips" if price > 2 * points else f"Drive there: {price // 2}"

    while True:
        here, points = game.taxis[game.turn], game.points
        for cell in steps:
            points -= game.cost(here, cell)
            here = cell
        prices, before = game.survey(here)
        yield WORK
        cells = [c for c in CELLS if c == here or (game.cards[c] and prices[c] // 2 <= points)]
        play.scene(game.turn, steps)
        play.meter(points)
        for cell in cells:
            x, y = corner(cell)
            if prices[cell] == 7 and cell not in game.taxis:
                canvas.text("3", x + 4, y + 2, TINY, ink=cell not in game.route + steps)
            elif cell != here:
                canvas.frame.pixel(x + 5, y + 4, 1)
        try:
            goal = yield from _point(play, cells, here, preview, "UNDO" if steps else "MENU")
        except Pause:
            if not steps:
                raise
            steps.pop()
            continue
        if goal != here:
            steps += path(before, goal)
            continue
        play.scene(game.turn, steps)
        play.meter(points)
        try:
            moves = [move for move in specials if move != STARSHINE or not steps]
            move = yield from _finish(play, here, moves)
        except Pause:
            continue
        return [pack(GO, cell) for cell in steps] + [move]


def _finish(play: Screens, here: int, moves: list[int]) -> "Flow[int]":
    """Stop, or play a special."""
    if len(moves) == 1:
        return STOP
    bare = canvas.pixels[:]
    move = yield from choose(play, moves, STOP, lambda move: _preview(play, here, move), "BACK")
    if move != WHITEHOLE:
        return move
    canvas.pixels[:] = bare
    cells = [cell for cell in CELLS if play.game.cards[cell] and cell != here]
    return pack(
        move, (yield from _point(play, cells, cells[0], lambda _: "Fly to this card", "BACK"))
    )


def _preview(play: Screens, here: int, move: int) -> str:
    kind, a, b = unpack(move)
    if kind == STOP:
        return "Stop here"
    if kind == TAKE:
        show(play.game, [a, b])
        return "Take these two"
    action, hint = explain(play, move)
    if kind == BURN:
        play.meter(3 * a)
        return action
    canvas.clear(68, 26, 60, 30)
    canvas.paragraph(hint, 27, 68, 60)
    if kind in (RADAR, METEORITE):
        cells = area(here, move)
        x, y = corner(cells[0])
        right, bottom = corner(cells[-1])
        canvas.frame.rect(x, y, right - x + 11, bottom - y + 9, 1)
    return action
