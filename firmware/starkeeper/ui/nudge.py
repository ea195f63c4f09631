"""Counting a number with the arrows, faster while one is held."""

from starkeeper import const
from starkeeper.flow import RIGHT, UP, Event
from starkeeper.runtime import Context

USUAL = const(100)
_SLOW_REPEATS = const(10)


def nudge(
    context: Context, number: int, key: Event, low: int, high: int, usual: int = USUAL
) -> int:
    """A number after an arrow: left and right count ones, up and down tens.

    Holding or spinning speeds up, until a second covers about `usual`, which is a large everyday
    value such as a pad's target, or about the number itself once that is larger.
    """
    sign = 1 if key in (RIGHT, UP) else -1
    size = 10 if key.vertical else 1
    held = context.buttons.repeats
    if held >= _SLOW_REPEATS:
        steps = 2 if key.vertical else 30 if "encoder" in context.board else 10  # to that second
        wanted = max(min(usual, high - low), abs(number)) // steps
        ramp = size * 10 ** min(3, (held + 15) // 25)
        size = max(size, _round_step(min(wanted, ramp)))
        number = sign * (sign * number // size * size)  # fast steps land on round numbers
    return max(low, min(high, number + sign * size))


def _round_step(most: int) -> int:
    """The largest of 1, 2, 5, 10, 20, 50 and so on that is at most this, or else 1."""
    power = 1
    while power * 10 <= most:
        power *= 10
    return power * (5 if most >= 5 * power else 2 if most >= 2 * power else 1)
