"""Drawing lots for who starts."""

from starkeeper import Flow
from starkeeper.chance import Stream
from starkeeper.flow import NO_KEY, acknowledge, motion
from starkeeper.language import t
from starkeeper.ui import canvas


def draw_lots(labels: list[str], secret: str) -> "Flow[int | None]":
    """The index of the label that is drawn, or None for back."""
    first = Stream(secret, "starter", 0).below(len(labels))
    canvas.header(t("Who starts?"))
    for turn in range(7, 0, -1):
        canvas.headline(labels[(first - turn) % len(labels)], 20)
        key = yield motion(90)
        canvas.clear(0, 18, 128, 18)
        if key != NO_KEY:
            break
    canvas.headline(labels[first], 20)
    canvas.text(t("starts"), 64, 39, align=canvas.CENTRE)
    canvas.footer(t("Start"), "BACK")
    return first if (yield from acknowledge()) else None
