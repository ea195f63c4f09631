"""Bids: the dealer, each bid beside its tricks, and the next number counted where it stands."""

from starkeeper import Flow, const
from starkeeper.flow import OK
from starkeeper.game import NOBODY, pack
from starkeeper.language import t, tc
from starkeeper.tools.scorepad.kinds.bids import Bids
from starkeeper.tools.scorepad.moves import BID, MOST_TRICKS, TOOK
from starkeeper.tools.scorepad.turn.board import TOP, Board
from starkeeper.ui import canvas
from starkeeper.ui.art import TINY
from starkeeper.ui.menu import confirm
from starkeeper.ui.nudge import nudge

_MOST_IN_A_COLUMN = const(4)
_PITCH = const(18)  # from the bids to the tricks, and on to the bags
_USUAL = const(13)


class BidsTurn(Board):
    game: Bids
    LARGE_SCORES = False  # they would cover the last column
    _seat = NOBODY  # that is asked. With none, the list shows the hand that has just ended.
    _tricks = 0  # that it is about to enter

    def _sum(self, kind: int) -> int:
        game = self.game
        return sum([game.said(game.round - 1, kind, seat) or 0 for seat in range(game.players)])

    def _bid_x(self) -> int:
        return 86 - _PITCH * self.game.is_spades

    def draw(self) -> "Flow[None]":
        game = self.game
        note = t("{n} bid", n=self._sum(BID))
        if self._seat == NOBODY:
            self.header(t("Hand {n} is scored", n=game.round - 1))
        elif game.phase == TOOK:
            self.header(t("Hand {n}: tricks", n=game.round), note)
        else:
            if len(game.awaited()) == len(game.following):
                note = t("of {n}", n=game.last_round) if game.last_round else self.target_note()
            self.header(t("Hand {n}: bids", n=game.round), note)
        heads = (t("BID"), t("TOOK"), t("BAGS"))
        if game.players > _MOST_IN_A_COLUMN:
            canvas.text("/".join(heads[:2]), 64, TOP, TINY, canvas.CENTRE)
        else:
            for at, words in enumerate(heads[: 2 + game.is_spades]):
                canvas.text(words, self._bid_x() + _PITCH * at, TOP, TINY, canvas.RIGHT_END)
        yield from self.draw_list(TOP + 6)

    def _said(self, kind: int, seat: int) -> str:
        game = self.game
        if (seat, kind) == (self._seat, game.phase):
            return str(self._tricks)
        tricks = game.said(game.round - 1 - (self._seat == NOBODY), kind, seat)
        return "-" if tricks is None else str(tricks)

    def draw_note(self, seat: int, x: int, y: int, end: int) -> int:
        game = self.game
        bid, took = self._said(BID, seat), self._said(TOOK, seat)
        if game.players <= _MOST_IN_A_COLUMN:
            for at, text in enumerate((bid, took, str(game.bags(seat)) * game.is_spades)):
                right = self._bid_x() + _PITCH * at
                is_asked = seat == self._seat and at == (game.phase == TOOK)
                if right <= end + 2:
                    canvas.frame.fill_rect(right - 11, y, 12, 7, is_asked)
                    canvas.text(text, right, y, align=canvas.RIGHT_END, ink=not is_asked)
            end = self._bid_x() - 13
        elif end - x >= 18 + canvas.width_of(bid + took):
            canvas.text(f"{bid}/{took}", end, y, align=canvas.RIGHT_END)
            end -= canvas.width_of(f"{bid}/{took}") + 2
        if seat == game.dealer and self._seat != NOBODY and end - x >= 13:
            canvas.frame.fill_rect(end - 5, y, 5, 7, 1)
            canvas.text(tc("dealer", "D"), end - 4, y + 1, TINY, ink=0)
            end -= 7
        return end

    def _ask(self, seat: int) -> None:
        """Offer a fair share to bid. Then the bid again, or to the last seat what is left."""
        game = self.game
        if game.phase == BID:
            tricks = (game.usual_sum or 0) // len(game.following)
        elif game.usual_sum is not None and len(game.awaited()) == 1:
            tricks = game.usual_sum - self._sum(TOOK)
        else:
            tricks = game.said(game.round - 1, BID, seat) or 0
        self._seat, self._tricks = seat, max(0, min(MOST_TRICKS, tricks))

    def next_moves(self) -> "Flow[list[int]]":
        game = self.game
        self._ask(game.turn)
        self.play.face(game.turn)
        yield from self.draw()
        while True:
            seat, tricks = self._seat, self._tricks
            self.point_at(seat)
            bid = t("Bid nil") if game.is_spades and not tricks else t("Bid {n}", n=tricks)
            self.footer(bid if game.phase == BID else t("Took {n}", n=tricks), True)
            key = yield from self.play.key()
            if key == OK:
                if (yield from self._is_agreed()):
                    return [pack(game.phase, seat, tricks)]
                yield from self.draw()
            elif key.vertical:
                awaited = sorted(game.awaited())
                self._ask(awaited[(awaited.index(seat) + key.step) % len(awaited)])
                self.point_at(seat, False)
                self.draw_line(seat, game.scores[seat])
            else:
                self._tricks = nudge(self.play.context, tricks, key, 0, MOST_TRICKS, _USUAL)
            self.draw_line(self._seat, game.scores[self._seat])

    def _is_agreed(self) -> "Flow[bool]":
        game, total, usual = self.game, self._sum(TOOK) + self._tricks, self.game.usual_sum
        if game.phase == BID or len(game.awaited()) > 1 or usual in (None, total):
            return True
        words = t("The tricks add up to {sum}, and not to {usual}.", sum=total, usual=usual)
        return (yield from confirm(t("Is that right?"), words, t("Write it down")))

    def announce(self, move: int) -> "Flow[None]":
        if move & 31 != TOOK or self.game.phase != BID or self.game.aimed:
            yield from super().announce(move)
            return
        self._seat = NOBODY
        yield from self.draw()
        yield from self.play.linger(2500)
