"""Pages of text, one at a time, such as a mode's How to play."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.language import t
from starkeeper.runtime.loader import Mode
from starkeeper.ui import canvas

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


def show_guide(mode: Mode) -> "Flow[None]":
    yield from show_pages(t(mode.title), mode.guide(), t("Done"), say=t)


def show_pages(
    title: str,
    pages: "Sequence[str]",
    done: str,
    back: str = "BACK",
    say: "Callable[[str], str]" = str,
) -> "Flow[bool]":
    """`done` is what OK does on the last page, and `say` words a page. Returns False for back."""
    index = 0
    while index < len(pages):
        canvas.header(title, f"{index + 1}/{len(pages)}" if len(pages) > 1 else "")
        canvas.paragraph(say(pages[index]))
        canvas.footer(t("Next") if index + 1 < len(pages) else done, back)
        key = yield WAIT
        if key == BACK:
            return False
        index = index + 1 if key == OK else max(0, min(len(pages) - 1, index + key.step))
    return True
