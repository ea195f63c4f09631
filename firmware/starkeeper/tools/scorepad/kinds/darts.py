"""Darts: down to exactly 0 by totals that three darts can score, in one leg or several."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import AVERAGE, Illegal
from starkeeper.language import t
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.moves import CORRECT

if TYPE_CHECKING:
    from starkeeper.game import RuleValues

MOST = const(180)
_NO_TOTALS = (163, 166, 169, 172, 173, 175, 176, 178, 179)
_NO_DOUBLE_OUTS = (1, 159, 162, 163, 165, 166, 168, 169)


def is_total(points: float) -> bool:
    return 0 <= points <= MOST and points not in _NO_TOTALS


def has_double_out(score: float) -> bool:
    return score <= 170 and score not in _NO_DOUBLE_OUTS


class Darts(PadGame):
    def __init__(self, seats: int, rules: "RuleValues") -> None:
        super().__init__(seats, rules)
        if self.start < 2:
            raise Illegal(t("darts need a start to count down from, such as 501"))
        if self.target not in (None, 0, 100):  # 100 is what a record without a target has
            raise Illegal("the target of darts is 0")
        self.exact, self.target, self.direction, self.lowest_wins = True, 0, -1, True
        self.most_off = MOST if self.rules["darts"] == "on" else 0
        self.double_out = self.rules["out"] == "double"
        self.legs_to_win = int(self.rules["legs"])
        self.leg = 1
        self.leg_winner = 0  # of the leg before
        self.thrown: list[float] = [0] * seats  # what counted, over all legs
        self.visits = [0] * seats
        self._legs = [0] * seats  # without the one that is being played
        self._totals = bytearray()  # of this leg's entries, to check their corrections

    def first_entry(self) -> int:
        return self.count - len(self._totals)

    def busts(self, before: float, score: float) -> bool:
        if self.double_out and (score == 1 or (score == 0 and not has_double_out(before))):
            return True
        return score < 0

    def can_enter(self, points: float) -> bool:
        return not self.most_off or is_total(-points)

    def _check(self, total: float) -> None:
        if not self.can_enter(-total):
            raise Illegal("an entry takes off a total that three darts can score")

    def enter(self, seat: int, points: float) -> None:
        self._check(-points)
        score = self.scores[seat]
        counted = 0 if self.busts(score, score + points) else -points
        leg = self.leg
        PadGame.enter(self, seat, points)
        self.thrown[seat] += counted
        self.visits[seat] += 1
        if leg == self.leg:
            self._totals.append(int(counted) * bool(self.most_off))

    def amend(self, seat: int, points: float) -> None:
        if self.aim != CORRECT:
            super().amend(seat, points)
            return
        at = self.aim_at - self.first_entry()
        total = self._totals[at] - points
        self._check(total)
        self.add(seat, points, -self._totals[at])
        if not self.bust:
            self._totals[at] = int(total) * bool(self.most_off)
            self.thrown[seat] -= points
        self.rescored(seat)

    def act(self, kind: int, number: int) -> None:
        if kind == CORRECT and 0 < number <= self.first_entry():
            raise Illegal("that entry's leg is over")
        super().act(kind, number)

    def judge(self) -> None:
        for seat in range(self.players):
            if self.scores[seat] == 0 and self.legs(seat) < self.legs_to_win:
                self._next_leg(seat)
        super().judge()

    def _next_leg(self, winner: int) -> None:
        for mate in self.mates[winner]:
            self._legs[mate] += 1
        seats = len(self.scores)
        self.scores[:], self.adjusted = [self.start] * seats, [0] * seats
        self._totals = bytearray()
        self.turn = self.opener = self.leg % self.players  # the first throw moves on
        self.leg, self.leg_winner = self.leg + 1, winner
        self.round = 1

    def legs(self, seat: int) -> int:
        return self._legs[seat] + (self.scores[seat] == 0)

    def lead(self, seat: int) -> float:
        return self.legs(seat) * 1_000_000 - self.scores[seat]

    def tenths(self, seat: int) -> int:
        """Of a seat's three-dart average. A visit counts as three darts, and a bust as 0."""
        visits = self.visits[seat]
        return int(self.thrown[seat] * 20 + visits) // (2 * visits) if visits else 0

    def result(self, seat: int) -> float | None:
        return self.tenths(seat) / 10 if self.visits[seat] else None

    def measure(self) -> str:
        return AVERAGE
