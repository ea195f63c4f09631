"""One game on flash: its setup, and its list of moves in segments.

littlefs rewrites a file of up to 128 bytes without erasing a block, and never tears it. The
list ends at the first segment that is not full, so each change is committed by one write.
"""

import os

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK
from starkeeper.storage.documents import Documents
from starkeeper.storage.files import Files
from starkeeper.storage.formats import FULL, as_segment, parse_segment
from starkeeper.storage.setup import Setup

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

_MOVES = const(39)  # in a full segment, at three bytes each


class Save:
    def __init__(self, files: Files, documents: Documents, slot: str, setup: Setup) -> None:
        self._files = files
        self._documents = documents
        self.slot = slot
        self.setup = setup
        self.count = 0
        self.finished = False
        self.fingerprint: int | None = None  # of the game that its moves led to: 24 bits
        self._held: dict[int, bytes] = {}  # the last segment, and any that are not written yet
        self._install: Callable[[Save], None] | None = None
        self._has_litter = True  # segments past the last one may still be on flash
        self._written = -1, ""  # a segment's index and path, which is half of a save to spell

    def begin(self, install: "Callable[[Save], None]") -> None:
        """Start with no moves. Once the list is on flash, `install` makes it the slot's game."""
        self._install = install
        self._held[0] = b""
        self._store()

    def stored_moves(self, start: int = 0, end: int | None = None) -> "Iterator[int]":
        """Part of the list. The first time through also finds its end: `count` and `finished`."""
        end = 256 * _MOVES if end is None else end
        index = start // _MOVES
        while True:
            segment = self._segment(index) if self._held else self._discover(index)
            first = index * _MOVES
            for at in range(max(0, start - first) * 3, min(len(segment), (end - first) * 3), 3):
                yield segment[at] << 16 | segment[at + 1] << 8 | segment[at + 2]
            if len(segment) < FULL or end <= first + _MOVES:
                return
            index += 1

    def find_end(self) -> "Flow[None]":
        """Set `count` and `finished`, for a caller that needs no moves."""
        index = 0
        while not self._held:
            self._discover(index)
            index += 1
            if index % 8 == 0:
                yield WORK

    def seems_finished(self) -> bool:
        """A quick look, for a list. After an undo that lost power, only `find_end` is right."""
        if self._held:
            return self.finished
        last, absent = 0, 256
        while absent - last > 1:
            middle = (last + absent) // 2
            last, absent = (
                (middle, absent) if self._files.exists(self._file(middle)) else (last, middle)
            )
        return self.read(last)[1]

    def _discover(self, index: int) -> bytes:
        segment, self.finished, self.fingerprint = self.read(index)
        self.count = index * _MOVES + len(segment or b"") // 3
        if segment is None or len(segment) < FULL:
            self._held[index] = segment or b""
        if segment is None:
            from starkeeper.storage.repair import give_up_segments

            give_up_segments(self._files, self.slot, self.setup.id, index)
            self._store()
        return segment or b""

    def extend(
        self, stored_moves: list[int], finished: bool, fingerprint: int | None = None
    ) -> None:
        for stored in stored_moves:
            self._held[self.count // _MOVES] += stored.to_bytes(3, "big")
            self.count += 1
            if self.count % _MOVES == 0:
                self._held[self.count // _MOVES] = b""
        self.finished, self.fingerprint = finished, fingerprint
        self._store()

    def truncate(self, count: int, fingerprint: int | None = None) -> None:
        last = count // _MOVES
        tail = self._segment(last)[: count % _MOVES * 3]
        self._held = {index: held for index, held in self._held.items() if index < last}
        self._held[last] = tail
        self.count = count
        self.finished, self.fingerprint = False, fingerprint
        self._has_litter = True
        self._store()

    def store_setup(self) -> None:
        """Keep a change to the setup of a game in progress."""
        # Twice, since a game cannot be played on without it.
        self._documents.store(self.slot + "/setup", [self.setup.as_json()] * 2)

    def progress(self) -> tuple[int, list[str]]:
        """What no move records: a guided turn's step, and the notices of an undo still unread."""
        for row in self._documents.read(self.slot + "/progress"):
            if isinstance(row, list) and row[:2] == [self.setup.id, self.count]:
                return int(row[2]), [str(words) for words in row[3:]]
        return 0, []

    def store_progress(self, count: int, step: int = 0, notices: "Sequence[str]" = ()) -> None:
        """It holds for as long as the game has `count` moves."""
        name = self.slot + "/progress"
        if step or notices or name in self._files.unsaved or self._files.exists(name):
            row: list[object] = [self.setup.id, count, step]
            self._documents.store(name, [row + list(notices)])

    def _file(self, index: int) -> str:
        return f"{self.slot}/{self.setup.id}.{index}"

    def _segment(self, index: int) -> bytes:
        segment = self._held[index] if index in self._held else self.read(index)[0]
        if segment is None:
            raise OSError("cannot read " + self._file(index))
        return segment

    def read(self, index: int) -> tuple[bytes | None, bool, int | None]:
        """A segment from flash, as `parse_segment` gives it."""
        return parse_segment(self._files.head(self._file(index)), self.setup.id, index)

    def _store(self) -> None:
        self._files.commit(self.slot, self._write)

    def _write(self) -> None:
        if self._install:
            self._files.make_folder(self.slot)
        last = self.count // _MOVES
        # Last first: the earliest segment, written last, is what makes the others count.
        for index in sorted(self._held, reverse=True):
            ends, fingerprint = (
                (self.finished, self.fingerprint) if index == last else (False, None)
            )
            segment = as_segment(self.setup.id, index, self._held[index], ends, fingerprint)
            if index != self._written[0]:
                self._written = index, self._files.path(self._file(index))
            _overwrite(self._written[1], segment)
        if self._install:
            self._install(self)
            self._install = None
        self._held = {last: self._held[last]}
        if self._has_litter:
            end = last + 1
            while self._files.exists(self._file(end)):
                end += 1
            for index in range(end - 1, last, -1):
                os.remove(self._files.path(self._file(index)))
            self._has_litter = False


def _overwrite(path: str, data: bytes) -> None:
    # "wb" would leave the file empty if Ctrl-C came between opening and writing.
    try:
        file = open(path, "r+b")  # noqa: SIM115
    except OSError:
        file = open(path, "wb")  # noqa: SIM115
    with file:
        file.write(data)
