"""`starkeeper restore`."""

from argparse import Namespace
from itertools import count
from pathlib import Path

from host_sim import consent
from host_sim.backups import folders, on_board
from host_sim.backups.judging import DATA, Files, Verdict, is_within, judged
from host_sim.errors import complain, plain
from host_sim.install import games, link, ports
from host_sim.records import results, saves
from starkeeper.games import GAMES
from starkeeper.storage.files import CONTENTS, ERASING, LOG, RESTORING
from starkeeper.storage.settings import CONTROLLER

_SETTINGS = f"{DATA}/settings"


def run(arguments: Namespace) -> int:
    backup = judged(folders.read_backup(arguments.folder))
    if problems := backup.problems or _lost_results(arguments.folder, backup):
        situation = f"the backup is not whole ({problems})"
        consent.require(situation, "restore what there is", arguments.yes)
        complain(f"warning: {situation}")
    with link.connect(ports.find(arguments.port)) as board:
        present = on_board.fetch(board)
        held = judged(present)
        ours = _with_panel_of(held.ours, backup.ours)
        for mark in (ERASING, RESTORING):
            ours.pop(f"{DATA}/{mark}", None)
        if on_board.MARK in present:
            print("An earlier restore was cut off. Its copy has the saves from before it.")
        if lacking := _subjects(held.ours) - _subjects(ours):
            names = ", ".join(sorted(lacking))
            print(plain(f"The backup lacks what the board has under these names: {names}."))
        obstacles = {min(a, b, key=len) for a in held.foreign for b in ours if _clash(a, b)}
        replaces = obstacles or not held.ours.items() <= ours.items()
        if replaces:
            consent.require("the board has saves of its own", "replace them", arguments.yes)
        on_board.check_room(board, present, _wanted(present, held, backup, ours))
        if replaces:
            on_board.keep_copy(present, "saves")
        if obstacles:
            _make_way(board, obstacles)
            present = on_board.fetch(board)
        on_board.restore(board, present, _wanted(present, judged(present), backup, ours))
        has = [row[0] for row in (*GAMES, *games.listed(board))]
        board.set_clock()
        board.restart()
    print(f"Restored {len(ours)} files.")
    if missing := ", ".join(name for name in saves.other_games(backup.slots) if name not in has):
        print(plain(f"It needs games that the box lacks, for `starkeeper games --add`: {missing}."))
    return 0


def _lost_results(source: Path, backup: Verdict) -> str:
    """A backup of release 1 has no contents to tell, but a spreadsheet beside it may."""
    sheet = source / results.FILE
    if sheet.is_file() and f"{DATA}/results" not in backup.ours:
        with sheet.open("rb") as file:
            if results.is_ours(file.read(1000)):
                return f"{DATA}/results is missing"
    return ""


def _subjects(files: Files) -> set[str]:
    """What is at the top of data/, but for the bookkeeping."""
    tops = {path.split("/")[1].removesuffix(LOG) for path in files}
    return {top for top in tops if "." not in top} - {CONTENTS, ERASING, RESTORING, "place"}


def _clash(path: str, other: str) -> bool:
    return is_within(path, other) or is_within(other, path)


def _wanted(present: Files, held: Verdict, backup: Verdict, ours: Files) -> dict[str, bytes]:
    """Another program's file comes back from the backup only if the board has none of its name."""
    absent = {
        path: content
        for path, content in backup.foreign.items()
        if not any(_clash(path, other) for other in (*present, *ours))
    }
    return {**absent, **held.foreign, **ours}


def _make_way(board: link.Board, obstacles: set[str]) -> None:
    for path in sorted(obstacles):
        spare = next(name for n in count(1) if not board.sizes(name := f"{path}.{n}.bak"))
        board.rename(path, spare)
        print(plain(f"The board's {path} is not Starkeeper's, and is now {spare}."))


def _with_panel_of(held: Files, backup: Files) -> dict[str, bytes]:
    """The type of panel belongs to the box. Another box's could leave it dark."""
    with saves.opened({_SETTINGS: held[_SETTINGS]} if _SETTINGS in held else {}) as store:
        controller = store.settings.text(CONTROLLER)
    with saves.opened({_SETTINGS: backup[_SETTINGS]} if _SETTINGS in backup else {}) as store:
        if store.settings.text(CONTROLLER) == controller:
            return dict(backup)
        store.settings.set_text(CONTROLLER, controller)
        print("The board keeps its own type of panel, which differs from the backup's.")
        return {**backup, _SETTINGS: Path(store.files.path("settings")).read_bytes()}
