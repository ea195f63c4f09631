"""Judges a data folder, such as a backup, and changes nothing. The desktop and the page ask it."""

import json

from starkeeper.storage.files import CONTENTS, DAMAGED, DRAFT, ERASING, RESTORING, Files, is_slot
from starkeeper.storage.formats import FULL, good_rows, is_whole, numbers, parse_segment
from starkeeper.storage.ownership import holds_moves, is_ours, listed, texts_in
from starkeeper.storage.saves import parse_setup

# What is wrong with a file, as in "race/setup is missing".
MISSING = "missing"
BAD_BYTES = "damaged"
IN_THE_WAY = "in the way"  # it is not ours, and stands where ours must go
UNFINISHED = "left by an unfinished erase or restore"

_READ_AT_BOOT = (CONTENTS, "settings", "place")
_MOST_NAMED = 6


class Verdict:
    """A backup is whole if it has files of ours and no faults. Names start inside `root`."""

    def __init__(self, root: str) -> None:
        self._files = Files(root)
        self.ours: list[str] = []
        self.foreign: list[str] = []
        self.slots: list[str] = []  # those that hold a game
        self.faults: dict[str, str] = {}
        self._sort("")
        self._check_documents()
        for folder in sorted({name.rpartition("/")[0] for name in self.ours}):
            self._check_slot(folder)
        for name in self.foreign + self.ours:
            top = name.partition("/")[0]
            needs_a_folder = name == top and (is_slot(top) or top == DAMAGED)
            if needs_a_folder or (top in _READ_AT_BOOT and name not in self.ours):
                self.faults[name] = IN_THE_WAY
        for place in texts_in(self._files, "place"):
            if is_slot(place) and place not in self.slots:
                self.faults[place + "/setup"] = MISSING
        for mark in (ERASING, RESTORING):
            if mark in self.ours:
                self.faults[mark] = UNFINISHED

    def problems(self) -> str:
        """The first few faults, in words."""
        words = [f"data/{name} is {self.faults[name]}" for name in sorted(self.faults)]
        more = [f"and {len(words) - _MOST_NAMED} more"] * (len(words) > _MOST_NAMED)
        return "; ".join(words[:_MOST_NAMED] + more)

    def _sort(self, folder: str) -> None:
        for file in sorted(self._files.listing(folder)):
            name = folder + "/" + file if folder else file
            if self._files.is_folder(name):
                self._sort(name)
            elif "/" not in folder and is_ours(self._files, name):
                self.ours.append(name)
            else:
                self.foreign.append(name)

    def _check_documents(self) -> None:
        for name in self.ours:
            is_never_read = name.endswith((DRAFT, ".txt")) or name.startswith(DAMAGED + "/")
            is_segment = numbers(name.rpartition("/")[2])[0] >= 0
            if not (is_never_read or is_segment or is_whole(self._files.path(name))):
                self.faults[name] = BAD_BYTES
        for name in listed(self._files):
            if name not in self.ours:
                self.faults[name] = MISSING

    def _check_slot(self, slot: str) -> None:
        """As the box would resume it: the setup, then segments until one is not full."""
        setup = slot + "/setup"
        if setup not in self.ours:
            if holds_moves(self._files, slot):
                self.slots.append(slot)
                self.faults[setup] = MISSING
            return
        try:
            game_id = parse_setup(json.loads(next(good_rows(self._files.path(setup))))).id
        except (StopIteration, ValueError):
            if is_slot(slot):  # or else it is a tool's document of that name
                self.slots.append(slot)
                self.faults[setup] = BAD_BYTES
            return
        self.slots.append(slot)
        for index in range(256):
            name = f"{slot}/{game_id}.{index}"
            moves = parse_segment(self._files.head(name), game_id, index)[0]
            if moves is None:
                self.faults[name] = BAD_BYTES if self._files.exists(name) else MISSING
            if len(moves or b"") < FULL:
                return


def judge(root: str) -> str:
    """For the page, as JSON: which files are `ours` and `foreign`, and the `faults`."""
    verdict = Verdict(root)
    return json.dumps({"ours": verdict.ours, "foreign": verdict.foreign, "faults": verdict.faults})
