"""All that the dice offer besides rolling those at hand.

Each row's screen is seldom used, and together they would not fit. So each is a phase.
"""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.tools.dice import labels
from starkeeper.tools.dice.history import History
from starkeeper.tools.dice.labels import Choice
from starkeeper.tools.dice.roll import Roll
from starkeeper.ui import canvas
from starkeeper.ui.menu import action_menu, bind, confirm
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from starkeeper.ui.menu import Row


def run(context: Context, history: History, label: str, roll: Roll | None) -> "Flow[Choice | None]":
    """`label` is of the dice in use, and `roll` is their last, if it is known."""
    rows: list[Row[Choice]] = [
        (t("Change the dice"), lambda: _build(context, label)),
        (t("Presets"), lambda: _presets(context, label)),
        (t("Hold and roll again"), lambda: _hold(context)),
        (t("Last rolls"), lambda: _last_rolls(history)),
        (t("Histogram"), lambda: _histogram(history, label)),
        (t("Clear the history"), lambda: _clear(history)),
    ]
    if roll:
        rows.append((t("Every die of the roll"), bind(_every_die, roll)))
    rows = [(words, bind(phase, handler)) for words, handler in rows]
    return action_menu(canvas.fit(labels.title(label), 104), lambda: rows)


def _build(context: Context, label: str) -> "Flow[Choice]":
    from starkeeper.tools.dice.builder import Builder

    yield WORK
    dice = labels.expression_of(label)
    rolls = yield from Builder(context, dice).run()
    return Choice(label if str(dice) == labels.spelling_of(label) else str(dice), rolls)


def _presets(context: Context, label: str) -> "Flow[Choice | None]":
    from starkeeper.tools.dice.preset_menu import PresetMenu

    yield WORK
    return (yield from PresetMenu(context, labels.spelling_of(label)).run())


def _hold(context: Context) -> "Flow[None]":
    from starkeeper.tools.dice.five_dice import turn_after_turn

    return turn_after_turn(context)


def _last_rolls(history: History) -> "Flow[None]":
    from starkeeper.tools.dice.lists import last_rolls

    return last_rolls(history)


def _histogram(history: History, label: str) -> "Flow[None]":
    from starkeeper.tools.dice import histogram

    return histogram.run(history, label)


def _every_die(roll: Roll) -> "Flow[None]":
    from starkeeper.tools.dice.lists import every_die

    return every_die(roll)


def _clear(history: History) -> "Flow[None]":
    words = t("Forget all rolls so far? The dice and presets stay.")
    if (yield from confirm(t("Clear the history"), words, t("Clear it"))):
        history.clear()
