"""A pad's turn of holding dice and rolling again. Neither undo nor a power cut gives others."""

from starkeeper import Flow, const
from starkeeper.tools.dice.expression import Expression
from starkeeper.tools.dice.holding import ANY_THROWS, throw_and_hold
from starkeeper.tools.dice.roll import Roll
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import canvas
from starkeeper.ui.play.widgets import Pause

_CLOCK_X = const(48)  # the count of throws has the corner


def hold(
    play: PadPlay, done: str, secret: str, dice: Expression, most: int = ANY_THROWS
) -> "Flow[Roll]":
    right = play.right
    play.right = _CLOCK_X if play.game.seconds else right
    title = canvas.fit(play.label(play.game.turn), min(78, play.right - 2))
    try:
        roll = yield from throw_and_hold(
            play.context, title, done, secret, play.step, play.save_step, "MENU", most, dice, True
        )
    finally:
        play.right = right
    if not roll:
        raise Pause
    return roll
