"""Lives: the last side left wins. A counter or one opponent's damage can also put a seat out."""

from starkeeper import TYPE_CHECKING
from starkeeper.game import NO_MEASURE
from starkeeper.tools.scorepad import options
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.moves import CORRECT, COUNTER, FROM, tidy

if TYPE_CHECKING:
    from starkeeper.game import RuleValues


class Lives(PadGame):
    def __init__(self, seats: int, rules: "RuleValues") -> None:
        super().__init__(seats, rules)
        self.lethal = options.lethal_counts(self.rules, self.counters)
        self.lethal_damage = int(self.rules["damage"])
        self.damage: list[list[float]] = [[0] * seats for _ in range(seats)]  # by victim, dealer
        self.harm = self.direction if self.knockout else -1  # the sign of an entry that hurts
        self._dealers = bytearray()  # of the entries, from 1, so that a correction finds its own

    def aims(self, kind: int) -> int:
        return self.players if kind == FROM and self.lethal_damage else super().aims(kind)

    def corrects(self, move: int) -> bool:
        return super().corrects(move) or (move & 31 == COUNTER and any(self.lethal))

    def amend(self, seat: int, points: float) -> None:
        if self.aim == FROM:
            self.enter(seat, points)
            self._dealers += bytes(self.count - 1 - len(self._dealers)) + bytes((self.aim_at + 1,))
            self._hit(seat, self.aim_at, points)
            if self.over:
                self.reopen()
            self.rescored(seat)
        elif self.aim == CORRECT and any(self._dealers[self.aim_at : self.aim_at + 1]):
            self.add(seat, points)
            self._hit(seat, self._dealers[self.aim_at] - 1, points)
            self.rescored(seat)
        else:
            super().amend(seat, points)

    def _hit(self, seat: int, dealer: int, points: float) -> None:
        taken = self.damage[seat]
        taken[dealer] = max(0, tidy(taken[dealer] + points * self.harm))

    def lethal_counter(self, seat: int) -> int | None:
        for at, limit in enumerate(self.lethal):
            if 0 < limit <= self.counts[at][seat]:
                return at
        return None

    def lethal_dealer(self, seat: int) -> int | None:
        most = max(self.damage[seat])
        return self.damage[seat].index(most) if 0 < self.lethal_damage <= most else None

    def is_out(self, seat: int) -> bool:
        is_lethal = self.lethal_counter(seat) is not None or self.lethal_dealer(seat) is not None
        return is_lethal or super().is_out(seat)

    def measure(self) -> str:
        return NO_MEASURE
