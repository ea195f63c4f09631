"""Files that are written rarely: rows of JSON, each line with its own checksum and version."""

import json
import os
from binascii import crc32

from starkeeper import TYPE_CHECKING, const
from starkeeper.storage import files

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

_VERSION = b"1 "
_END = b"end"  # the last row, so that a file cut between lines is noticed
_LONGEST_LINE = const(1024)


def encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _line(row: bytes) -> bytes:
    return f"{crc32(_VERSION + row):08x} ".encode() + _VERSION + row + b"\n"


def _scan(name: str) -> "Iterator[bytes | None]":
    """Each line's row, or None for a line that is damaged or from a newer format."""
    with open(files.ROOT + name, "rb") as file:
        # In pieces, since readline allocates its whole limit at once.
        while line := file.readline(128):
            while line[-1] != 10 and len(line) < _LONGEST_LINE and (more := file.readline(128)):
                line += more
            row = line[9 + len(_VERSION) : -1]
            yield row if line == _line(row) else None


def rows(name: str) -> "Iterator[bytes]":
    """The good rows of a file, one at a time. Call `check` first."""
    try:
        for row in _scan(name):
            if row and row != _END:
                yield row
    except OSError:
        return


def write(name: str, new_rows: "Iterable[bytes]") -> None:
    """Replace a file in one step, or raise OSError and leave it as it was."""
    files.make_folder(name.rpartition("/")[0])
    draft = files.ROOT + name + ".new"
    with open(draft, "wb") as file:
        for row in new_rows:
            file.write(_line(row))
        file.write(_line(_END))
    os.rename(draft, files.ROOT + name)


def check(name: str) -> None:
    """If a file is damaged, set it aside and keep its good rows."""
    if name in files.unsaved or not files.exists(name):
        return
    row = None
    try:
        for row in _scan(name):
            if row is None:
                break
    except OSError:
        row = None
    if row != _END:
        good = list(rows(name))
        files.report(name)
        files.set_aside(name)
        files.keep(name, write, good)


def read(name: str) -> "Iterator[Any]":
    check(name)
    waiting = files.waiting(name)
    for row in rows(name) if waiting is None else waiting:
        try:
            yield json.loads(row)
        except ValueError:
            reject(name)


def reject(name: str) -> None:
    """Give up a file whose checksums hold but whose content makes no sense."""
    files.report(name)
    files.set_aside(name)


def store(name: str, values: "Iterable[object]") -> None:
    files.keep(name, write, [encode(value) for value in values])
