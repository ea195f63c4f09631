"""The totals that were rolled, as bars, under a line for what the odds expect."""

from array import array

from starkeeper import Flow, const
from starkeeper.flow import BACK, OK, POLL, WAIT, WORK, acknowledge, reading
from starkeeper.language import in_figures, t, tn
from starkeeper.tools.dice import labels, odds
from starkeeper.tools.dice.expression import total_words
from starkeeper.tools.dice.history import History
from starkeeper.ui import canvas
from starkeeper.ui.art import TINY

_MOST_BARS = const(32)
_WIDEST_BAR = const(20)
_BASE = const(36)  # the y of the axis
_TALLEST = const(25)
_UNSEEN = 0.0005  # a tail this unlikely is left off, unless it was rolled


class Bars:
    """Each begins `each` above the last. With multipliers, only every `step`-th total comes up."""

    def __init__(self, ends: list[int], expected: odds.Odds | None) -> None:
        """They reach over these totals, and over those that are likely."""
        self.step = expected.step if expected else 1
        if expected:
            ends = ends + list(expected.likely(_UNSEEN))
        self.each = ((max(ends) - min(ends)) // self.step // _MOST_BARS + 1) * self.step
        self.lows = range(min(ends), max(ends) + 1, self.each)
        self.rolled = [0] * len(self.lows)
        self.chances = array("f", self.rolled)


def run(history: History, label: str) -> "Flow[None]":
    """The same dice count together, whatever their name."""
    spelling = labels.spelling_of(label)
    yield WORK
    count = 0
    ends: list[int] = []  # the lowest and the highest that were rolled
    for totals in history.totals(spelling):
        count += len(totals)
        ends = sorted(ends + totals)
        del ends[1:-1]
        yield WORK
    canvas.header(canvas.fit(labels.title(label), 76), tn("{n} roll", "{n} rolls", count))
    canvas.footer(t("Done"), "BACK")
    why_not = ""
    try:
        bars = yield from _work_out(label, ends)
    except odds.TooLarge:
        why_not = t("These dice can fall in too many ways for the box to work out their odds.")
    except MemoryError:  # a full box may have no gap for the odds of large dice
        why_not = t("There is not enough free memory for the odds of these dice.")
    if why_not:
        canvas.clear(0, 9, 128, 47)
        canvas.paragraph(why_not)
        canvas.footer(t("Show the rolls") if count else t("Done"), "BACK")
        bars = Bars(ends, None) if (yield from acknowledge()) and count else None
        canvas.footer(t("Done"), "BACK")
    if bars:
        for totals in history.totals(spelling):
            for total in totals:
                bars.rolled[(total - bars.lows[0]) // bars.each] += 1
            yield WORK
        yield from _browse(bars, spelling, count)


def _work_out(label: str, ends: list[int]) -> "Flow[Bars | None]":
    """Many large dice take seconds, so the screen says so, and back gives up."""
    canvas.text(t("Working out the odds"), 64, 28, align=canvas.CENTRE)
    working = odds.expected(labels.expression_of(label))
    key = yield reading(0)
    try:
        while key != BACK:
            next(working)
            key = yield POLL
    except StopIteration as finished:
        expected: odds.Odds = finished.value
    else:
        return None
    yield WORK
    bars = Bars(ends, expected)
    for at, low in enumerate(bars.lows):
        if at % 8 == 0:
            yield WORK
        bars.chances[at] = expected.between(low, low + bars.each - 1)
    return bars


def _browse(bars: Bars, spelling: str, count: int) -> "Flow[None]":
    frame, across = canvas.frame, len(bars.lows)
    width = min(_WIDEST_BAR, 128 // across)
    left, inset = (128 - width * across) // 2, (width + 2) // 4
    scale = _TALLEST / max(max(bars.rolled) / max(1, count), max(bars.chances))
    canvas.clear(0, 9, 128, 47)
    frame.hline(left, _BASE, width * across, 1)
    for at, rolled in enumerate(bars.rolled):
        x = left + at * width
        height = max(round(rolled / max(1, count) * scale), min(1, rolled))
        line = round(bars.chances[at] * scale)
        frame.hline(x, _BASE - line, width, 1)
        # Where the line crosses a bar, it cuts it.
        frame.fill_rect(x + inset, _BASE - height, width - 2 * inset, height, 1)
        frame.hline(x + inset, _BASE - line, width - 2 * inset, not 0 < line < height)
    at = max(range(across), key=lambda at: (bars.rolled[at], round(bars.chances[at], 4)))
    while True:
        canvas.clear(0, _BASE + 1, 128, 19)
        frame.fill_rect(left + at * width, _BASE + 1, width, 2, 1)
        _describe(bars, at, spelling, count)
        key = yield WAIT
        if key in (OK, BACK):
            return
        at = (at + key.step) % across


def _describe(bars: Bars, at: int, spelling: str, count: int) -> None:
    low, high = bars.lows[at], bars.lows[at] + bars.each - bars.step
    words = total_words(spelling, low) if low == high else t("{low} to {high}", low=low, high=high)
    if low == high or canvas.width_of(words) < 96:
        canvas.text(words, 0, 41)
    else:
        canvas.text(t("{low} TO {high}", low=low, high=high), 0, 42, TINY)
    canvas.frame.fill_rect(0, 50, 3, 5, 1)
    canvas.text(tn("{n} ROLLED", "{n} ROLLED", bars.rolled[at]), 6, 50, TINY)
    if not any(bars.chances):
        canvas.text(t("NO ODDS"), 128, 50, TINY, canvas.RIGHT_END)
        return
    canvas.text(in_figures(f"{100 * bars.chances[at]:.1f}%"), 128, 41, align=canvas.RIGHT_END)
    canvas.frame.hline(60, 52, 6, 1)
    expected = in_figures(f"{count * bars.chances[at]:.1f}")
    canvas.text(t("{rolls} EXPECTED", rolls=expected), 69, 50, TINY)
