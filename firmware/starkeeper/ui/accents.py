"""The glyphs of letters.py, which stay on flash. host_sim/build/art.py writes their file.

It begins with an index, which has each letter's number in three bytes. Then comes a record for
each, with a glyph for each of FONTS. A glyph is an icon, with one more byte before its width: the
rows by which it rises above the line.
"""

from starkeeper import TYPE_CHECKING, const
from starkeeper import __file__ as package_file
from starkeeper.language import beyond_ascii
from starkeeper.ui.art import LARGE, SMALL, TINY

if TYPE_CHECKING:
    from starkeeper.ui import Font

FILE = package_file.rpartition("__init__")[0] + "accents.bin"
INDEX = const(960)  # bytes
FONTS = (SMALL, LARGE, TINY)
STARTS = (0, 9, 36, 44)  # of each glyph in a record, and of the next record

_PIECE = const(192)  # of the index, since a heap in use may have no gap for all of it
_RECENT = const(14)  # records kept in memory, which is about a screen's
_recent: dict[int, bytes] = {}  # by a character's number


def glyphs(codes: bytes, font: "Font") -> list[bytes]:
    """One for each character beyond ASCII in this UTF-8. It is empty if the font lacks it."""
    numbers, found = beyond_ascii(codes), []
    if font not in FONTS:
        return [b""] * len(numbers)
    size = FONTS.index(font)
    start, end = STARTS[size], STARTS[size + 1]
    for number in numbers:
        if number not in _recent:
            _read(set(numbers))
        found.append(_recent[number][start:end])
    return found


def _read(numbers: set[int]) -> None:
    """A whole line's at once, since opening the file costs more than reading it."""
    if len(numbers.union(_recent)) > _RECENT:
        _recent.clear()
    with open(FILE, "rb") as file:
        for number in numbers.difference(_recent):
            record = b""
            file.seek(0)
            for start in range(0, INDEX, _PIECE):
                at = file.read(_PIECE).find(number.to_bytes(4, "big")[1:])
                if at >= 0:
                    file.seek(INDEX + (start + at) // 3 * STARTS[-1])
                    record = file.read(STARTS[-1])
                    break
            _recent[number] = record
