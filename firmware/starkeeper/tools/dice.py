"""Dice for any game."""

from starkeeper import Flow, box, const
from starkeeper.flow import BACK, OK, WAIT, step, visit
from starkeeper.storage import settings
from starkeeper.tools import throws
from starkeeper.ui import canvas, die
from starkeeper.ui.art import LARGE
from starkeeper.ui.huge_art import HUGE
from starkeeper.ui.secret import new_secret

_KEPT = const(10)
_SINGLES_X = const(77)


def run() -> "Flow[None]":
    setup = _remembered()
    thrown: list[int] = []
    while True:
        kind, count, modifier = setup
        canvas.header(throws.title(kind, count, modifier))
        canvas.text("\x19 Last rolls", 0, 49)
        canvas.text("Change \x18", 128, 49, align=canvas.RIGHT_END)
        canvas.footer("Roll", "BACK")
        _draw(kind, thrown, throws.total(kind, thrown, modifier) if thrown else "")
        while (key := (yield WAIT)) == OK:
            thrown = throws.throw(kind, count, new_secret())
            total = throws.total(kind, thrown, modifier)
            box.rolls.insert(0, throws.title(kind, count, modifier) + "=" + total)
            del box.rolls[_KEPT:]
            yield from _tumble(kind, len(thrown))
            _draw(kind, thrown, total)
        if key == BACK:
            return
        changed = yield from visit("tools.dice_menus", setup if step(key) > 0 else None)
        if changed and changed != setup:
            setup, thrown = changed, []
            settings.change("dice", ",".join(map(str, setup)))


def _remembered() -> list[int]:
    try:
        kind, count, modifier = map(int, settings.values["dice"].split(","))
    except ValueError:
        return [throws.D6, 1, 0]
    return [kind % (throws.TAXI + 1), max(1, min(10, count)), max(-99, min(99, modifier))]


def _tumble(kind: int, count: int) -> "Flow[None]":
    faces = throws.faces(kind)
    for turn in range(5):
        _draw(kind, [faces[(turn + at) * 5 % len(faces)] for at in range(count)], "")
        if (yield 40 + turn * 15):
            return


def _draw(kind: int, thrown: list[int], total: str) -> None:
    canvas.clear(0, 9, 128, 39)
    if not thrown:
        die.draw(0, 56, 21)
    if total.isalpha():
        canvas.text(total, 38, 22, LARGE, canvas.CENTRE)
    else:
        canvas.text(total, 38, 17, HUGE, canvas.CENTRE)
    has_pips = kind == throws.D6 or kind >= throws.RACE
    many = len(thrown) > 6
    across, wide, high = (3, 17, 9) if not has_pips else (4, 13, 13) if many else (3, 17, 17)
    top = 29 - ((len(thrown) - 1) // across + 1) * high // 2
    for at, face in enumerate(thrown):
        x = _SINGLES_X + at % across * wide + max(0, across - len(thrown)) * wide // 2
        y = top + at // across * high
        if has_pips:
            die.draw(face, x, y, 2 if many else 3)
        else:
            canvas.text(str(face) if kind else "TH"[face], x + 8, y + 1, align=canvas.CENTRE)
