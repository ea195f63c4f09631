"""Lives change where they stand, and so do counters and the damage from each opponent."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.game import NOBODY
from starkeeper.language import in_figures, t, tc
from starkeeper.tools.scorepad import moves
from starkeeper.tools.scorepad.kinds.lives import Lives
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.tools.scorepad.question import Question
from starkeeper.tools.scorepad.turn.table import Table
from starkeeper.ui.menu import menu

if TYPE_CHECKING:
    from starkeeper.ui.menu import Item


class _Damage(Question):
    """Counts up as the life goes down."""

    def __init__(self, play: PadPlay, game: Lives, seat: int, dealer: int) -> None:
        caption = t("From {name}", name=play.label(dealer))
        super().__init__(play, seat, caption, moves.aim(moves.FROM, dealer + 1))
        self._harm = game.harm
        low, high = sorted((self.low * game.harm, self.high * game.harm))
        self.base = game.damage[seat][dealer]
        self.low, self.high = max(low, -self.base), min(high, 999)
        self.sign, self.usual = 1, game.lethal_damage

    def moves(self, points: float) -> list[int]:
        return super().moves(points * self._harm)


class LivesTurn(Table):
    game: Lives

    def __init__(self, play: PadPlay) -> None:
        super().__init__(play)
        self.in_place = not self.game.in_rounds
        if play.cursor == NOBODY and moves.is_entry(play.saved.last):
            play.cursor = moves.read_entry(play.saved.last)[0]

    def action(self) -> str:
        is_on_life = self.in_place and self.play.cursor != NOBODY
        return tc("verb", "Change") if is_on_life else super().action()

    def target_note(self) -> str:
        return super().target_note() if self.game.target else ""

    def note(self, seat: int) -> str:
        """Also the most damage from one opponent, by that one's shape."""
        taken = self.game.damage[seat]
        most = (
            self.play.shape(taken.index(max(taken))) + in_figures(max(taken)) if any(taken) else ""
        )
        return (most + " " + super().note(seat)).strip()

    def question(self, seat: int) -> Question:
        if self.play.column & 31 != moves.FROM:
            return super().question(seat)
        return _Damage(self.play, self.game, seat, (self.play.column >> 5) - 1)

    def _has_more(self) -> bool:
        return not self.play.column and bool(self.game.counters or self.game.lethal_damage)

    def more_action(self) -> str:
        return t("More") if self._has_more() else super().more_action()

    def more(self) -> "Flow[list[int]]":
        game, play, seat = self.game, self.play, self.play.cursor
        if self._has_more():
            items: list[Item] = []
            columns = []
            for at, counts in enumerate(game.counts):
                items.append((play.counter(at), str(counts[seat])))
                columns.append(moves.aim(moves.COUNTER, at + 1))
            for dealer in range(game.players * bool(game.lethal_damage)):
                if dealer != seat:
                    damage = _Damage(play, game, seat, dealer)
                    items.append((damage.caption, in_figures(damage.base)))
                    columns.append(damage.aim)
            index = yield from menu(play.label(seat), items + [t("Type a number")])
            if index is None:
                return []
            if index < len(columns):
                play.column, play.is_counting = columns[index], True
                return []
        return (yield from super().more())

    def news(self, seat: int) -> tuple[str, str]:
        game, play, out = self.game, self.play, tc("knockout", "Out!")
        counter, dealer = game.lethal_counter(seat), game.lethal_dealer(seat)
        if counter is not None:
            return out, f"{play.counter(counter)}: {game.counts[counter][seat]}"
        if dealer is not None:
            return out, t(
                "Took {n} from {name}",
                n=in_figures(game.damage[seat][dealer]),
                name=play.name(dealer),
            )
        return super().news(seat)
