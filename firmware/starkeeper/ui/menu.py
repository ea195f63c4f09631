"""Lists, notices and questions."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, OK, WAIT, WORK, Exit, acknowledge
from starkeeper.language import t
from starkeeper.ui import CURSOR, canvas

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from starkeeper import Result
    from starkeeper.ui.long_menu import Item as Item
    from starkeeper.ui.long_menu import Items

    Value = TypeVar("Value")
    # An item and what choosing it does. None keeps the menu open, and all else closes it.
    Row = tuple[Item, Callable[[], Flow[Result | None]]]

_ROWS = const(5)


DONE = Exit("done")


def menu(
    title: str,
    items: "Sequence[Item] | Items",
    index: int = 0,
    action: str = "",
    back: str = "BACK",
) -> "Flow[int | None]":
    """Return the chosen item's index, or None for back."""
    count = len(items)
    shown = -1
    while True:
        # Turning whole pages leaves most presses with only the cursor to send.
        page = index // _ROWS
        if page != shown:
            shown = page
            if prepare := getattr(items, "prepare", None):
                yield from prepare(page * _ROWS, page * _ROWS + _ROWS)
            canvas.header(title, f"{page + 1}/{(count - 1) // _ROWS + 1}" if count > _ROWS else "")
            for at in range(page * _ROWS, min(count, page * _ROWS + _ROWS)):
                row(items[at], 11 + at % _ROWS * 9)
            canvas.footer(action or t("Choose"), back)
        canvas.clear(0, 10, 6, 46)
        canvas.text(CURSOR, 1, 11 + index % _ROWS * 9)
        key = yield WAIT
        if key == OK:
            return index
        if key == BACK:
            return None
        index = (index + key.step) % count


def action_menu(
    title: str, rows: "Callable[[], Sequence[Row[Result]]]", action: str = "", index: int = 0
) -> "Flow[Result | None]":
    """Run the chosen rows' handlers until one has a result. Back returns None.

    `rows` is called again after each handler, so that the menu shows what that changed.
    """
    while True:
        index, handler = yield from _choose_row(title, rows(), action, index)
        if not handler:
            return None
        result = yield from handler()
        if result is not None:
            return result


def _choose_row(
    title: str, rows: "Sequence[Row[Result]]", action: str, index: int
) -> "Flow[tuple[int, Callable[[], Flow[Result | None]] | None]]":
    """Apart, so that the other rows have left the heap when a handler runs."""
    chosen = yield from menu(title, [item for item, _ in rows], min(index, len(rows) - 1), action)
    return (index, None) if chosen is None else (chosen, rows[chosen][1])


def at_once(result: "Result") -> "Flow[Result]":
    """A flow that asks nothing, for a menu row whose answer is known."""
    yield WORK
    return result


def bind(handler: "Callable[[Value], Result]", value: "Value") -> "Callable[[], Result]":
    """A row's handler for one of many values. MicroPython has no `functools.partial`."""
    return lambda: handler(value)


def row(item: "Item", y: int) -> None:
    label, value = (item, "") if isinstance(item, str) else item
    canvas.text(label, 8, y)
    canvas.text(value, 127, y, align=canvas.RIGHT_END)


def notice(title: str, words: str, action: str = "") -> "Flow[bool]":
    canvas.header(title)
    canvas.paragraph(words)
    canvas.footer(action or t("Continue"), "")
    return acknowledge()


def confirm(title: str, words: str, yes: str) -> "Flow[bool]":
    """Ask, in up to three lines. The cursor starts on no, so that a double press is harmless."""
    canvas.header(title)
    canvas.paragraph(words)
    row(t("No"), 38)
    row(yes, 47)
    canvas.footer(t("Choose"), "BACK")
    agreed = False
    while True:
        canvas.clear(0, 38, 6, 18)
        canvas.text(CURSOR, 1, 47 if agreed else 38)
        key = yield WAIT
        if key in (OK, BACK):
            return agreed and key == OK
        agreed = not agreed
