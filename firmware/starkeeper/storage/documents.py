"""Files that are written rarely: rows of JSON, each line with its own checksum and version."""

import json
import os
import sys

from starkeeper import TYPE_CHECKING
from starkeeper.storage.files import CONTENTS, DRAFT, LOG, Files, is_slot
from starkeeper.storage.formats import END, LONGEST_ROW, as_line, good_rows, is_whole

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    Json = Any

# MicroPython always writes UTF-8. CPython must too, or the same row would be longer there.
_AS_UTF8: "Json" = {"ensure_ascii": False} if sys.implementation.name == "cpython" else {}


def encode(value: object) -> bytes:
    row = json.dumps(value, separators=(",", ":"), **_AS_UTF8).encode()
    if len(row) > LONGEST_ROW:
        raise ValueError(f"a row of a document is at most {LONGEST_ROW} bytes")
    return row


class Documents:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._unsaved: dict[str, list[bytes]] = {}
        self._contents: list[str] = []
        self._contents = [str(name) for name in self.read(CONTENTS)]

    def read(self, name: str) -> "Iterator[Json]":
        """A document's values, or none if there is no such document."""
        self.check(name)
        for row in self.rows(name):
            try:
                yield json.loads(row)
            except ValueError:
                continue  # its checksum holds, so it is no damage, and stays as it is

    def store(self, name: str, values: "Iterable[object]") -> None:
        """Replace a document, now or as soon as the flash allows."""
        self.store_rows(name, [encode(value) for value in values])

    def store_rows(self, name: str, rows: list[bytes]) -> None:
        def write() -> None:
            for other in self._files.unsaved:
                if other.startswith(name + LOG):
                    raise OSError  # an index waits for the files that it names
            self.write(name, rows)
            del self._unsaved[name]

        self._unsaved[name] = rows
        self._files.commit(name, write)

    def rewrite(self, name: str, rows: "Callable[[], Iterable[bytes]]") -> None:
        """Like `store_rows`, but the rows are all in memory only if the flash refuses them."""
        if self._files.is_up_to_date():
            try:
                self.write(name, rows())
                return
            except OSError:
                pass
        self.store_rows(name, list(rows()))

    def rows(self, name: str) -> "Iterator[bytes]":
        """The good rows, one at a time and not yet parsed. Call `check` first."""
        if name in self._files.unsaved:
            return iter(self._unsaved[name])
        return good_rows(self._files.path(name))

    def write(self, name: str, rows: "Iterable[bytes]") -> None:
        """Replace a file in one step, or raise OSError and leave it as it was."""
        self._files.make_folder(name.rpartition("/")[0])
        path = self._files.path(name)
        with open(path + DRAFT, "wb") as file:
            for row in rows:
                file.write(as_line(row))
            file.write(as_line(END))
        os.rename(path + DRAFT, path)
        self._list(name)

    def remove(self, name: str) -> None:
        """Remove a document if there is one, or raise OSError."""
        if name in self._contents:
            self._write_contents([listed for listed in self._contents if listed != name])
        if self._files.exists(name):
            os.remove(self._files.path(name))
        self._files.unsaved.pop(name, None)

    def check(self, name: str) -> None:
        """If a file is missing or damaged, report it, set it aside and keep its good rows."""
        files = self._files
        if name in files.unsaved:
            return
        if not files.exists(name):
            if name in self._contents:
                files.report(name)
                self.store_rows(name, [])
            return
        is_readable = True
        try:
            if is_whole(files.path(name)):
                self._list(name)
                return
        except OSError:
            is_readable = False
        from starkeeper.storage.repair import rescue_rows

        self.store_rows(name, rescue_rows(files, name, is_readable))

    def _list(self, name: str) -> None:
        folder = name.rpartition("/")[0]
        if name in self._contents or name == CONTENTS or folder.endswith(LOG) or is_slot(folder):
            return
        try:
            self._write_contents(self._contents + [name])
        except OSError:
            return  # it is listed when it is next read or written

    def _write_contents(self, names: list[str]) -> None:
        self.write(CONTENTS, (encode(name) for name in names))
        self._contents = names
