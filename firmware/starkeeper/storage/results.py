"""The last finished games, oldest first, after one row with the wins of all earlier games.

A game's row is [key, game, [[name, score, won], ...]]. Rows pass through one at a time, since
fifty of them would not fit in the heap beside a game.
"""

import json

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK
from starkeeper.storage import document, files

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

KEPT = const(50)
_NAMES_KEPT = const(40)
_FILE = "results"


def run(key: str, game: str, players: "list[tuple[str, int, bool]]") -> "Flow[None]":
    """Add a game or replace it, if undo led to another ending. No players take it out."""
    changes = [change for change in _changes() if change[0] != key][-KEPT:]
    row = document.encode((key, game, players)) if players else b""
    yield WORK
    if not sum(kept == row for kept in _rows(_changes())):
        yield WORK
        files.keep(_FILE + "+", _write, changes + [(key, row)])


def _changes() -> list[tuple[str, bytes]]:
    document.check(_FILE)
    return files.waiting(_FILE + "+") or []


def _rows(changes: list[tuple[str, bytes]]) -> "Iterator[bytes]":
    leads = [b"[" + document.encode(key) + b"," for key, _ in changes]
    for row in files.waiting(_FILE) or document.rows(_FILE):
        if not any(row.startswith(lead) for lead in leads):
            yield row
    for _, row in changes:
        if row:
            yield row


def _write(_name: str, changes: list[tuple[str, bytes]]) -> None:
    if _FILE in files.unsaved:
        raise OSError("the rescued rows come first")
    document.write(_FILE, _trimmed(changes))


def _trimmed(changes: list[tuple[str, bytes]]) -> "Iterator[bytes]":
    surplus = sum(row.startswith(b"[") for row in _rows(changes)) - KEPT
    earlier: dict[str, int] = {}
    for row in _rows(changes):
        if row.startswith(b"[") and surplus <= 0:
            if earlier:
                yield document.encode(dict(_ranked(earlier)[:_NAMES_KEPT]))
                earlier = {}
            yield row
        else:
            surplus -= row.startswith(b"[")
            _count_wins(earlier, _parse(row))


def _parse(row: bytes) -> "Any":
    """A row's value, or {} if it has not the shape of one."""
    try:
        value = json.loads(row)
        if isinstance(value, dict):
            return {name: int(count) for name, count in value.items()}
        key, game, players = value
        return key, str(game), [(str(name), int(score), bool(won)) for name, score, won in players]
    except (TypeError, ValueError):
        return {}


def _count_wins(wins: dict[str, int], value: "Any") -> None:
    counts = value.items() if isinstance(value, dict) else [(p[0], p[2]) for p in value[2]]
    for name, count in counts:
        wins[name] = wins.get(name, 0) + count


def _ranked(wins: dict[str, int]) -> list[tuple[str, int]]:
    return sorted(wins.items(), key=lambda item: (-item[1], item[0]))


def games() -> "Iterator[tuple[str, list[tuple[str, int, bool]]]]":
    """Each kept game's name and players, oldest first."""
    for row in _rows(_changes()):
        value = _parse(row)
        if not isinstance(value, dict):
            yield value[1], value[2]


def wins() -> list[tuple[str, int]]:
    """Each player's wins over all games, most first."""
    total: dict[str, int] = {}
    for row in _rows(_changes()):
        _count_wins(total, _parse(row))
    return _ranked(total)
