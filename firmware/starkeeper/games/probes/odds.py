"""The strong bot's reckoning: every spot where a missing body could still lie, weighed."""

from array import array

from starkeeper import Flow, const
from starkeeper.flow import WORK
from starkeeper.game import pack
from starkeeper.games.probes.search import DETECTION, EMPTY, FINDING
from starkeeper.games.probes.system import HALO, MOON, NEAR, ORDER, STAR, add, fault, shape

# A body's best spot weighs 2 to this power. Each answer fewer that a spot explains halves that.
_BEST = const(16)


def weigh(chart: bytearray, size: int, found: list[int]) -> "Flow[array[int]]":
    """For each cell, the chance in 2,048ths that a missing body is found there."""
    odds = array("H", range(256))  # cleared below: a copy of zeros would need the room twice
    missing = list(ORDER)
    known = bytearray(256)
    for body in found:
        missing.remove(body & 31)
        add(known, size, body, 1)
        yield WORK
    # No body lies on an empty cell, and any cell may be near a star that is still hidden.
    near = NEAR * (STAR in missing)
    for cell in range(256):
        odds[cell] = 0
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
    return odds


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
