"""Typing a number, or picking a usual one. After each digit the cursor is back on the tick."""

from starkeeper import Flow, const
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.language import in_figures, mark, t
from starkeeper.tools.scorepad.moves import COUNTER, FROM, ROW, is_entry, read_entry
from starkeeper.tools.scorepad.question import Question
from starkeeper.ui import canvas

_HALF, _SIGN, _TICK, _ERASE = ".5", "-", "\x1f", "\x19"
_KEYS = [_HALF] + list(_SIGN + "67890" + _TICK + "12345" + _ERASE)
_ACTIONS = {
    _HALF: mark("Half a point"),
    _SIGN: mark("Plus or minus"),
    _TICK: mark("Write down"),
    _ERASE: mark("Erase"),
}

_USUAL = const(6)
_DARTS = [26, 45, 60, 100, 140, 180]
_ROUND = [10, 20, 50, 100, 25, 5]
_RECENT = const(24)  # moves


def _usual(question: Question) -> list[int]:
    """The sizes of the latest entries that would take long to count, then round numbers."""
    game, saved = question.play.game, question.play.saved
    if game.exact and question.sign < 0:
        return _DARTS
    recent = saved.save.stored_moves(max(0, saved.count - _RECENT))
    sizes = [abs(read_entry(stored >> 2)[1]) for stored in recent if is_entry(stored >> 2)]
    found: list[int] = []
    for size in sizes[::-1] + _ROUND:
        if 5 <= size < 10000 and not size % 1 and size not in found:
            found.append(int(size))
    return sorted(found[:_USUAL])


def type_in(question: Question) -> "Flow[float | None]":
    keys = _KEYS[not question.halves :]
    usual = _usual(question)
    places = [(122 - 9 * at, 35) for at in range(len(keys))][::-1]
    places += [(11 + 21 * at, 46) for at in range(_USUAL)]
    question.heading()
    for text, (x, y) in zip(keys + [str(size) for size in usual], places):
        canvas.text(in_figures(text), x, y, align=canvas.CENTRE)
    cursor = home = keys.index(_TICK)
    # A life that is typed is lost, though the arrows count it both ways.
    is_life = question.play.game.knockout and question.aim & 31 not in (COUNTER, FROM, ROW)
    sign = question.play.game.direction if is_life else question.sign
    whole, half = 0, False
    kept = question.old  # until something is typed, so that OK alone corrects nothing away
    shown = None
    while True:
        is_usual = cursor >= len(keys)
        typed = _TICK if is_usual else keys[cursor]
        points = sign * (usual[cursor - len(keys)] if is_usual else whole + 0.5 if half else whole)
        if kept and not is_usual:
            points = kept
        fault = question.fault(points)
        state = (points, sign, fault or t(_ACTIONS.get(typed, mark("Type it"))))
        if state != shown:
            shown = state
            canvas.clear(0, 18, 128, 14)
            canvas.headline(question.sum(points, sign), 18)
            canvas.footer(state[2], "BACK")
        x, y = places[cursor]
        canvas.frame.fill_rect(x - 4, y + 7, 8, 2, 1)
        key = yield WAIT
        canvas.clear(x - 4, y + 7, 8, 2)
        if key == BACK:
            return None
        if key.vertical:
            cursor = home if is_usual else len(keys) + _USUAL // 2
        elif key != OK:
            cursor = (cursor + key.step) % len(places)
        elif typed == _TICK:
            if not fault:
                return points
        elif typed == _ERASE:
            whole, half, kept = whole if half else whole // 10, False, 0
        else:
            sign = -sign if typed == _SIGN else sign
            half = half != (typed == _HALF)
            if typed.isdigit() and whole < 10000:
                whole = whole * 10 + int(typed)
            cursor, kept = home, 0
