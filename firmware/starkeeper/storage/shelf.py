"""Each game's one saved game: finding it, checking its setup, and replacing it."""

import os

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK, load
from starkeeper.game import NAME_LENGTH, Illegal, allows
from starkeeper.games import about, package
from starkeeper.storage import document, files
from starkeeper.storage.save import Save, numbers

if TYPE_CHECKING:
    from typing import Any

_SHAPES = const(8)


def run(name: str) -> "Flow[Save | None]":
    """The saved game, if there is one. Its moves are not read yet."""
    waiting: Save | None = files.waiting(name)
    if waiting:
        return waiting
    setups = list(document.read(name + "/setup"))
    yield WORK
    if setups and _is_sound(name, setups[0]):
        return Save(name, setups[0])
    found = files.listing(name)
    # A lone first segment is what a power cut leaves while the first game is being created.
    if setups or any(_holds_moves(name, file) for file in found):
        files.report(name)
        for file in found:
            files.set_aside(name + "/" + file)
    return None


def _holds_moves(name: str, file: str) -> bool:
    game_id, index = numbers(file)
    return bool(game_id and (index or Save(name, {"id": game_id}).read(0)[0]))


def _is_sound(name: str, setup: "Any") -> bool:
    try:
        game = about(name)
        if not game or setup["table"] not in (False, game[2]) or setup["own_die"] not in (0, 1):
            return False
        rules = load(package(name, setup["table"]) + ".rules").Rules
        allowed = {rule[0]: rule[3] for rule in rules.HOUSE_RULES}
        sound = (
            isinstance(setup["id"], int)
            and 0 < setup["id"] < 1 << 30
            and isinstance(setup["secret"], str)
            and len(setup["players"]) in rules.PLAYERS
            and all(_is_player(player, rules.LEVELS) for player in setup["players"])
            and all(allows(allowed[key], value) for key, value in setup["rules"].items())
        )
        return bool(sound and rules(len(setup["players"]), setup["rules"]))
    except (AttributeError, Illegal, KeyError, TypeError, ValueError):
        return False


def _is_player(player: "Any", levels: tuple[str, ...]) -> bool:
    name, shape, level = player
    return (
        isinstance(name, str)
        and 0 < len(name) <= NAME_LENGTH
        and allows(range(_SHAPES), shape)
        and (level == "" or level in levels)
    )


def begin(name: str, setup: "dict[str, Any]") -> Save:
    """Start a new game. The old one stays whole until the new one is."""
    used = [numbers(file)[0] for file in files.listing(name)]
    setup["id"] = max(used + [0]) + 1
    save = Save(name, setup)
    save.begin(_replace)
    return save


def _replace(save: Save) -> None:
    # Twice, since a game cannot be played on without it.
    document.write(save.name + "/setup", [document.encode(save.setup)] * 2)
    for file in files.listing(save.name):
        if numbers(file)[0] not in (0, save.setup["id"]):
            os.remove(files.ROOT + save.name + "/" + file)
