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
INDEX = const(896)  # bytes
FONTS = (SMALL, LARGE, TINY)
STARTS = (0, 9, 36, 44)  # of each glyph in a record, and of the next record

_RECENT = const(22)  # glyphs kept in memory, which is about a screen's
_recent: dict[int, bytes] = {}  # by a character's number and its font's


def glyphs(codes: bytes, font: "Font") -> list[bytes]:
    """One for each character beyond ASCII in this UTF-8. It is empty if the font lacks it."""
    numbers = beyond_ascii(codes)
    if font not in FONTS:
        return [b""] * len(numbers)
    size = FONTS.index(font)
    try:
        return [_recent[number * 4 + size] for number in numbers]
    except KeyError:
        _read(set(numbers), size)
        return glyphs(codes, font)


def _read(numbers: set[int], size: int) -> None:
    """A whole line's at once, since opening the file costs more than reading it."""
    if len(_recent) + len(numbers) > _RECENT:
        _recent.clear()
    with open(FILE, "rb") as file:
        index = file.read(INDEX)
        for number in numbers:
            if number * 4 + size in _recent:
                continue
            record = index.find(number.to_bytes(4, "big")[1:]) // 3
            file.seek(INDEX + record * STARTS[-1] + STARTS[size])
            length = STARTS[size + 1] - STARTS[size] if record >= 0 else 0
            _recent[number * 4 + size] = file.read(length)
