"""Asks the firmware's own storage code what a device's files are."""

import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from starkeeper.storage import judge
from starkeeper.storage.files import CONTENTS, LOG
from starkeeper.storage.results import INBOX, INDEX

DATA = "data"
_LONGEST_PATH = 200
LITTER = r"(.*/)?(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)"  # left by file managers
_LAST = [f"{DATA}/{name}" for name in (INDEX, INBOX, CONTENTS)]

Files = Mapping[str, bytes]  # by path, from data/ on


@dataclass(frozen=True)
class Verdict:
    ours: dict[str, bytes]
    foreign: dict[str, bytes]
    slots: list[str]  # those that hold a game
    problems: str  # what is missing, damaged or in the way, if anything


def is_portable(path: str) -> bool:
    """Whether a path from a board or a zip stays inside its folder, on any system."""
    is_odd = re.search(r"[\\:\0]", path) or {"", ".", ".."} & set(path.split("/"))
    return not is_odd and len(path) <= _LONGEST_PATH


def without_litter(files: Files) -> dict[str, bytes]:
    return {path: files[path] for path in files if not re.fullmatch(LITTER, path)}


def is_within(path: str, other: str) -> bool:
    return f"{path}/".startswith(f"{other}/")


def in_order_of_writing(before: Files, after: Files) -> list[str]:
    """The files that differ. A log precedes its index, and each of _LAST those that count on it."""

    def rank(path: str) -> tuple[int, bool]:
        return _LAST.index(path) if path in _LAST else -1, f"{LOG}/" not in path

    return sorted((path for path in after if after[path] != before.get(path)), key=rank)


def judged(files: Files) -> Verdict:
    with tempfile.TemporaryDirectory() as scratch:
        for path in filter(is_portable, files):
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(files[path])
        verdict = judge.Verdict(Path(scratch, DATA).as_posix())
    ours = {path: files[path] for name in verdict.ours if (path := f"{DATA}/{name}") in files}
    foreign = {path: content for path, content in files.items() if path not in ours}
    return Verdict(ours, foreign, verdict.slots, verdict.problems())
