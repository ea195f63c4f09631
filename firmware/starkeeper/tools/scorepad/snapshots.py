"""A long pad resumes and undoes from a snapshot of its totals, and not from its first entry.

The moves remain the game. A snapshot that is missing, or of another game or release, is made anew.
"""

import json
from binascii import crc32

from starkeeper import TYPE_CHECKING, VERSION, Flow, const
from starkeeper.flow import WORK
from starkeeper.runtime.saved_game import SavedGame
from starkeeper.storage.documents import Documents, encode

if TYPE_CHECKING:
    from starkeeper.runtime.loader import Mode
    from starkeeper.storage.documents import Json
    from starkeeper.storage.save import Save
    from starkeeper.storage.setup import Setup

_SEGMENT = const(39)  # moves
EVERY = const(16 * _SEGMENT)  # as seldom as undo allows, since snapshots take a block of flash


class SavedPad(SavedGame):
    """It keeps the last two, so that undo can go back past the latest."""

    def __init__(self, mode: "Mode", save: "Save", documents: Documents) -> None:
        super().__init__(mode, save)
        self._documents = documents
        self._name = save.slot + "/totals"

    def replay(self, count: int | None = None) -> "Flow[None]":
        yield WORK
        self._restart()
        rows = self._stored(count)
        yield WORK
        if rows:
            self._restore(rows[-1])
        yield WORK
        began = self.count
        while True:
            end = self.count - self.count % EVERY + EVERY
            stop = end if count is None else min(end, count)
            yield from self._apply(self.save.stored_moves(self.count, stop))
            if self.count < end:
                break
            rows = rows[-1:] + self._snapshot()
            yield WORK
        if self.count // EVERY > began // EVERY:
            self._documents.store(self._name, rows)

    def play(self, moves: list[int], source: int) -> None:
        before = self.count
        super().play(moves, source)
        if self.count // EVERY > before // EVERY:
            self._documents.store(self._name, self._stored(before)[-1:] + self._snapshot())

    def forget_undone(self) -> None:
        """First the snapshots, which must never be of moves that are gone."""
        rows = self._stored(self.count)
        if len(rows) < len(list(self._documents.rows(self._name))):
            self._documents.store(self._name, rows)
        super().forget_undone()

    def prepare_rematch(self, setup: "Setup") -> None:
        from starkeeper.tools.scorepad.renewal import prepare_rematch

        prepare_rematch(setup, self.save.slot, self.game.players)

    def _fingerprint(self) -> None:
        """None: a pad's rules are in its own setup, which a late player changes."""

    def _head(self, count: int) -> "Json":
        """What ties a snapshot to the moves before it."""
        segment = self.save.read(count // _SEGMENT - 1)[0]
        return [count, VERSION, self.setup.id, len(self.setup.players), crc32(segment or b"")]

    def _stored(self, most: int | None) -> "list[Json]":
        """Those of this game that have at most so many moves."""
        return [
            row
            for row in self._documents.read(self._name)
            if isinstance(row, list)
            and row[1:2] == [VERSION]
            and (most is None or row[0] <= most)
            and row[:5] == self._head(row[0])
        ]

    def _snapshot(self) -> "list[Json]":
        """All that has changed since the start, unless that is too much for a row."""
        fresh, changed = self.new_game(), {}
        for name, value in self.game.__dict__.items():
            if value != getattr(fresh, name):
                pairs = value.items() if isinstance(value, dict) else value
                changed[name] = list(pairs) if isinstance(value, (dict, bytearray)) else value
        row = self._head(self.count) + [self.last, self.source, self._choice, changed]
        try:
            return [json.loads(encode(row))]  # a copy, since the game's lists go on changing
        except ValueError:
            return []

    def _restore(self, row: "Json") -> None:
        self.count, self.last, self.source, self._choice = row[:1] + row[5:8]
        for name, value in row[8].items():
            kind = type(getattr(self.game, name))
            setattr(self.game, name, kind(value) if kind in (dict, bytearray, tuple) else value)
