"""Drawing StarTaxi on the box: the universe on the left, and the turn on the right."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.game import pack
from starkeeper.games.taxi.art import FACE_DOWN
from starkeeper.games.taxi.rules import CELLS
from starkeeper.games.taxi.turn_screens import BoardScreens
from starkeeper.games.taxi.turns import FLIP, GO
from starkeeper.language import tn
from starkeeper.ui import canvas, die
from starkeeper.ui.art import LARGE, SMALL, TINY
from starkeeper.ui.play.widgets import DIE_X

if TYPE_CHECKING:
    from collections.abc import Sequence

SIDE_X = const(74)  # where the right side begins


def corner(cell: int) -> tuple[int, int]:
    """A cell is 11 by 9, with its card in the middle and a blank column on either side."""
    return 1 + cell % 16 * 12, cell // 16 * 9


def outline(first: int, last: int) -> None:
    """The cursor, around the cells from one corner to another."""
    x, y = corner(first)
    right, bottom = corner(last)
    canvas.frame.rect(x, y, right - x + 11, bottom - y + 9, 1)
    if first == last and canvas.frame.pixel(x + 1, y + 1):  # a gap sets it off from a white card
        canvas.frame.rect(x + 1, y + 1, 9, 7, 0)


def draw_turn(play: BoardScreens, seat: int) -> None:
    draw_board(play, seat)
    draw_route(play, seat, play.game.points)


def draw_board(play: BoardScreens, seat: int) -> None:
    """All that stays as it is while the taxi drives."""
    game = play.game
    canvas.clear()
    for cell in CELLS:
        if game.cards[cell]:
            x, y = corner(cell)
            canvas.icon(FACE_DOWN, x + 2, y + 2)
    if game.phase == GO and game.roll and game.points < 20 and not game.over:
        die.draw(game.roll, DIE_X, 0)  # from 20 steps on, there is no room
    canvas.frame.fill_rect(SIDE_X, 16, 54, 9, 1)
    stars = "\x1d" + str(game.tanks[seat]) if game.tanks else ""
    canvas.text(stars, 128, 17, align=canvas.RIGHT_END, ink=0)
    name = canvas.fit(play.label(seat), 50 - canvas.width_of(stars))
    canvas.text(name, SIDE_X + 1, 17, ink=0)
    for other in range(game.players):
        y = 27 + 28 // game.players * other
        canvas.text(play.shape(other), SIDE_X, y)
        font = LARGE if game.players == 2 else SMALL
        x = canvas.text(str(game.scores[other]), SIDE_X + 7, y, font)
        play.draw_held(other, x + 2, y, 126 - x)


def draw_route(play: BoardScreens, seat: int, points: int, steps: "Sequence[int]" = ()) -> None:
    """Add the route, the taxis and the points left. `steps` are being tried out."""
    game, frame = play.game, canvas.frame
    route = game.route + list(steps) if seat == game.turn else []
    for cell in route:
        x, y = corner(cell)
        frame.fill_rect(x + 1, y + 1, 9, 7, 1)
    for count in range(game.players):
        # The player's own taxi comes last, on top of any other.
        other = (seat + 1 + count) % game.players
        cell = steps[-1] if steps and other == seat else game.taxis[other]
        x, y = corner(cell)
        frame.fill_rect(x + 1, y + 1, 9, 7, game.cards[cell] > 0)
        frame.fill_rect(x + 2, y + 1, 7, 7, cell in route)
        canvas.text(play.shape(other), x + 3, y + 1, ink=cell not in route)
    if game.phase == GO and not game.over:
        draw_points(points)
    else:
        canvas.text(play.shape(seat), SIDE_X, 0, LARGE)


def draw_points(points: int) -> None:
    x = canvas.text(str(points), SIDE_X, 1, LARGE)
    canvas.text(tn("STEP", "STEPS", points), x + 1, 8, TINY)


def say(words: str) -> None:
    """Up to three short lines, in place of the scores."""
    canvas.clear(SIDE_X, 26, 54, 30)
    canvas.paragraph(words, 27, SIDE_X, 54)


def point(play: BoardScreens, kind: int, cells: list[int], start: int, action: str) -> "Flow[int]":
    """Choose a move's cell, from `start` on if that is one. Up and down go by column."""

    def preview(move: int) -> str:
        outline(move >> 5, move >> 5)
        return action

    moves = [pack(kind, cell) for cell in cells]
    column = [pack(kind, cell) for at in range(6) for cell in cells if cell % 16 == at]
    index = cells.index(start) if start in cells else 0
    return play.choose(moves, index, preview, "MENU" if kind == FLIP else "BACK", column)
