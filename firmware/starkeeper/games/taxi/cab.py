"""The screens that both modes share: the roll, the tank, and a missed turn."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.game import NOBODY, unpack
from starkeeper.games.taxi.turns import CATCH, FACES, METEORITE, ROLL, Turns
from starkeeper.match import CHOICE
from starkeeper.ui import canvas
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from collections.abc import Sequence


def symbol(card: int) -> str:
    """A card's character in the fonts of art.txt."""
    return str(card // 4 - 1 if card < METEORITE else card - METEORITE + 5)


def title(special: int) -> str:
    names = "Meteorite|Radar|White hole|Eclipse|StarShine"
    return names.split("|")[special - METEORITE]


class Cab(Play):
    game: Turns

    def scene(self, seat: int) -> None:
        """Draw the screen of this player's turn, without the points."""
        raise NotImplementedError

    def meter(self, points: int) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        self.scene(self.game.turn)

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        game = self.game
        # Choosing to catch stars was the word to roll.
        if game.phase != ROLL or (game.tanks and not self.match.setup["own_die"]):
            return None
        return (yield from super().chance(outcomes))

    def announce(self, move: int) -> "Flow[None]":
        game = self.game
        kind, face, _ = unpack(move)
        if kind == CATCH and self.match.source != CHOICE:
            self.draw()
            yield from self._say("Catching stars")
        elif kind == ROLL:
            self.scene(game.mover)
            yield from self.tumble(FACES, face)
            if game.tanks:
                yield from self._say(f"The tank holds {game.tanks[game.mover]}")
        if game.skipped != NOBODY and not game.over:
            self.banner(game.skipped)
            canvas.paragraph("is in an eclipse, and misses this turn.", 24)
            canvas.footer("Continue")
            yield from self.ok()

    def _say(self, words: str) -> "Flow[bool]":
        canvas.footer("")
        canvas.text(words, 0, 57)
        return self.linger(1200)
