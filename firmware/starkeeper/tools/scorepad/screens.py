"""A pad's screens are those of its kind. Only that kind is loaded, and only while it is shown."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.game import Game
from starkeeper.tools.scorepad import options
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui.play.widgets import Pause

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.turn import Turn
    from starkeeper.ui.play import Extra


class Screens(PadPlay):
    _turn: "Turn | None" = None  # none in the menu, so that its modules can go

    def forced(self) -> None:
        return None

    def decide(self) -> "Flow[list[int]]":
        try:
            errand, self.errand = self.errand, None
            if errand:
                self._turn = None
                if not (moves := (yield from errand())):
                    raise Pause
                return moves
            return (yield from (yield from self._of_turn()).decide())
        except Pause:
            self._turn = None
            raise

    def announce(self, move: int) -> "Flow[None]":
        try:
            yield from (yield from self._of_turn()).announce(move)
        except Pause:
            self._turn = None
            raise
        if self.game.over:
            self._turn = None

    def _of_turn(self) -> "Flow[Turn]":
        if not self._turn:
            self._turn = self._kind()(self)
            yield from self._turn.load()
        return self._turn

    def _kind(self) -> "type[Turn]":
        kind = options.kind_of(self.game.rules)
        if kind == options.SHEET and self.game.rules["dice"] != "off":
            from starkeeper.tools.scorepad.kinds.five_dice_screens import FiveDiceTurn

            return FiveDiceTurn
        if kind == options.SHEET and not self.game.by_turns:
            from starkeeper.tools.scorepad.kinds.sheet_screens import SheetTurn

            return SheetTurn
        if kind == options.BIDS:
            from starkeeper.tools.scorepad.kinds.bids_screens import BidsTurn

            return BidsTurn
        if kind == options.LIVES:
            from starkeeper.tools.scorepad.kinds.lives_screens import LivesTurn

            return LivesTurn
        if kind == options.DARTS:
            from starkeeper.tools.scorepad.kinds.darts_screens import DartsTurn

            return DartsTurn
        if self.game.usual_sum is not None:
            from starkeeper.tools.scorepad.kinds.tally_screens import SummedTurn

            return SummedTurn
        from starkeeper.tools.scorepad.turn.table import Table

        return Table

    def put_back(self, undone: Game) -> list[str]:
        from starkeeper.tools.scorepad.put_back import notices

        return notices(self, undone)

    def extras(self) -> "list[Extra]":
        from starkeeper.tools.scorepad.menu import rows

        return rows(self)
