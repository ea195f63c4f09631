"""The past hands as a grid, and correcting any bid or tricks."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.game import pack
from starkeeper.language import t
from starkeeper.tools.scorepad.grid import PAGE, Grid, corrections
from starkeeper.tools.scorepad.kinds.bids import Bids
from starkeeper.tools.scorepad.moves import BID, CORRECT, MOST_TRICKS, TOOK, aim
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import canvas
from starkeeper.ui.menu import at_once, notice
from starkeeper.ui.pickers import ask_number

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.grid import Line

_USUAL = const(13)


def past_hands(play: PadPlay) -> "Flow[list[int]]":
    game, seats, last = play.game, range(play.game.players), corrections(play)
    assert isinstance(game, Bids)
    hands = game.round - (not any(_cell(game, game.round - 1, seat) for seat in seats))

    def read(first: int) -> "Flow[list[Line]]":
        shown = range(first, min(hands, first + PAGE))
        lines = [(str(hand + 1), [_cell(game, hand, seat) for seat in seats]) for hand in shown]
        return at_once((lines + last)[:PAGE])

    if not hands + len(last):
        yield from notice(t("Past hands"), t("Nothing has been written down yet."))
        return []
    grid, cell = Grid(play, hands + len(last), read), max(0, hands - 1) * game.players
    cell += min([seat for seat in seats if _cell(game, max(0, hands - 1), seat)] or [0])
    while (chosen := (yield from grid.choose(cell, hands))) is not None:
        cell = chosen
        if moves := (yield from _correct(play, game, *divmod(cell, game.players))):
            return moves
    return []


def _cell(game: Bids, hand: int, seat: int) -> str:
    bid, took = game.said(hand, BID, seat), game.said(hand, TOOK, seat)
    return "" if bid is None else f"{bid}/{'-' if took is None else took}"


def _correct(play: PadPlay, game: Bids, hand: int, seat: int) -> "Flow[list[int]]":
    moves = []
    title = t("{name}, hand {n}", name=canvas.fit(play.label(seat), 64), n=hand + 1)
    for kind, say in ((BID, lambda n: t("Bid {n}", n=n)), (TOOK, lambda n: t("Took {n}", n=n))):
        old = game.said(hand, kind, seat)
        if old is not None:
            new = yield from ask_number(play.context, title, old, 0, MOST_TRICKS, say, _USUAL)
            if new is None:
                return []
            moves += [aim(CORRECT, hand + 1), pack(kind, seat, new)] * (new != old)
    return moves
