"""A game's front door: go on with the saved game, or start a new one."""

from starkeeper import Flow
from starkeeper.flow import WORK, load, visit
from starkeeper.games import about, package, title
from starkeeper.shell import tell_of_damage
from starkeeper.ui.menu import confirm, menu


def run(name: str) -> "Flow[bool]":
    """True means that there is a saved game to play."""
    save = yield from visit("storage.shelf", name)
    for number, _ in enumerate(save.entries() if save else ()):
        if number % 256 == 0:
            yield WORK
    yield from tell_of_damage()
    unfinished = bool(save and not save.finished)
    items = ["Continue"] * unfinished + ["New game", "How to play"]
    index: int | None = 0
    while True:
        index = yield from menu(title(name), items, index or 0)
        if index is None or items[index] == "Continue":
            return index is not None
        table = yield from _mode(name, bool(save.setup["table"]) if save else True)
        if table is None:
            continue
        if items[index] == "How to play":
            yield from visit("ui.guide", name, package(name, table))
            continue
        if unfinished and not (yield from _may_replace()):
            continue
        setup = yield from visit("ui.setup", name, table, save.setup if save else None)
        if setup:
            load("storage.shelf").begin(name, setup)
            return True


def _mode(name: str, table: bool) -> "Flow[bool | None]":
    game = about(name)
    if not (game and game[2]):
        return False
    index = yield from menu("Play where?", ("With the real game", "On this device"), 1 - table)
    return None if index is None else index == 0


def _may_replace() -> "Flow[bool]":
    return confirm(
        "New game", "The unfinished game will be lost when the new one starts.", "Replace it"
    )
