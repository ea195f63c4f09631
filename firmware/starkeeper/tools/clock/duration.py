"""Choosing a length of time to the second: first its minutes, then its seconds."""

from starkeeper import Flow, const
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.tools.clock.times import spell
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.art import LARGE, TINY
from starkeeper.ui.nudge import nudge

_COLON_X = const(63)


def ask_duration(
    context: Context, title: str, seconds: int, low: int, high: int
) -> "Flow[int | None]":
    """Return from `low` to `high` seconds, where `low` is under a minute, or None for back."""
    minutes, rest = divmod(seconds, 60)
    on_seconds = False
    canvas.header(title)
    limits = t("From {low} to {high}", low=spell(low * 1000), high=spell(high * 1000))
    canvas.text(limits, 64, 46, align=canvas.CENTRE)
    while True:
        least, most = max(0, low - minutes * 60), min(59, high - minutes * 60)
        shown = max(least, min(most, rest))
        _draw(minutes, shown, on_seconds)
        key = yield WAIT
        if key == OK and on_seconds:
            return minutes * 60 + shown
        if key == BACK and not on_seconds:
            return None
        if key in (OK, BACK):
            on_seconds = not on_seconds
        elif on_seconds:
            rest = nudge(context, shown, key, least, most)
        else:
            minutes = nudge(context, minutes, key, 0, high // 60)


def _draw(minutes: int, seconds: int, on_seconds: bool) -> None:
    canvas.clear(0, 14, 128, 30)
    canvas.text(str(minutes), _COLON_X - 4, 18, LARGE, canvas.RIGHT_END)
    canvas.text(":", _COLON_X, 18, LARGE)
    canvas.text(f"{seconds:02d}", _COLON_X + 6, 18, LARGE)
    canvas.text(BEFORE, 10, 21)
    canvas.text(CURSOR, 114, 21)
    middle = _COLON_X + (15 if on_seconds else -13)
    canvas.frame.fill_rect(middle - 9, 32, 18, 2, 1)
    canvas.text(t("SECONDS") if on_seconds else t("MINUTES"), middle, 36, TINY, canvas.CENTRE)
    canvas.footer(t("Done") if on_seconds else t("Seconds"), "BACK")
