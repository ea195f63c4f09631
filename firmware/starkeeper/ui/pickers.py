"""Choosing one value from a few, or a number from many."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.menu import menu
from starkeeper.ui.nudge import USUAL, nudge

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from starkeeper import Result


def pick(
    title: str, values: "Sequence[Result]", value: "Result", say: "Callable[[Result], str]" = str
) -> "Flow[Result]":
    """Return the new value. With only two, it is the other one, at once."""
    at = list(values).index(value)
    if len(values) == 2:
        return values[1 - at]
    index = yield from menu(title, [say(option) for option in values], at)
    return value if index is None else values[index]


def ask_number(
    context: Context,
    title: str,
    number: int,
    low: int,
    high: int,
    say: "Callable[[int], str]" = str,
    usual: int = USUAL,
) -> "Flow[int | None]":
    """Return a number from `low` to `high`, or None for back. `usual` is as for `nudge`."""
    canvas.header(title)
    canvas.footer(t("Done"), "BACK")
    while True:
        canvas.clear(0, 20, 128, 34)
        canvas.headline(say(number), 22)
        canvas.text(BEFORE + " " + t("less") if number > low else "", 10, 44)
        more = t("more") + " " + CURSOR if number < high else ""
        canvas.text(more, 118, 44, align=canvas.RIGHT_END)
        key = yield WAIT
        if key in (OK, BACK):
            return number if key == OK else None
        number = nudge(context, number, key, low, high, usual)
