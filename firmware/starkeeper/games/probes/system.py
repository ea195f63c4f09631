"""A planetary system: the shapes of its bodies, and where each may lie.

A body is the move that places it. A system is a byte for each cell of the grid.
"""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK
from starkeeper.game import pack

if TYPE_CHECKING:
    from starkeeper.chance import Stream

# The kinds of body and of move. a: the top left corner of the shape's box, b: 1 for a wide star.
STAR = const(1)
GIANT = const(2)
ROCKY = const(3)
MOON = const(4)
ORDER = (STAR, GIANT, GIANT, ROCKY, ROCKY, ROCKY, MOON, MOON, MOON, MOON, MOON)
NAMES = "Star,Gas giant,Rocky planet,Moon".split(",")  # noqa: SIM905

# A cell's low four bits number the body that is found there, from 1. The others say:
HALO = const(16)  # a body is detected here
NEAR = const(32)  # at most 3 straight from the star
_CLOSE = const(64)  # at most 2
_BESIDE = const(128)  # next to a planet


def _shape(picture: str) -> tuple[bytes, bytes, int]:
    rows = picture.split()
    cells = [(y << 4 | x, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    findings = bytes(cell for cell, mark in cells if mark == "#")
    return findings, bytes(cell for cell, mark in cells if mark == "d"), cells[-1][0]


_SHAPES = [
    _shape(picture)
    for picture in (
        ".d###d. .#####. d#####d d#####d .#####. .d###d.",
        "..dd.. d####d ###### ###### ###### d####d ..dd..",
        "d##d #### #### d##d",
        "## ##",
        "#",
    )
]


def shape(body: int) -> tuple[bytes, bytes, int]:
    """A body's finding cells, detection cells and far corner, as steps from its first corner."""
    return _SHAPES[0 if body >> 13 else body & 31]


def cells(body: int) -> list[int]:
    """Where a body is found."""
    return [(body >> 5 & 255) + step for step in shape(body)[0]]


def fits(size: int, body: int) -> bool:
    corner, far = body >> 5 & 255, shape(body)[2]
    return (corner >> 4) + (far >> 4) < size and (corner & 15) + (far & 15) < size


def fault(system: bytearray, size: int, body: int) -> str:
    """Why a body cannot lie there, or nothing if it can."""
    if not fits(size, body):
        return "off the grid"
    kind, corner = body & 31, body >> 5 & 255
    findings, detections, _ = shape(body)
    under = 0
    for step in findings:
        under |= system[corner + step]
    for step in detections:
        under |= system[corner + step] & (HALO | 15)  # distances count between findings only
    if under & (HALO | 15):
        return "on top of another body"
    if kind == GIANT and under & _CLOSE:
        return "too close to the star"
    if kind == ROCKY and not under & NEAR:
        return "too far from the star"
    if kind == MOON and not under & _BESIDE:
        return "not beside a planet"
    return ""


def add(system: bytearray, size: int, body: int, number: int) -> None:
    """Put a body down, and mark the cells that it opens or closes to those that follow."""
    kind = body & 31
    marks = (NEAR | _CLOSE, NEAR | _CLOSE, NEAR) if kind == STAR else (_BESIDE,) * (kind != MOON)
    for step in shape(body)[1]:
        system[(body >> 5 & 255) + step] |= HALO
    for cell in cells(body):
        system[cell] |= number
        row, column = cell >> 4, cell & 15
        for reach, mark in enumerate(marks, 1):
            for step in (reach, -reach):
                if 0 <= column + step < size:
                    system[cell + step] |= mark
                if 0 <= row + step < size:
                    system[cell + 16 * step] |= mark


def anywhere(system: bytearray, size: int, kind: int, stream: "Stream") -> "Flow[int]":
    """A body on a random legal spot, all equally likely. Placed in ORDER, there is always one."""
    while True:
        yield WORK
        wide = stream.below(2) if kind == STAR else 0
        body = pack(kind, stream.below(size) << 4 | stream.below(size), wide)
        if not fault(system, size, body):
            return body
