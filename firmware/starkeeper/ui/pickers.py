"""Choosing one value from a few, or a number from many."""

from starkeeper import TYPE_CHECKING, Flow, box
from starkeeper.flow import BACK, LEFT, OK, RIGHT, UP, WAIT
from starkeeper.ui import canvas
from starkeeper.ui.menu import menu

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


def nudge(number: int, key: int, low: int, high: int) -> int:
    """A number after an arrow: left and right count ones, up and down tens. Holding speeds up."""
    size = 1 if key <= RIGHT else 10
    held = box.buttons.repeats
    if held >= 10:
        size *= 10 ** min(3, (held + 15) // 25)
    sign = 1 if key in (RIGHT, UP) else -1
    if held >= 10:
        # Fast steps land on round numbers.
        number = sign * (sign * number // size * size)
    return max(low, min(high, number + sign * size))


def ask_number(title: str, number: int, low: int, high: int) -> "Flow[int | None]":
    """Return a number from `low` to `high`, or None for back."""
    canvas.header(title)
    canvas.footer("Done", "BACK")
    key = LEFT
    while key != OK:
        canvas.clear(0, 20, 128, 34)
        canvas.headline(str(number), 24)
        canvas.text("\x19" * (number > low), 10, 27)
        canvas.text("\x18" * (number < high), 114, 27)
        key = yield WAIT
        if key == BACK:
            return None
        if key != OK:
            number = nudge(number, key, low, high)
    return number
