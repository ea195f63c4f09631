"""Rounds with a usual sum: the last entry is offered, and another sum is queried."""

from starkeeper import Flow
from starkeeper.flow import OK, Event
from starkeeper.game import NOBODY
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.kinds.tally import SummedRounds
from starkeeper.tools.scorepad.moves import read_entry, tidy
from starkeeper.tools.scorepad.turn.table import Table
from starkeeper.ui.menu import confirm


class SummedTurn(Table):
    game: SummedRounds

    def _offer(self) -> float | None:
        """Nothing once the round is past its sum, as when a player has taken every heart."""
        game, rest = self.game, self.game.remainder()
        if rest is None or rest * (game.usual_sum or 0) < 0 or self.question(game.turn).fault(rest):
            return None
        return rest

    def action(self) -> str:
        offer = None if self.play.column or self.play.cursor == NOBODY else self._offer()
        return super().action() if offer is None else t("Enter {points}", points=in_figures(offer))

    def ask(self, seat: int, key: Event) -> "Flow[list[int]]":
        rest, offer, usual = self.game.remainder(), self._offer(), self.game.usual_sum or 0
        if offer is None:
            moves = yield from super().ask(seat, key)
        else:
            from starkeeper.tools.scorepad.counting import count

            question = self.question(seat)
            points = offer if key == OK else (yield from count(question, key, offer))
            moves = [] if points is None else question.moves(points)
        if moves and rest is not None and (surplus := read_entry(moves[0])[1] - rest):
            total = in_figures(tidy(usual + surplus))
            words = t("This round adds up to {sum}, and not to {usual}.", sum=total, usual=usual)
            if not (yield from confirm(t("Is that right?"), words, t("Write it down"))):
                return []
        return moves
