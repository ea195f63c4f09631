"""Darts: a way to finish, the legs, and each player's three-dart average."""

from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.kinds.darts import MOST, Darts
from starkeeper.tools.scorepad.kinds.darts_finish import finish
from starkeeper.tools.scorepad.turn.board import TOP
from starkeeper.tools.scorepad.turn.table import Table
from starkeeper.ui import STAR, canvas


class DartsTurn(Table):
    game: Darts

    def _average(self, seat: int, is_named: bool = True) -> str:
        tenths = self.game.tenths(seat)
        average = in_figures(f"{tenths // 10}.{tenths % 10}")
        return (t("avg {n}", n=average) if is_named else average) * bool(self.game.visits[seat])

    def note(self, seat: int) -> str:
        game = self.game
        legs = game.legs(seat) * (game.legs_to_win > 1)
        notes = [f"{STAR}{legs}" * bool(legs), super().note(seat)]
        if game.players < 5:
            notes.append(self._average(seat, is_named=not any(notes)))
        return " ".join([note for note in notes if note])

    def title(self) -> str:
        """The entry that won a leg is of no round of the next."""
        game = self.game
        is_new_leg = game.in_rounds and game.count == game.first_entry()
        return t("Round {n}", n=1) if is_new_leg else super().title()

    def draw_top(self) -> int:
        game = self.game
        self.header(self.title(), t("Leg {n}", n=game.leg) if game.legs_to_win > 1 else "")
        score = int(game.scores[game.turn])
        if score <= MOST and (darts := finish(score, game.double_out)):
            canvas.text(t("Finish: {darts}", darts=" ".join(darts)), 0, TOP + 1)
        elif game.players >= 5:  # the list has no room for the averages
            canvas.text(self._average(game.turn), 0, TOP + 1)
        return TOP + 10

    def news(self, seat: int) -> tuple[str, str]:
        game = self.game
        if game.leg > 1 and game.count == game.first_entry() and seat == game.leg_winner:
            return t("Leg won!"), t("Legs: {n} of {most}", n=game.legs(seat), most=game.legs_to_win)
        return super().news(seat)
