"""What the screens of both modes share: the roll, and choosing with a preview."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.games.taxi.turns import METEORITE, ROLL, Turns
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


def symbol(card: int) -> str:
    """A card's character in the fonts of art.txt."""
    return str(card // 4 - 1 if card < METEORITE else card - METEORITE + 5)


def title(special: int) -> str:
    names = "Meteorite|Radar|White hole|Eclipse|StarShine"
    return names.split("|")[special - METEORITE]


class Cab(Play):
    game: Turns
    scene: "Callable[..., None]"  # draws a given seat's turn
    meter: "Callable[..., None]"  # adds movement points to it
    drawn = False  # the screen for the roll is up, so the die can tumble at once

    def draw(self) -> None:
        self.scene(self.game.turn)

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        game = self.game
        # Cards are dealt unasked, and choosing to catch stars was the word to roll.
        if game.phase != ROLL or (game.tanks and not self.match.setup["own_die"]):
            return None
        move = yield from super().chance(outcomes)
        self.drawn = True
        return move
