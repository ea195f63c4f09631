"""What the screens of every kind of pad are: they get the next moves, and announce the last."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.language import in_figures, t, tc
from starkeeper.tools.scorepad import moves
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import canvas
from starkeeper.ui.play.widgets import Pause

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.turn.timing import Clock


class Turn:
    """A kind adds `next_moves`, and may have more `news`."""

    game: PadGame

    def __init__(self, play: PadPlay) -> None:
        self.play = play
        self.game = play.game
        self.clock: Clock | None = None

    def load(self) -> "Flow[None]":
        """The parts that only some pads have."""
        yield WORK
        if self.game.seconds:
            from starkeeper.tools.scorepad.turn import timing

            self.clock = timing.Clock(self.play)
            yield WORK

    def next_moves(self) -> "Flow[list[int]]":
        """None means to ask again."""
        raise NotImplementedError

    def decide(self) -> "Flow[list[int]]":
        if self.play.wants_menu:
            self.play.wants_menu = False
            raise Pause
        return self.clock.over(self._decide()) if self.clock else self._decide()

    def _decide(self) -> "Flow[list[int]]":
        while not (chosen := (yield from self.next_moves())):
            pass
        return chosen

    def announce(self, move: int) -> "Flow[None]":
        """The list shows an ordinary entry. What the table may not expect is said large."""
        if move == moves.JOIN:
            seat = self.game.players - 1
            news, why = (
                t("Welcome!"),
                t("Starts on {score}", score=in_figures(self.game.scores[seat])),
            )
        elif moves.is_entry(move):
            seat = moves.read_entry(move)[0]
            news, why = self.news(seat)
        else:
            return
        if news:
            canvas.clear()
            canvas.headline(self.play.label(seat), 2)
            canvas.headline(news, 23)
            canvas.text(canvas.fit(why, 128), 64, 46, align=canvas.CENTRE)
            yield from self.play.linger(1500)

    def news(self, seat: int) -> tuple[str, str]:
        """What an entry has done to a seat, and why. Nothing, for an ordinary one."""
        game = self.game
        if game.bust:
            return t("Bust!"), t("Stays on {score}", score=in_figures(game.scores[seat]))
        if seat in game.out and game.aimed != moves.COUNTER:
            return tc("knockout", "Out!"), t("Is on {score}", score=in_figures(game.scores[seat]))
        return "", ""
