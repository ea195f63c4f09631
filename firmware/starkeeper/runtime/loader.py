"""The one place where modules are named by string."""

import sys

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import ModuleType

    from starkeeper.chance import Stream
    from starkeeper.game import Game
    from starkeeper.notation import Notation
    from starkeeper.runtime import Context


def load(name: str) -> "ModuleType":
    name = "starkeeper." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def run_tool(name: str, context: "Context") -> "Flow[None]":
    run = load(f"tools.{name}.app").run
    yield WORK
    yield from run(context)


class Mode:
    """One way to play a game: a package with the modules that these methods load."""

    saved_game: "Callable[..., object] | None" = None  # makes its subclass of `SavedGame`

    def __init__(self, name: str, title: str, package: str, table: bool = False) -> None:
        self.name = name  # of the game, in records
        self.listed_as = name  # in results
        self.title = title
        self.table = table
        self.slot = name + "-table" if table else name
        self._package = package

    def rules(self) -> "type[Game]":
        rules: type[Game] = load(self._package + ".rules").Rules
        return rules

    def notation(self) -> "Notation":
        notation: Notation = load(self._package + ".notation").NOTATION
        return notation

    def screens(self) -> type:
        """Its subclass of `Play`, which is of a higher layer."""
        screens: type = load(self._package + ".screens").Screens
        return screens

    def guide(self) -> "Sequence[str]":
        pages: Sequence[str] = load(self._package + ".guide").PAGES
        return pages

    def think(self, game: "Game", level: str, stream: "Stream") -> "Flow[int]":
        """The move of a bot at this level, which sees only what the seat to move was shown."""
        yield WORK
        run = load(self._package + ".bot").run
        yield WORK
        move: int = yield from run(game.view(game.turn), level, stream)
        return move

    def reason(self, game: "Game", move: int) -> str:
        """Why the strongest bot makes that move, if it can say."""
        reason = getattr(load(self._package + ".bot"), "reason", None)
        return str(reason(game.view(game.turn), move)) if reason else ""
