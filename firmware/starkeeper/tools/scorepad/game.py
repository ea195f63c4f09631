"""What every kind of pad has: seats and sides, turns, counters, dice, and the ways to end.

Only totals are kept here: the entries themselves are the list of moves.
"""

from starkeeper import TYPE_CHECKING
from starkeeper.game import NAME_LENGTH, NO_MEASURE, NOBODY, Illegal
from starkeeper.language import t
from starkeeper.table import TableGame, is_adjustment, is_shared
from starkeeper.tools.scorepad import options
from starkeeper.tools.scorepad.moves import (
    CORRECT,
    COUNTER,
    FROM,
    JOIN,
    LIMIT,
    NEXT,
    ROLL,
    ROLL_LIMIT,
    ROW,
    SCORE,
    tidy,
)

if TYPE_CHECKING:
    from starkeeper.game import RuleValues

_AIMS_AT = {
    CORRECT: "there is no such entry to correct",
    ROW: "there is no such row",
    COUNTER: "there is no such counter",
    FROM: "damage needs 'rule damage', and a seat to come from",
}


class PadGame(TableGame):
    """A kind replaces what it needs of `enter`, `amend`, `aims`, `act`, `is_out` and `judge`."""

    HOUSE_RULES = options.OPTIONS
    most_off = 0  # if entries only ever take points off, the most that one can
    opener = 0  # the seat with which each round begins
    scores: list[float]  # type: ignore[assignment]  # a float holds every half point exactly

    def __init__(self, seats: int, rules: "RuleValues") -> None:
        super().__init__(seats, rules)
        rules = self.rules
        self.players = seats - int(rules["late"])  # so far. Every list has all the seats.
        if self.players < 1:
            raise Illegal("late must leave a player to start")
        self.sides = options.listed_sides(rules) if rules["teams"] else list(range(seats))
        if len(self.sides) != seats:
            raise Illegal(f"teams needs a side for each of the {seats} seats")
        self.mates = [[at for at in range(seats) if self.sides[at] == side] for side in self.sides]
        self.start = int(rules["start"])
        self.scores = [self.start] * seats
        self.adjusted = [0] * seats  # by `adjust`, in all
        self.halves = rules["halves"] == "on"
        self._set_ending(rules)
        self.seconds = options.seconds(rules)
        self.counters = options.names(rules, "counters", options.MOST_COUNTERS, NAME_LENGTH)
        self.counts = [[0] * seats for _ in self.counters]
        # What its own dice can roll, if it has any. `usage.start` narrows it.
        self.totals = range(-ROLL_LIMIT, ROLL_LIMIT + 1) if rules["roll"] != "off" else range(0)
        self.usual_sum = options.usual_sum(rules)
        self.in_rounds = rules["entry"] == "rounds"
        # Then only `next` passes the turn, and points can be noted at any time.
        self.by_turns = rules["entry"] == "turns" or bool(self.totals and not self.in_rounds)

        self.blank = True
        self.following = _ring(list(range(self.players)))  # for each seat that still takes turns
        self.out: list[int] = []  # the seats that are knocked out, in that order
        self.count = 0  # of entries
        self.round = 1
        self.aim = self.aimed = 0  # the kind of aim before the next score, and before the last
        self.aim_at = 0  # its number, from 0
        self.rolls = self.rolled = 0  # how many there were, and the last total
        self._rolled_in = NOBODY
        self._waiting = NOBODY  # whose turn it is, should a correction take back the end

    def _set_ending(self, rules: "RuleValues") -> None:
        self.exact = rules["exact"] == "on"
        self.knockout = rules["knockout"] == "on"
        if self.exact and self.knockout:
            raise Illegal("exact and knockout cannot both be on")
        ends = rules["ends"] == "on" or self.exact or self.knockout
        self.target = int(rules["target"]) if ends else None
        if self.target == self.start:
            raise Illegal(t("the target must differ from the starting score"))
        self.direction = -1 if self.target is not None and self.target < self.start else 1
        self.lowest_wins = rules["wins"] == "lowest"
        if self.exact or self.knockout:  # the nearest to the target leads, or the furthest from it
            self.lowest_wins = self.exact == (self.direction < 0)
        self.last_round = int(rules["rounds"])

    def choices(self) -> list[int]:
        return []  # too many to list

    def reveals(self, move: int) -> bool:
        return move & 31 == ROLL

    def apply(self, move: int) -> None:
        if self.can_be_corrected() and self.corrects(move):
            self.reopen()
            try:
                super().apply(move)
            finally:
                if not self.over:
                    self.judge()
        else:
            super().apply(move)
            if is_shared(move) and not self.over:
                self.judge()

    def can_be_corrected(self) -> bool:
        """Once it has ended by its own rules."""
        return self.over and self._waiting != NOBODY

    def reopen(self) -> None:
        """Take back such an end, until the next `judge`."""
        self.over, self.turn = False, self._waiting

    def corrects(self, move: int) -> bool:
        kind = move & 31
        return bool(self.aim and kind) or kind in (CORRECT, ROW) or is_adjustment(move)

    def play(self, kind: int, a: int, b: int) -> None:
        # Resuming replays thousands of entries, so an ordinary one makes few calls.
        size = a | b << 8
        if kind < SCORE:
            self.act(kind, size)
            return
        if size > LIMIT and not self.halves:
            raise Illegal("half points need 'rule halves on'")
        seat = kind >> 1 & 7
        points = size if size <= LIMIT else size - LIMIT - 0.5
        if kind & 1:
            points = -points
        if seat >= self.players:
            raise Illegal("there is no such player")
        if self.aim:
            self.amend(seat, points)
            self.aim, self.aimed = 0, self.aim
        else:
            self.enter(seat, points)
            self.aimed = 0

    def enter(self, seat: int, points: float) -> None:
        """An ordinary entry."""
        if seat not in self.following:
            raise Illegal("that player is out of the game")
        if self.in_rounds and seat != self.turn:
            raise Illegal("it is another player's turn")
        self.add(seat, points)
        self.count += 1
        if not self.by_turns:
            self.turn = turn = self.following[seat]
            if self.ends_round(seat, turn):
                self.round += 1
                if self.last_round or (self.in_rounds and self.target is not None):
                    self.rescored(seat)
                    return
        if self.target is not None and (self.target - self.scores[seat]) * self.direction <= 0:
            self.rescored(seat)

    def amend(self, seat: int, points: float) -> None:
        """Add to what the aim has named."""
        if self.aim == COUNTER:
            count = self.counts[self.aim_at][seat] + points
            if count % 1 or not 0 <= count <= options.COUNTER_LIMIT:
                raise Illegal(f"a counter is a whole number from 0 to {options.COUNTER_LIMIT}")
            self.counts[self.aim_at][seat] = int(count)
            self.bust = False
        else:
            self.add(seat, points)
        self.rescored(seat)

    def aims(self, kind: int) -> int:
        """How many things a kind of aim can name."""
        return self.count if kind == CORRECT else len(self.counters) if kind == COUNTER else 0

    def act(self, kind: int, number: int) -> None:
        """Any move that is no score."""
        if self.aim:
            raise Illegal("a score must come next")
        if kind in _AIMS_AT:
            if not 0 < number <= self.aims(kind):
                raise Illegal(_AIMS_AT[kind])
            self.aim, self.aim_at = kind, number - 1
        elif kind == ROLL and self.totals:
            self._roll(number - ROLL_LIMIT)
        elif kind == NEXT and self.by_turns and not number:
            self.end_turn()
            if self.round > self.last_round > 0:
                self.judge()
        elif kind == JOIN and not number:
            self.join()
        else:
            raise Illegal("this pad has no such move")

    def _roll(self, total: int) -> None:
        if not self.totals.start <= total < self.totals.stop:
            raise Illegal(f"the dice roll from {self.totals[0]} to {self.totals[-1]}")
        self.rolls += 1
        self.rolled, self._rolled_in = total, self.turn_number()

    def can_enter(self, points: float) -> bool:
        return True

    def first_entry(self) -> int:
        """How many entries are past correcting."""
        return 0

    def turn_number(self) -> int:
        """Tells one turn from the next. It has no order, since any seat may open a round."""
        return self.round * 8 + self.turn

    def has_rolled(self) -> bool:
        return self._rolled_in == self.turn_number()

    def check_joining(self) -> None:
        """Raises Illegal if this is no time to join."""

    def join(self) -> None:
        self.check_joining()
        if self.players == len(self.scores):
            raise Illegal("no seat is kept for a late player: see 'rule late'")
        self.players += 1
        self.rescored(self.players - 1)

    def add(self, seat: int, points: float, old: int = 0) -> None:
        """To the score of a seat's side, unless that is a bust. `old` is a corrected entry's."""
        scores = self.scores
        score = scores[seat] + points
        if score > LIMIT or score < -LIMIT:
            raise Illegal(t("scores stop at five digits"))
        self.blank = False
        if self.exact:
            self.bust = self.busts(scores[seat] - old, score)
            if self.bust:
                return
        if self.halves:
            score = tidy(score)
        for mate in self.mates[seat]:
            scores[mate] = score

    def busts(self, before: float, score: float) -> bool:
        """Whether an exact target forbids going from one score to the other."""
        return (score - (self.target or 0)) * self.direction > 0

    def adjust(self, seat: int, points: int) -> None:
        self.add(seat, points)
        self.adjusted[seat] += 0 if self.bust else points
        self.rescored(seat)

    def leave(self, seat: int) -> None:
        if seat in self.left:
            raise Illegal(t("that player has left already"))
        staying = [at for at in range(self.players) if at != seat and at not in self.left]
        if not staying:
            raise Illegal(t("the only player cannot leave, but can end the game"))
        self.left += (seat,)
        if self._is_one_side(staying):
            self.finish()

    def end_turn(self) -> None:
        seat, self.turn = self.turn, self.following[self.turn]
        self.round += self.ends_round(seat, self.turn)

    def ends_round(self, seat: int, following: int) -> bool:
        """Whether the turn reaches or passes the opener on its way from `seat` to `following`."""
        return (following - self.opener) % 8 <= (seat - self.opener) % 8

    def has_reached(self, seat: int) -> bool:
        return self.target is not None and (self.target - self.scores[seat]) * self.direction <= 0

    def is_out(self, seat: int) -> bool:
        return self.knockout and self.has_reached(seat)

    def takes_turns(self, seat: int) -> bool:
        return seat not in self.left and seat not in self.out

    def rescored(self, seat: int) -> None:
        for mate in self.mates[seat]:
            is_out = mate < self.players and self.is_out(mate)
            if is_out and mate not in self.out:
                self.out.append(mate)
            elif mate in self.out and not is_out:  # a correction can bring a seat back
                self.out.remove(mate)
        self.judge()

    def judge(self) -> None:
        """Find who still takes turns, and whether the game is over."""
        playing = [seat for seat in range(self.players) if self.takes_turns(seat)]
        if playing:
            if self.turn not in playing:
                later = [seat for seat in playing if seat > self.turn]
                seat, self.turn = self.turn, (later or playing)[0]
                self.round += self.ends_round(seat, self.turn)
            self.following = _ring(playing)
        self._waiting = NOBODY
        if not playing or self.word is not None or self._has_ended(playing):
            self._waiting = self.turn
            self.finish()

    def _has_ended(self, playing: list[int]) -> bool:
        if self.round > self.last_round > 0 or (self.out and self._is_one_side(playing)):
            return True
        # In rounds everyone gets the same number of turns, unless the first one there wins.
        if self.in_rounds and self.turn != playing[0] and not self.exact:
            return False
        return any(self.has_reached(seat) for seat in playing)

    def _is_one_side(self, seats: list[int]) -> bool:
        """Whether only one side remains, where there were more."""
        return len({self.sides[seat] for seat in seats}) == 1 < len(set(self.sides[: self.players]))

    def side(self, seat: int) -> int:
        return self.sides[seat]

    def lead(self, seat: int) -> float:
        """What the standings go by among those who are still in. The highest is the best."""
        return -self.scores[seat] if self.lowest_wins else self.scores[seat]

    def standing(self, seat: int) -> tuple[int, int, float]:
        """Of a seat's side, to compare: named or gone, how long it lasted, and its lead."""
        if self.word and seat in self.word:
            return 2, 0, 0
        best = (0, 0)
        for mate in self.mates[seat]:
            if mate < self.players:
                lasted = self.out.index(mate) if mate in self.out else 8
                best = max(best, (mate not in self.left, lasted))
        return best[0], best[1], self.lead(seat)

    def rank(self, seat: int) -> int:
        own, seats = self.standing(seat), range(self.players)
        return 1 + len({self.sides[other] for other in seats if self.standing(other) > own})

    def is_decided(self) -> bool:
        staying = [seat for seat in range(self.players) if seat not in self.left]
        if all(seat in self.out for seat in staying):
            return False
        return bool(self.out) or not self.blank or self._is_one_side(staying)

    def measure(self) -> str:
        return NO_MEASURE if self.exact or self.knockout else super().measure()

    def result(self, seat: int) -> float | None:
        return None if self.blank else self.scores[seat]


def _ring(seats: list[int]) -> dict[int, int]:
    return dict(zip(seats, seats[1:] + seats[:1]))
