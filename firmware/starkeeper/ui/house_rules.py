"""Setting a game's house rules."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.game import Game
from starkeeper.ui.menu import menu
from starkeeper.ui.pickers import ask_number, pick

if TYPE_CHECKING:
    from typing import Any

_LONGEST_LIST = const(16)


def run(game: type[Game], rules: "dict[str, Any]", title: str) -> "Flow[None]":
    index: int | None = 0
    while True:
        rows: list[Any] = [(label, str(rules[key])) for key, label, _, _ in game.HOUSE_RULES]
        index = yield from menu(title, rows + ["Done"], index or 0)
        if index is None or index == len(rows):
            return
        key, label, _, values = game.HOUSE_RULES[index]
        if isinstance(values, range) and len(values) > _LONGEST_LIST:
            number = yield from ask_number(label, rules[key], values[0], values[-1])
            rules[key] = rules[key] if number is None else number
        else:
            rules[key] = yield from pick(label, values, rules[key])
