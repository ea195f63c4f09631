"""The data folder: writes that wait out a failing flash, and files that cannot be read."""

import os

from starkeeper import TYPE_CHECKING, const
from starkeeper.games import GAMES

if TYPE_CHECKING:
    from collections.abc import Callable

CONTENTS = "contents"  # names the documents outside slots and logs, so that a loss is noticed
DAMAGED = "damaged"
ERASING = "starkeeper-erasing"  # once this is written, all data counts as erased
RESTORING = "starkeeper-restoring"  # while this is there, the saves may be old, new or missing
DRAFT = ".new"  # ends the name of a file that is being written
SCRATCH = ".starkeeper-scratch"  # ends the name of a folder beside the root, which no boot keeps
LOG = "-log"  # ends the name of a folder whose documents have an index of their own
REPORT_MARK = b"Starkeeper "

_IS_FOLDER = const(0x4000)


def is_slot(name: str) -> bool:
    """Whether this is the name of a folder for a saved game."""
    app, _, mode = name.partition("-")
    return app == "scorepad" or (mode in ("", "table") and app in [game[0] for game in GAMES])


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0


class Files:
    def __init__(self, root: str) -> None:
        self._root = root
        self.unsaved: dict[str, Callable[[], None]] = {}  # writes that the flash has refused
        self.damaged: list[str] = []  # files and slots that the players have yet to be told about
        self._repairs: list[Callable[[], None]] = []  # to be done, in order, before any write
        # littlefs finishes a rename that lost power only at the next change, and until then hides
        # a neighbouring file. Removing a name that is not there counts as a change.
        try:
            os.remove(root + ".none")
        except OSError:
            pass

    def path(self, name: str) -> str:
        return self._root + "/" + name if name else self._root

    def listing(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.path(folder))
        except OSError:
            return []

    def exists(self, name: str) -> bool:
        return bool(_mode(self.path(name)))

    def is_folder(self, name: str) -> bool:
        return bool(_mode(self.path(name)) & _IS_FOLDER)

    def has_scratch(self) -> bool:
        return bool(_mode(self._root + SCRATCH))

    def head(self, name: str) -> bytes:
        """A file's first bytes, which are all of a segment's. Empty if it cannot be read."""
        try:
            with open(self.path(name), "rb") as file:
                data: bytes = file.read(128)
        except OSError:
            return b""
        return data

    def make_folder(self, folder: str) -> None:
        for name in ("", folder):
            if not self.is_folder(name):
                self._make_way(name)
                os.mkdir(self.path(name))

    def _make_way(self, name: str) -> None:
        """Another program's file that stands where ours must go is kept as NAME.1.bak."""
        if self.exists(name):
            path, number = self.path(name), 1
            while _mode(f"{path}.{number}.bak"):
                number += 1
            os.rename(path, f"{path}.{number}.bak")

    def commit(self, name: str, write: "Callable[[], None]") -> None:
        """Call `write` now, and again later for as long as it raises OSError."""
        self.unsaved[name] = write
        self.retry()

    def is_up_to_date(self) -> bool:
        """Whether no write or repair is waiting."""
        return not (self.unsaved or self._repairs)

    def repair(self, step: "Callable[[], None]") -> None:
        """Like `commit`, but nothing else is written until this step has worked."""
        self._repairs.append(step)
        self.retry()

    def retry(self) -> None:
        try:
            while self._repairs:
                self._repairs[0]()
                self._repairs.pop(0)
        except OSError:
            return
        for name in sorted(self.unsaved):
            try:
                self.unsaved[name]()
            except OSError:
                continue
            del self.unsaved[name]

    def store_text(self, name: str, text: str) -> None:
        """Keep a report for people to read. It must start with REPORT_MARK."""

        def write() -> None:
            self.make_folder("")
            if (old := self.head(name)) and not old.startswith(REPORT_MARK):
                self._make_way(name)
            with open(self.path(name), "w") as file:
                file.write(text)

        self.commit(name, write)

    def report(self, name: str) -> None:
        subject = name.split("/")[0]
        if subject not in self.damaged:
            self.damaged.append(subject)
