"""A hint: the strongest bot's move, from what the player was shown."""

from starkeeper import Flow
from starkeeper.flow import Exit, reading
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.menu import notice
from starkeeper.ui.play import Play
from starkeeper.ui.play.session import PLAY_ON
from starkeeper.ui.play.widgets import Pause


def give_hint(play: Play) -> "Flow[Exit | None]":
    if not play.awaits_choice():
        yield from notice(t("Hint"), t("Ask again when there is a choice to make."))
        return PLAY_ON
    canvas.header(t("Hint"))
    canvas.paragraph(t("Thinking..."))
    canvas.footer("", "BACK")
    try:
        yield from play.hold(reading(0))  # shows the screen
        move = play.hint = yield from play.think(play.game.LEVELS[-1])
    except Pause:
        return None
    yield from notice(t("Hint"), play.advise(move) or _in_notation(play, move), t("Show me"))
    return PLAY_ON


def _in_notation(play: Play, move: int) -> str:
    """The hint of a game that has no words of its own."""
    mode = play.saved.mode
    words = t("The strongest bot would play: {move}", move=mode.notation().spell(move))
    if reason := mode.reason(play.game, move):
        words += "\n" + reason[0].upper() + reason[1:].rstrip(".") + "."
    return words
