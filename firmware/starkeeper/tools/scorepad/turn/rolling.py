"""A pad's own dice on its screen. A game's n-th roll is the same, whatever was decided before."""

from starkeeper import Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import BACK, WORK
from starkeeper.language import t, tc
from starkeeper.tools.dice.expression import Expression, total_words
from starkeeper.tools.dice.grid import Grid
from starkeeper.tools.dice.roll import Roll
from starkeeper.tools.scorepad import moves
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE
from starkeeper.ui.phases import phase
from starkeeper.ui.play.widgets import Pause

_TOP = const(10)
_HEIGHT = const(14)
_MOST_DRAWN = const(12)


class Dice:
    def __init__(self, play: PadPlay, dice: Expression) -> None:
        self._play = play
        self._dice = dice
        self._holds = play.game.rules["hold"] == "on"
        self.is_due = False  # the turn has passed, and its dice are yet to be held
        self._latest = (-1, Roll(self._dice))
        self._grid: Grid | None = None  # of the dice that are drawn

    def _thrown(self, number: int) -> Roll:
        if self._latest[0] != number:
            self._latest = number, Roll(self._dice)
            self._latest[1].finish(Stream(self._play.saved.setup.secret, "chance", number).pick)
        return self._latest[1]

    def take_turn(self) -> "Flow[list[int]]":
        """Pass the turn if its dice have been rolled, and roll."""
        game = self._play.game
        if not game.has_rolled():
            self.is_due = False
            return (yield from self.roll())
        ends_round = game.ends_round(game.turn, game.following[game.turn])
        is_last = ends_round and game.round == game.last_round
        self.is_due = self._holds and not is_last
        return [moves.NEXT] + ([] if self._holds or is_last else (yield from self.roll()))

    def roll(self) -> "Flow[list[int]]":
        play = self._play
        if not self._holds:
            return [moves.roll(self._thrown(play.game.rolls).total())]
        from starkeeper.tools.scorepad.turn.holding import hold

        secret = f"{play.saved.setup.secret} roll {play.game.rolls}"
        return [moves.roll((yield from hold(play, t("Done"), secret, self._dice)).total())]

    def draw(self) -> int:
        """This turn's total, and its dice if they fit and were not held. Return the y below."""
        game, self._grid = self._play.game, None
        if not game.has_rolled():
            canvas.text(canvas.fit(str(self._dice), 128), 64, _TOP + 4, align=canvas.CENTRE)
            return _TOP + _HEIGHT
        total, label = total_words(str(self._dice), game.rolled), tc("noun", "Roll")
        end = 124 - canvas.width_of(total, LARGE)
        canvas.text(total, 128, _TOP, LARGE, canvas.RIGHT_END)
        canvas.text(label, end, _TOP + 5, align=canvas.RIGHT_END)
        if not self._holds and len(self._latest[1].values) <= _MOST_DRAWN:
            roll = self._thrown(game.rolls - 1)
            grid = Grid(roll, 0, _TOP, end - 2 - canvas.width_of(label), _HEIGHT)
            if roll.total() == game.rolled and grid.shown == len(roll.values):
                grid.draw()
                self._grid = grid
        return _TOP + _HEIGHT

    def announce(self) -> "Flow[None]":
        """The roll that `draw` has just drawn comes to rest."""
        if self._holds:
            return
        yield WORK
        self._play.context.sound("roll")
        canvas.clear(0, _TOP, 128, _HEIGHT)
        if not self._grid:
            yield from self._play.linger(150)  # so that the same total twice is seen to be new
        elif (yield from self._grid.tumble()) == BACK:
            raise Pause


def take_dice(play: PadPlay) -> "Flow[Dice]":
    """The parser is needed only now, so it is a phase."""

    def parse() -> "Flow[Dice]":
        from starkeeper.tools.scorepad.own_dice import dice_of

        yield WORK
        return Dice(play, dice_of(play.game.rules))

    return phase(parse)
