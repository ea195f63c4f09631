"""Hides its system at random, and probes from its own chart and discoveries alone.

The easy bot probes around its findings. The strong one weighs every spot where a missing body
could still lie, and probes the cell that is most likely a finding.
"""

from starkeeper import Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import WORK
from starkeeper.game import pack
from starkeeper.games.probes.rules import PROBE, Rules
from starkeeper.games.probes.search import DETECTION, EMPTY, FINDING
from starkeeper.games.probes.system import (
    HALO,
    MOON,
    NEAR,
    ORDER,
    STAR,
    add,
    anywhere,
    fault,
    shape,
)

# A body's best spot weighs 2 to this power. Each answer fewer that a spot explains halves that.
_BEST = const(16)


def choose(game: Rules, level: str, stream: Stream) -> "Flow[int]":
    kind, size = game.kind(), game.size
    if kind != PROBE:
        return (yield from anywhere(game.systems[game.turn], size, kind, stream))
    chart = game.charts[game.turn]
    odds = [0] * 256
    if level == "strong":
        yield from _weigh(odds, chart, size, game.found[game.turn])
    best, ties = -1, bytearray()
    for row in range(0, size << 4, 16):
        yield WORK
        for cell in range(row, row + size):
            if chart[cell]:
                continue
            worth = odds[cell] if level == "strong" else _touches(chart, cell)
            if worth > best:
                best, ties = worth, bytearray()
            if worth == best:
                ties.append(cell)
    return pack(PROBE, stream.pick(ties))


def _touches(chart: bytearray, cell: int) -> bool:
    """Whether a cell is beside a finding."""
    sides = (cell - 16, cell + 16, cell - (cell & 15 > 0), cell + (cell & 15 < 15))
    return any(0 <= side < 256 and chart[side] >= FINDING for side in sides)


def _weigh(odds: list[int], chart: bytearray, size: int, found: list[int]) -> "Flow[None]":
    """Add to each cell the chance that a missing body is found there."""
    missing = list(ORDER)
    known = bytearray(256)
    for body in found:
        missing.remove(body & 31)
        add(known, size, body, 1)
        yield WORK
    # No body lies on an empty cell, and any cell may be near a star that is still hidden.
    near = NEAR * (STAR in missing)
    for cell in range(256):
        known[cell] |= HALO if chart[cell] == EMPTY else near
    for kind in range(STAR, MOON + 1):
        if kind not in missing:
            continue
        spots = bytearray()  # three bytes each: cell, 1 if wide, answers explained
        most = 0
        for wide in range(1 + (kind == STAR)):
            for row in range(0, size << 4, 16):
                yield WORK
                for cell in range(row, row + size):
                    body = pack(kind, cell, wide)
                    hits = -1 if fault(known, size, body) else _explains(chart, body)
                    if hits >= 0:
                        spots.extend(bytes((cell, wide, hits)))
                        most = max(most, hits)
        total = 0
        for at in range(2, len(spots), 3):
            spots[at] = max(0, _BEST - most + spots[at])
            total += 1 << spots[at]
        for at in range(0, len(spots), 3):
            if at % 48 == 0:
                yield WORK
            chance = (missing.count(kind) << 11 << spots[at + 2]) // total
            for step in shape(pack(kind, 0, spots[at + 1]))[0]:
                odds[spots[at] + step] += chance


def _explains(chart: bytearray, body: int) -> int:
    """How many answers a body there would explain, or -1 if the chart rules it out."""
    corner = body >> 5 & 255
    findings, detections, _ = shape(body)
    hits = 0
    for answer, steps in ((FINDING, findings), (DETECTION, detections)):
        for step in steps:
            if chart[corner + step] == answer:
                hits += 1
            elif chart[corner + step]:
                return -1
        if answer == FINDING and hits == len(findings):
            return -1  # it would have been discovered
    return hits
