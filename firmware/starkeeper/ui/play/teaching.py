"""The guided game, which says each rule when it first matters, once."""

from starkeeper import Flow
from starkeeper.flow import acknowledge
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.play import LAST_LESSON, Play
from starkeeper.ui.play.widgets import Pause


def teach(play: Play, move: int | None) -> "Flow[bool]":
    """Tell the lessons that are due and new. True means that the game has taught enough."""
    for key, words in play.lessons(move):
        is_last = key == LAST_LESSON
        if is_last or key not in play.saved.setup.marks:
            canvas.remember()  # the game may go on drawing over its screen
            canvas.header(t("Well played!") if is_last else t("New rule"))
            canvas.paragraph(t(words))  # only now, since most that are due have been told
            canvas.footer(t("Continue"))
            if not (yield from acknowledge()):
                raise Pause
            canvas.restore()
            if is_last:
                return True
            play.save_mark(key)
    return False
