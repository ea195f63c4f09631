"""A number that the table is asked for: its limits, what it comes to, and the moves for it."""

from starkeeper import const
from starkeeper.flow import Event
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.moves import COUNTER, HALVES_LIMIT, LIMIT, aim, entry, tidy
from starkeeper.tools.scorepad.options import COUNTER_LIMIT
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE
from starkeeper.ui.nudge import nudge

_USUAL = const(100)


class Question:
    """For the signed points of an entry. A correction has its `aim`, and the `old` points."""

    def __init__(
        self, play: PadPlay, seat: int, caption: str = "", aim: int = 0, old: float = 0
    ) -> None:
        game = play.game
        self.play = play
        self.seat = seat
        self.caption = caption
        self.aim = aim
        self.old = old
        self.base = tidy(game.scores[seat] - old)  # what the points are added to
        self.halves = game.halves
        # Counting down, players enter what they threw. Lives go both ways, and keep their sign.
        self.sign = 1 if game.knockout else game.direction
        # A large everyday entry, for the speed of a held arrow.
        way = _USUAL if game.target is None else max(20, abs(game.target - game.start) // 5)
        self.usual = abs(game.usual_sum or 0) or game.most_off or way
        # The entry, its change and the score must each fit a move.
        most = HALVES_LIMIT // 3 if game.halves else LIMIT
        self.low = min(old, max(-(game.most_off or most), old - most, -LIMIT - self.base))
        self.high = max(old, 0 if game.most_off else min(most, old + most, LIMIT - self.base))

    def heading(self) -> None:
        """Start a screen that is about one seat."""
        label, width = self.play.label(self.seat), self.play.right - 2
        canvas.clear()
        if self.caption or canvas.width_of(label, LARGE) > width:
            canvas.text(canvas.fit(label, width), 0, 0)
            canvas.text(canvas.fit(self.caption, 128), 0, 9)
        else:
            canvas.text(label, 0, 0, LARGE)

    def stepped(self, points: float, key: Event, sign: int = 1) -> float:
        """The points after an arrow. With a `sign` of -1, right takes more off."""
        unit = sign * (2 if self.halves else 1)  # steps to a point
        low, high = sorted((int(self.low * unit), int(self.high * unit)))
        return tidy(nudge(self.play.context, int(points * unit), key, low, high, self.usual) / unit)

    def fault(self, points: float) -> str:
        """Why these points cannot be written down, or else nothing."""
        if self.aim & 31 != COUNTER and not self.play.game.can_enter(points):
            return t("Not in 3 darts")
        return "" if self.low <= points <= self.high else t("Past the limit")

    def busts(self, points: float) -> bool:
        game = self.play.game
        return game.exact and self.aim & 31 != COUNTER and game.busts(self.base, self.base + points)

    def sum(self, points: float, sign: int) -> str:
        """`sign` is the one that 0 is written with."""
        change = f"{self.base}{'+' if (points or sign) > 0 else '-'}{abs(points)}"
        if self.busts(points):
            return t("{sum}: bust", sum=in_figures(change))
        return in_figures(f"{change}={tidy(self.base + points)}")

    def moves(self, points: float) -> list[int]:
        return [self.aim] * bool(self.aim) + [entry(self.seat, points - self.old)]


def of_counter(play: PadPlay, seat: int, counter: int) -> Question:
    question = Question(play, seat, play.counter(counter), aim(COUNTER, counter + 1))
    count = question.base = play.game.counts[counter][seat]
    question.low, question.high = -count, COUNTER_LIMIT - count
    question.halves, question.sign, question.usual = False, 1, 10
    return question
