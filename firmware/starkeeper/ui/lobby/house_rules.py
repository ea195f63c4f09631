"""Setting a game's house rules."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import Exit
from starkeeper.game import Game
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.ui.menu import DONE, action_menu, at_once, bind

if TYPE_CHECKING:
    from starkeeper.game import HouseRule, RuleValues
    from starkeeper.ui.menu import Row

_LONGEST_LIST = const(16)


def _shown(value: int | str) -> str:
    return t(value) if isinstance(value, str) else str(value)


class HouseRules:
    def __init__(self, context: Context, game: type[Game], values: "RuleValues") -> None:
        """It changes `values` in place."""
        self._context = context
        self._game = game
        self._values = values
        offered = [rule for rule in game.HOUSE_RULES if rule[0] not in game.NEW_GAME_RULES]
        self._main = [rule for rule in offered if rule[0] in game.SETUP_RULES]
        self._others = [rule for rule in offered if rule not in self._main]

    def setup_rows(self) -> "list[Row[None]]":
        """A row for each rule that most tables set, and one for a menu of the others."""
        rows = [self._row(rule) for rule in self._main]
        if self._others:
            rows.append((t(self._game.RULES_TITLE), self._menu))
        return rows

    def _menu(self) -> "Flow[None]":
        def rows() -> "list[Row[Exit]]":
            done: Row[Exit] = (t("Done"), bind(at_once, DONE))
            return [self._row(rule) for rule in self._others] + [done]

        yield from action_menu(t(self._game.RULES_TITLE), rows)

    def _row(self, rule: "HouseRule") -> "Row[None]":
        key, label, _, _ = rule
        return (t(label), _shown(self._values[key])), bind(self._change, rule)

    def _change(self, rule: "HouseRule") -> "Flow[None]":
        from starkeeper.ui.pickers import ask_number, pick

        key, label, _, allowed = rule
        value = self._values[key]
        if isinstance(allowed, range) and len(allowed) > _LONGEST_LIST:
            number = yield from ask_number(
                self._context, t(label), int(value), allowed[0], allowed[-1]
            )
            self._values[key] = value if number is None else number
        else:
            self._values[key] = yield from pick(t(label), allowed, value, _shown)
