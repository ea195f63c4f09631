"""One game on flash: its setup, and its list of moves in segments.

littlefs rewrites a file of up to 128 bytes without erasing a block, and never tears it. The
list ends at the first segment that is not full, so each change is committed by one write.
"""

import os
from binascii import crc32

from starkeeper import TYPE_CHECKING, const
from starkeeper.storage import files

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_VERSION = const(1)
_HEAD = const(7)  # version, game id (4), index, length
_ENTRIES = const(39)
_FULL = const(117)  # three bytes an entry
_FINISHED = const(128)  # a flag in the last segment's length byte


class Save:
    def __init__(self, name: str, setup: "dict[str, Any]") -> None:
        self.name = name
        self.setup = setup
        self.count = 0
        self.finished = False
        self._held: dict[int, bytes] = {}  # the last segment, and any that are not written yet
        self._commit: Callable[[Save], None] | None = None
        self._has_litter = True  # segments past the last one may still be on flash

    def begin(self, commit: "Callable[[Save], None]") -> None:
        """Start with no moves. Once the list is on flash, `commit` makes it the folder's game."""
        self._commit = commit
        self._held[0] = b""
        files.keep(self.name, _write, self)

    def entries(self, start: int = 0, end: int | None = None) -> "Iterator[int]":
        """Part of the list. The first time through also finds its end: `count` and `finished`."""
        end = 256 * _ENTRIES if end is None else end
        index = start // _ENTRIES
        while True:
            segment = self._segment(index) if self._held else self._discover(index)
            first = index * _ENTRIES
            for at in range(max(0, start - first) * 3, min(len(segment), (end - first) * 3), 3):
                yield segment[at] << 16 | segment[at + 1] << 8 | segment[at + 2]
            if len(segment) < _FULL or end <= first + _ENTRIES:
                return
            index += 1

    def _discover(self, index: int) -> bytes:
        segment, self.finished = self.read(index)
        self.count = index * _ENTRIES + len(segment or b"") // 3
        if segment is None or len(segment) < _FULL:
            self._held[index] = segment or b""
        if segment is None:
            self.give_up_from(self.count)
        return segment or b""

    def extend(self, entries: list[int], finished: bool) -> None:
        for entry in entries:
            self._held[self.count // _ENTRIES] += entry.to_bytes(3, "big")
            self.count += 1
            if self.count % _ENTRIES == 0:
                self._held[self.count // _ENTRIES] = b""
        self.finished = finished
        files.keep(self.name, _write, self)

    def truncate(self, count: int) -> None:
        self._cut(count)
        files.keep(self.name, _write, self)

    def give_up_from(self, count: int) -> None:
        """Keep the moves before a fault, and set the files from there on aside."""
        self._cut(count)
        files.report(self.name)
        for file in files.listing(self.name):
            game_id, index = numbers(file)
            if game_id == self.setup["id"] and index >= count // _ENTRIES:
                files.set_aside(self._file(index))
        files.keep(self.name, _write, self)

    def _cut(self, count: int) -> None:
        last = count // _ENTRIES
        tail = self._segment(last)[: count % _ENTRIES * 3]
        self._held = {index: held for index, held in self._held.items() if index < last}
        self._held[last] = tail
        self.count = count
        self.finished = False
        self._has_litter = True

    def _file(self, index: int) -> str:
        return f"{self.name}/{self.setup['id']}.{index}"

    def _head(self, index: int, length: int) -> bytes:
        game_id: int = self.setup["id"]
        return bytes((_VERSION,)) + game_id.to_bytes(4, "big") + bytes((index, length))

    def _segment(self, index: int) -> bytes:
        segment = self._held[index] if index in self._held else self.read(index)[0]
        if segment is None:
            raise OSError("cannot read " + self._file(index))
        return segment

    def read(self, index: int) -> tuple[bytes | None, bool]:
        """A segment from flash, or None if it is not sound, and whether it ends the game."""
        try:
            with open(files.ROOT + self._file(index), "rb") as file:
                data = file.read(128)
        except OSError:
            return None, False
        length = data[_HEAD - 1] if len(data) > _HEAD else 0
        segment = data[_HEAD : _HEAD + length % _FINISHED]
        if len(segment) % 3 or not data.startswith(_seal(self._head(index, length) + segment)):
            return None, False
        return segment, length >= _FINISHED

    def flush(self) -> None:
        if self._commit:
            files.make_folder(self.name)
        last = self.count // _ENTRIES
        # Last first: the earliest segment, written last, is what makes the others count.
        for index in sorted(self._held, reverse=True):
            segment = self._held[index]
            length = len(segment) + (_FINISHED if self.finished and index == last else 0)
            _overwrite(files.ROOT + self._file(index), _seal(self._head(index, length) + segment))
        if self._commit:
            self._commit(self)
            self._commit = None
        self._held = {last: self._held[last]}
        if self._has_litter:
            end = last + 1
            while files.exists(self._file(end)):
                end += 1
            for index in range(end - 1, last, -1):
                os.remove(files.ROOT + self._file(index))
            self._has_litter = False


def numbers(file: str) -> tuple[int, int]:
    """The game id and index in a segment's file name. Other files get zeros."""
    game_id, _, index = file.partition(".")
    return (int(game_id), int(index)) if game_id.isdigit() and index.isdigit() else (0, 0)


def _write(_name: str, save: Save) -> None:
    save.flush()


def _seal(data: bytes) -> bytes:
    checksum: int = crc32(data)
    return data + checksum.to_bytes(4, "big")


def _overwrite(path: str, data: bytes) -> None:
    # "wb" would leave the file empty if Ctrl-C came between opening and writing.
    try:
        file = open(path, "r+b")  # noqa: SIM115
    except OSError:
        file = open(path, "wb")  # noqa: SIM115
    with file:
        file.write(data)
