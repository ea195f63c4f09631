"""StarTaxi on the device: the universe on the left, and the turn on the right."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import visit
from starkeeper.game import unpack
from starkeeper.games.taxi.art import FACE_DOWN, SYMBOLS
from starkeeper.games.taxi.cab import Cab, symbol
from starkeeper.games.taxi.rules import CELLS, Rules
from starkeeper.games.taxi.turns import CARD, FLIP, GO
from starkeeper.ui import canvas, die
from starkeeper.ui.art import LARGE
from starkeeper.ui.play import DIE_X

if TYPE_CHECKING:
    from collections.abc import Sequence


def corner(cell: int) -> tuple[int, int]:
    """A cell is 11 by 9, with its card in the middle."""
    return cell % 16 * 11, cell // 16 * 9


class Screens(Cab):
    game: Rules

    def scene(self, seat: int, steps: "Sequence[int]" = ()) -> None:
        """`steps` are those that the player is trying out. No card is face up."""
        game, frame = self.game, canvas.frame
        route = game.route + list(steps) if seat == game.turn else []
        canvas.clear()
        for cell in CELLS:
            x, y = corner(cell)
            if cell in route:
                frame.fill_rect(x + 1, y + 1, 9, 7, 1)
            elif game.cards[cell]:
                canvas.icon(FACE_DOWN, x + 1, y + 1)
        for other in range(game.players):
            y = 37 + other // 2 * 9
            canvas.text(f"{self.shape(other)} {game.scores[other]}", 70 + other % 2 * 30, y)
            # The player's own taxi comes last, on top of any other.
            other = (seat + 1 + other) % game.players
            cell = steps[-1] if steps and other == seat else game.taxis[other]
            x, y = corner(cell)
            frame.fill_rect(x + 2, y + 1, 7, 7, cell in route)
            canvas.text(self.shape(other), x + 3, y + 1, ink=cell not in route)
        canvas.text(self.shape(seat), 69, 0, LARGE)
        frame.fill_rect(68, 16, 60, 9, 1)
        canvas.text(self.name(seat), 69, 17, ink=0)
        if game.tanks:
            canvas.text("\x1d" + str(game.tanks[seat]), 128, 17, align=canvas.RIGHT_END, ink=0)
        canvas.text("".join(map(symbol, game.held[seat])), 70, 27, SYMBOLS)

    def meter(self, points: int) -> None:
        canvas.text(str(points), 96, 1, LARGE, canvas.CENTRE)
        if self.game.roll:
            die.draw(self.game.roll, DIE_X, 0)

    def intro(self) -> "Flow[None]":
        canvas.clear()
        canvas.headline("Shuffling", 24)
        yield from self.linger(500)

    def forced(self) -> int | None:
        game = self.game
        if game.phase == FLIP and len(game.route) == game.flips:
            return game.choices()[0]
        return super().forced()

    def decide(self) -> "Flow[list[int]]":
        return visit("games.taxi.steering", self)

    def announce(self, move: int) -> "Flow[None]":
        kind = unpack(move)[0]
        if kind == GO:
            self.draw()
            self.meter(self.game.points)
            canvas.footer("")
            yield from self.linger(400)
        elif kind != CARD:
            yield from visit("games.taxi.news", self, move)
