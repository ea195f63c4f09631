"""Long lists, whose rows are read from flash as they are shown."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, OK, WAIT, WORK
from starkeeper.language import in_figures, t
from starkeeper.runtime import Context
from starkeeper.ui import CURSOR, canvas
from starkeeper.ui.menu import row

if TYPE_CHECKING:
    from collections.abc import Callable

    Pair = tuple[str, str]

TICK = "\x1f"

_ROWS = const(5)
_ROOM = const(115)  # for a label and its value
_REPEATS_OF_ROWS = const(10)  # after which a held arrow turns pages


def fitted(label: str, value: str, room: int = _ROOM) -> "Pair":
    """If both do not fit, each gets half of the room, or what the other leaves."""
    value = canvas.fit(value, max(room // 2, room - canvas.width_of(label)))
    return canvas.fit(label, room - canvas.width_of(value)), value


def title_bar(title: str, note: str) -> None:
    """The note is whole, and the title gets what is left. The rest of the screen stays."""
    canvas.frame.fill_rect(0, 0, 128, 9, 1)
    canvas.text(canvas.fit(title, 120 - canvas.width_of(note)), 2, 1, ink=0)
    canvas.text(note, 126, 1, align=canvas.RIGHT_END, ink=0)


def browse(
    context: Context,
    title: "str | Callable[[int], str]",
    count: int,
    item: "Callable[[int], Pair]",
    index: int = 0,
) -> "Flow[int | None]":
    """Like `menu`, with a break after each row, and a title that can follow the cursor."""
    index, shown, named = min(index, count - 1), -1, ""
    while True:
        page = index // _ROWS
        name = title if isinstance(title, str) else title(index)
        if (page, name) != (shown, named):
            title_bar(name, f"{page + 1}/{(count - 1) // _ROWS + 1}" if count > _ROWS else "")
        if page != shown:
            canvas.clear(0, 9)
            for at in range(page * _ROWS, min(count, page * _ROWS + _ROWS)):
                yield WORK
                row(fitted(*item(at)), 11 + at % _ROWS * 9)
            canvas.footer(t("Choose"), "BACK")
        shown, named = page, name
        canvas.clear(0, 10, 6, 46)
        canvas.text(CURSOR, 1, 11 + index % _ROWS * 9)
        key = yield WAIT
        if key in (OK, BACK):
            return index if key == OK else None
        size = _ROWS if context.buttons.repeats >= _REPEATS_OF_ROWS else 1
        index = (index + key.step * size) % count


def score_text(score: float | None) -> str:
    return "" if score is None else in_figures(score)
