"""The list of past entries, newest first, and correcting one."""

from starkeeper import Flow, const
from starkeeper.flow import OK, WORK
from starkeeper.tools.scorepad.rules import CORRECT, SCORE, entry, read_entry
from starkeeper.tools.scorepad.screens import Screens, signed
from starkeeper.ui.menu import menu, notice

_AT_ONCE = const(24)


def run(pad: Screens) -> "Flow[list[int] | None]":
    newest = pad.game.count
    if not newest:
        yield from notice("Past entries", "Nothing has been written down yet.")
    while newest:
        numbers = range(newest, max(0, newest - _AT_ONCE), -1)
        found = yield from _find(pad, numbers[-1], newest)
        items = [(f"{n}. {pad.name(found[n][0])}", signed(found[n][1])) for n in numbers]
        earlier = [("Earlier entries", "")] * (numbers[-1] > 1)
        index = yield from menu("Past entries", items + earlier, 0, "Correct")
        if index is None:
            break
        if index == len(items):
            newest -= _AT_ONCE
            continue
        seat, old = found[numbers[index]]
        points = yield from pad.ask(seat, old, OK)
        if points is not None and points != old:
            return [CORRECT | numbers[index] << 5, entry(seat, points - old)]
    return None


def _find(pad: Screens, first: int, last: int) -> "Flow[dict[int, tuple[int, int]]]":
    """The seat and corrected points of some entries, read from the save."""
    found: dict[int, tuple[int, int]] = {}
    count = corrects = 0
    for at, stored in enumerate(pad.match.save.entries()):
        move = stored >> 2
        if not move & SCORE:
            corrects = move >> 5
            continue
        count += not corrects
        number, corrects = corrects or count, 0
        if first <= number <= last:
            seat, points = read_entry(move)
            found[number] = seat, points + found.get(number, (0, 0))[1]
        if at % 128 == 0:
            yield WORK
    return found
