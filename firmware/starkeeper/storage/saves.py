"""Opening and beginning saved games. Each mode of each game has a slot, a folder of its own."""

import os

from starkeeper import NAME_LENGTH, TYPE_CHECKING
from starkeeper.game import allows
from starkeeper.storage.documents import Documents, encode
from starkeeper.storage.files import Files
from starkeeper.storage.formats import numbers
from starkeeper.storage.save import Save
from starkeeper.storage.setup import SHAPES, Player, Setup

if TYPE_CHECKING:
    from starkeeper.storage.documents import Json


class Saves:
    def __init__(self, files: Files, documents: Documents, opened: dict[str, Save]) -> None:
        self._files = files
        self._documents = documents
        self._opened = opened  # so that one whose writes are waiting is not lost

    def open(self, slot: str) -> Save | None:
        """The saved game, if there is one. Its moves are not read yet."""
        files = self._files
        for name in list(self._opened):
            if name not in files.unsaved:
                del self._opened[name]
        if slot in self._opened:
            return self._opened[slot]
        setups = list(self._documents.read(slot + "/setup"))
        try:
            return self._opening(slot, parse_setup(setups[0]))
        except (IndexError, ValueError):
            if files.listing(slot):
                from starkeeper.storage.repair import give_up_slot

                give_up_slot(files, slot, bool(setups))
            return None

    def _opening(self, slot: str, setup: Setup) -> Save:
        save = self._opened[slot] = Save(self._files, self._documents, slot, setup)
        return save

    def begin(self, slot: str, setup: Setup) -> Save:
        """Start a new game. The old one stays whole until the new one is."""
        setup.id = 1 + max([0] + [numbers(file)[0] for file in self._files.listing(slot)])
        save = self._opening(slot, setup)
        self._files.unsaved.pop(slot + "/progress", None)
        self._files.unsaved.pop(slot + "/setup", None)
        save.begin(self._install)
        return save

    def _install(self, save: Save) -> None:
        self._documents.write(save.slot + "/setup", [encode(save.setup.as_json())] * 2)
        for file in self._files.listing(save.slot):
            if numbers(file)[0] not in (-1, save.setup.id):
                os.remove(self._files.path(save.slot + "/" + file))


def parse_setup(value: "Json") -> Setup:
    """Raise ValueError for what has not the form of a setup. Only its game can judge the rest."""
    try:
        setup = Setup(bool(value["table"]), [], dict(value["rules"].items()))
        setup.own_die = bool(value["own_die"])
        setup.hints = bool(value.get("hints", True))
        setup.stepwise, setup.guided = bool(value.get("stepwise")), bool(value.get("guided"))
        setup.marks = dict(value.get("marks", {}).items())
        setup.earlier_games, totals = value.get("match", (0, []))
        setup.totals = list(totals)
        setup.secret, setup.id = value["secret"], value["id"]
        is_sound = (
            allows(range(1 << 29), setup.id)
            and isinstance(setup.secret, str)
            and allows(range(SHAPES), setup.earlier_games)
            and len(totals) in (0, len(value["players"]))
            and isinstance(sum(totals), (int, float))
        )
        for name, shape, level in value["players"]:
            setup.players.append(Player(name, shape, level))
            is_sound &= isinstance(name + level, str) and 0 < len(name) <= NAME_LENGTH
            is_sound &= allows(range(SHAPES), shape)
    except (AttributeError, KeyError, TypeError):
        is_sound = False
    if not is_sound:
        raise ValueError("not a setup")
    return setup
