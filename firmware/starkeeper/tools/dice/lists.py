"""The last rolls, and every die of a roll that had too many for its screen."""

from starkeeper import Flow, const
from starkeeper.flow import WORK
from starkeeper.language import t
from starkeeper.tools.dice import labels
from starkeeper.tools.dice.expression import total_words
from starkeeper.tools.dice.history import History
from starkeeper.tools.dice.roll import Roll
from starkeeper.ui import canvas
from starkeeper.ui.long_menu import Items
from starkeeper.ui.menu import menu

_LISTED = const(30)
_WIDTH = const(114)  # of a row, less a gap between a label and its value


def last_rolls(history: History) -> "Flow[None]":
    last: list[tuple[str, int]] = []
    for rolls in history.rolls():
        last = (last + rolls)[-_LISTED:]
        yield WORK

    def item(index: int) -> tuple[str, str]:
        label, total = last[-1 - index]
        words = total_words(labels.spelling_of(label), total)
        return canvas.fit(labels.title(label), _WIDTH - canvas.width_of(words)), words

    yield from menu(
        t("Last rolls"), Items(len(last), item) if last else [t("None yet")], 0, t("Done")
    )


def every_die(roll: Roll) -> "Flow[None]":
    lines = []
    for term, dice in zip(roll.expression.terms, roll.spelled()):
        heading = labels.dice_words(str(term).lstrip("+")) + ":"
        lines.append(canvas.fit(heading, _WIDTH))
        for words in dice:
            if canvas.width_of(lines[-1] + "  " + words) > _WIDTH:
                lines.append(words)
                yield WORK
            else:
                lines[-1] += "  " + words
    yield from menu(t("Every die"), lines, 0, t("Done"))
