"""Bids: a hand is a bid from each seat and then its tricks, and the box does the sums."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import Illegal
from starkeeper.language import t
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.moves import BID, CORRECT, LIMIT, MOST_TRICKS, TOOK

if TYPE_CHECKING:
    from starkeeper.game import RuleValues

_NIL = const(100)
_BAGS = const(10)  # cost 100


class Bids(PadGame):
    def __init__(self, seats: int, rules: "RuleValues") -> None:
        super().__init__(seats, rules)
        self.in_rounds = self.by_turns = False  # a round is a hand, and this counts them itself
        self.is_spades = self.rules["bids"] == "spades"
        self.dealer = self.players - 1
        self.phase = BID
        self.all_bags = [0] * seats  # of each seat's side, those that were paid for too
        # For each hand its bids and then its tricks, plus 1, so that 0 is none.
        self._hands = bytearray(2 * seats)

    def _place(self, hand: int, kind: int) -> int:
        return (2 * hand + (kind == TOOK)) * len(self.scores)

    def said(self, hand: int, kind: int, seat: int) -> int | None:
        """A seat's bid or tricks in a hand, counted from 0."""
        stored = self._hands[self._place(hand, kind) + seat]
        return stored - 1 if stored else None

    def awaited(self) -> list[int]:
        """The seats that have yet to bid, or to give their tricks."""
        at, hands = self._place(self.round - 1, self.phase), self._hands
        return [seat for seat in self.following if not (hands[at + seat] or seat in self.left)]

    def bags(self, seat: int) -> int:
        return self.all_bags[seat] % _BAGS

    def enter(self, seat: int, points: float) -> None:
        raise Illegal("a pad of bids has 'bid' and 'took', and 'adjust' for other points")

    def amend(self, seat: int, points: float) -> None:
        if self.aim == CORRECT:
            raise Illegal("a 'bid' or a 'took' must come next")
        super().amend(seat, points)

    def aims(self, kind: int) -> int:
        return self.round if kind == CORRECT else super().aims(kind)

    def act(self, kind: int, number: int) -> None:
        if kind not in (BID, TOOK) or self.aim not in (0, CORRECT):
            super().act(kind, number)
            return
        seat, tricks = number & 255, number >> 8
        if seat >= self.players:
            raise Illegal("there is no such player")
        if tricks > MOST_TRICKS:
            raise Illegal(f"a hand has at most {MOST_TRICKS} tricks")
        if self.aim:
            self._correct(self.aim_at, kind, seat, tricks)
        else:
            self._say(kind, seat, tricks)
        self.aim, self.aimed = 0, self.aim

    def _say(self, kind: int, seat: int, tricks: int) -> None:
        at = self._place(self.round - 1, kind) + seat
        if seat not in self.following:
            raise Illegal("that player is out of the game")
        if kind != self.phase:
            raise Illegal("the bids come first" if kind == TOOK else "the tricks come next")
        if self._hands[at]:
            raise Illegal("that player has bid" if kind == BID else "that player's tricks are in")
        self._hands[at] = tricks + 1
        self.turn = seat
        self._move_on()

    def _correct(self, hand: int, kind: int, seat: int, tricks: int) -> None:
        at = self._place(hand, kind) + seat
        if not self._hands[at]:
            raise Illegal("there is no such entry to correct")
        is_scored = hand < self.round - 1
        if is_scored:
            self._score(hand, -1)
        self._hands[at] = tricks + 1
        if is_scored:
            self._score(hand, 1)
        self.judge()

    def _move_on(self) -> None:
        """To the next seat that is awaited, or else to the tricks, or else to the next hand."""
        if awaited := self.awaited():
            self.turn = min([seat for seat in awaited if seat > self.turn] or awaited)
            return
        if self.phase == TOOK:
            self._score(self.round - 1, 1)
            self._hands += bytes(2 * len(self.scores))
            self.round += 1
            self.dealer = self._after(self.dealer)
        self.phase = BID if self.phase == TOOK else TOOK
        self.turn = self._after(self.dealer)
        if self.phase == BID:
            self.judge()

    def _after(self, seat: int) -> int:
        staying = [other for other in self.following if other not in self.left]
        return min([other for other in staying if other > seat] or staying)

    def _score(self, hand: int, sign: int) -> None:
        """Add a hand to the scores, or take it off."""
        self.blank = False
        for seat in range(self.players):
            if seat == self.mates[seat][0]:
                points, bags = self.worth(hand, seat)
                before = self.all_bags[seat]
                after = before + sign * bags
                score = self.scores[seat] + sign * points - 100 * (after // _BAGS - before // _BAGS)
                for mate in self.mates[seat]:
                    self.scores[mate], self.all_bags[mate] = max(-LIMIT, min(LIMIT, score)), after

    def worth(self, hand: int, seat: int) -> tuple[int, int]:
        """The points and the bags of a seat's side in a hand, before any bags are paid for."""
        points = bags = contract = made = 0
        for mate in self.mates[seat]:
            bid, took = self.said(hand, BID, mate), self.said(hand, TOOK, mate)
            if bid is None or took is None:
                continue
            if not self.is_spades:
                hit, trick, miss = [int(self.rules[key]) for key in ("hit", "trick", "miss")]
                points += hit + trick * took if took == bid else miss * abs(took - bid)
            elif bid:
                contract, made = contract + bid, made + took
            else:
                points, bags = points + (-_NIL if took else _NIL), bags + took
        bags += max(0, made - contract)
        return points + bags + 10 * (contract if made >= contract else -contract), bags

    def end_turn(self) -> None:
        """A seat that is skipped is asked last."""
        self._move_on()

    def check_joining(self) -> None:
        if self.phase == TOOK:
            raise Illegal(t("a player can join once this hand is over"))

    def leave(self, seat: int) -> None:
        super().leave(seat)
        if self.turn == seat:
            self._move_on()
