"""A person uses the tank, or chooses between stopping and playing a special."""

from starkeeper import Flow
from starkeeper.games.taxi.board import SIDE_X, draw_points, outline, point, say
from starkeeper.games.taxi.effects import explain
from starkeeper.games.taxi.rules import CELLS, area
from starkeeper.games.taxi.turn_screens import BoardScreens
from starkeeper.games.taxi.turns import BURN, GO, METEORITE, RADAR, STOP, WHITEHOLE
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.play.widgets import Pause


def use_tank(play: BoardScreens) -> "Flow[list[int]]":
    game = play.game

    def preview(move: int) -> str:
        action, effect = explain(play, move)
        if move % 32 == BURN:
            canvas.clear(SIDE_X, 0, 54, 15)
            draw_points(3 * (move >> 5))
        else:
            say(effect)
        return action

    play.draw()
    return [(yield from play.choose(game.choices(), min(2, game.tanks[game.turn]), preview))]


def stop_or_play(play: BoardScreens, steps: list[int], held: list[int]) -> "Flow[int]":
    """Return the move that follows these steps. To drive on is the same as going back."""
    game = play.game
    here = steps[-1] if steps else game.taxis[game.turn]

    def preview(move: int) -> str:
        if move == GO:
            say(t("The taxi has not moved yet"))
            return t("Drive on")
        if move == STOP:
            return t("Stop here")
        action, effect = explain(play, move)
        if move % 32 == METEORITE:
            effect = t("Shows this column") if move >> 5 else t("Shows this row")
        say(effect)
        if move % 32 in (RADAR, METEORITE):
            cells = area(here, move)
            outline(cells[0], cells[-1])
        return action

    moves = [move for move in game.choices() if move % 32 in held and move % 32 != WHITEHOLE]
    if WHITEHOLE in held:
        moves.append(play.hint if play.hint and play.hint % 32 == WHITEHOLE else WHITEHOLE)
    # Before the first step, one more OK must not throw the turn away.
    moves = ([STOP] if steps or game.moved else [GO, STOP]) + moves
    move = yield from play.choose(moves, 0, preview, "BACK")
    if move == GO:
        raise Pause
    if move % 32 != WHITEHOLE:
        return move
    canvas.restore()
    cells = [cell for cell in CELLS if game.cards[cell] and cell != here]
    if not play.context.buttons.has_arrows:
        cells = yield from _row(play, cells, move >> 5)
    return (yield from point(play, WHITEHOLE, cells, here, t("Fly there")))


def _row(play: BoardScreens, cells: list[int], start: int) -> "Flow[list[int]]":
    """With two arrows, the way to any of 35 cards is by its row."""

    def preview(row: int) -> str:
        outline(16 * row, 16 * row + 5)
        return t("This row")

    rows = sorted({cell >> 4 for cell in cells})
    row = yield from play.choose(
        rows, rows.index(start >> 4) if start in cells else 0, preview, "BACK"
    )
    canvas.restore()
    return [cell for cell in cells if cell >> 4 == row]
