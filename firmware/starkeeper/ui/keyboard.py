"""Typing a name with the buttons."""

from starkeeper import NAME_LENGTH, TYPE_CHECKING, Flow
from starkeeper.flow import BACK, WAIT
from starkeeper.language import mark, t
from starkeeper.letters import in_case
from starkeeper.ui import ABOVE, BEFORE, BELOW, CURSOR, canvas
from starkeeper.ui.art import LARGE, SMALL
from starkeeper.ui.key_groups import (
    CARET_WIDTH,
    CARET_Y,
    CASE,
    DONE,
    ERASE,
    KEYS,
    PENCIL,
    SPACE,
    first_groups,
    spread,
)

if TYPE_CHECKING:
    from starkeeper.runtime import Context
    from starkeeper.ui.key_groups import Group

_WORDS = {ERASE: mark("Erase"), DONE: mark("Done"), SPACE: mark("Space")}


def type_name(
    context: "Context", title: str, name: str = "", most: int = NAME_LENGTH
) -> "Flow[str]":
    """Return what was typed, which may be nothing. Going back keeps it, as Done does."""
    while True:
        typed = yield from _choose(context, title, name, len(name) >= most)
        if typed == DONE:
            return name.strip()
        if typed == ERASE:
            name = name[:-1]
        elif typed == CASE:
            last = name[-1:]
            name = name[:-1] + in_case(last, upper=last != in_case(last, upper=True))
        elif typed >= "\x80":  # a variant of the last letter
            name = name[:-1] + typed
        elif typed != SPACE or name[-1:].strip():
            name = (name + typed.replace(SPACE, " "))[:most]


def _choose(context: "Context", title: str, name: str, is_full: bool) -> "Flow[str]":
    """Narrow the groups down to one character. Back from within a group returns none."""
    keys = KEYS[context.buttons.has_arrows]
    first = groups = first_groups(name, context.buttons.has_arrows)
    note = t("Full") + " " + PENCIL if is_full else PENCIL
    canvas.header(canvas.fit(title, 120 - canvas.width_of(note)), note)
    while canvas.width_of(name) > 119:  # a long one shows its end
        name = name[1:]
    font = LARGE if canvas.width_of(name, LARGE) <= 119 else SMALL
    end = canvas.text(name, 1, 17 - font[1] // 2 + canvas.is_accented(name), font)
    if not name:
        canvas.text(t("Press towards a letter"), 64, 13, align=canvas.CENTRE)
    if not is_full:
        canvas.frame.hline(end + 2, CARET_Y, CARET_WIDTH, 1)
    while True:
        _draw([_label(group) for group in groups], groups is first)
        key = yield WAIT
        if key == BACK:
            return DONE if groups is first else ""
        chosen = groups[keys.index(key)]
        if not chosen or (key.step and context.buttons.repeats):  # a slow finger types no more
            continue
        if isinstance(chosen, str) and len(chosen) == 1:
            return chosen
        groups = spread(chosen, len(keys))


def _label(group: "Group") -> str:
    if not isinstance(group, str):
        return t("Erase, done...") if DONE in group else t("Accents, 0-9...")
    if group in _WORDS:
        return t(_WORDS[group])
    return canvas.fit(group.replace(" ", "").replace(CASE, "a/A ").strip(), 116)


def _pair(first: str, second: str) -> str:
    """A label and its arrow, unless there is no label."""
    # An f-string would make three strings, and MicroPython searches all its names for each.
    return first and second and " ".join((first, second))


def _draw(labels: list[str], is_first: bool) -> None:
    canvas.clear(0, 26, 128, 30)
    middle = len(labels) // 2
    left, ok, right = labels[middle - 1 : middle + 2]
    top = 26 + canvas.is_accented(labels[0])  # its accents stay within what is cleared
    if middle == 2:
        canvas.text(_pair(ABOVE, labels[0]), 64, top, align=canvas.CENTRE)
        canvas.text(_pair(BELOW, labels[4]), 64, 48, align=canvas.CENTRE)
    # The groups of three buttons are too long for one line.
    left_y, right_y = (37, 37) if middle == 2 else (top, 48)
    canvas.text(_pair(BEFORE, left), 0, left_y)
    canvas.text(_pair(right, CURSOR), 128, right_y, align=canvas.RIGHT_END)
    if ok:
        face = "OK" if is_first else ok
        width = canvas.width_of(face)
        canvas.frame.fill_rect(61 - width // 2, 35, width + 6, 11, 1)
        canvas.text(face, 64, 37, align=canvas.CENTRE, ink=0)
    canvas.footer(ok, mark("DONE") if is_first else mark("ABC"))
