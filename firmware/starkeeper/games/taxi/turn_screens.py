"""What the screens of both modes share: the roll, the tank, the specials and a missed turn."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.game import NOBODY, unpack
from starkeeper.games.taxi.art import SYMBOLS
from starkeeper.games.taxi.turns import BURN, CATCH, FACES, METEORITE, ROLL, STARSHINE
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from collections.abc import Sequence

    from starkeeper.games.taxi import rules
    from starkeeper.games.taxi.table import rules as table_rules


def symbol(card: int) -> str:
    """A card's character in the fonts of art.txt."""
    return str(card // 4 - 1 if card < METEORITE else card - METEORITE + 5)


class TurnScreens(Play):
    game: "rules.Rules | table_rules.Rules"

    def draw_turn(self, seat: int) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        self.draw_turn(self.game.turn)

    def draw_held(self, seat: int, x: int, y: int, width: int) -> None:
        """A seat's specials, overlapping if they must."""
        held = self.game.held[seat]
        for at, card in enumerate(held):
            left = x + min(8 * at, (width - 7) * at // max(1, len(held) - 1))
            canvas.clear(left - 1, y, 8, 7)
            canvas.text(symbol(card), left, y, SYMBOLS)

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        game = self.game
        # Cards are dealt unasked, and choosing to catch stars was the word to roll.
        if game.phase != ROLL or (game.tanks and not self.saved.setup.own_die):
            return None
        return (yield from super().chance(outcomes))

    def tell(self, seat: int, words: str) -> "Flow[None]":
        """A screen of its own, which waits: the table may be looking at its cards."""
        self.banner(seat)
        canvas.paragraph(words, 20)
        canvas.footer(t("Continue"))
        return self.ok()

    def remark(self, words: str, ms: int) -> "Flow[bool]":
        """A few words on the screen as it stands."""
        if canvas.width_of(words) > 89:  # the hint in the corner makes way
            canvas.clear(0, canvas.FOOTER - 1, 128, 8)
        canvas.text(canvas.fit(words, 128), 0, canvas.FOOTER)
        return self.linger(ms)

    def announce(self, move: int) -> "Flow[None]":
        """A roll, and a turn that was missed because the last one ended."""
        game = self.game
        kind, face, _ = unpack(move)
        if kind == ROLL:
            self.draw_turn(game.mover)
            canvas.footer("")
            yield from self.tumble(FACES, face)
            if game.tanks:
                yield from self.remark(
                    t("The tank holds {stars}", stars=game.tanks[game.mover]), 1200
                )
        is_new_turn = game.phase in (ROLL, BURN) and kind not in (CATCH, STARSHINE)
        if is_new_turn and game.missed != NOBODY and not game.over:
            yield from self.tell(game.missed, t("Misses this turn, because of the Eclipse."))


class BoardScreens(TurnScreens):
    """Those of the game on the box, which has the board."""

    game: "rules.Rules"
