"""Finds text in a panel's pixels. The web page runs this too, on MicroPython."""

from starkeeper.letters import in_case
from starkeeper.ui import accents
from starkeeper.ui.art import LARGE, SMALL, TINY
from starkeeper.ui.huge_art import HUGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from starkeeper.ui import Font

    Columns = Sequence[int]  # left to right, with the top pixel in bit 0
    _Shape = tuple[int, tuple[int, ...]]  # the rows that a glyph rises, and its columns

WIDTH = 128
HEIGHT = 64

FONTS = (SMALL, LARGE, TINY, HUGE)
_RISE = 2  # the most rows that an accent takes above its line

_spellings: "dict[tuple[str, int, bool], list[set[_Shape]]]" = {}


def packed(columns: "Columns", column_bits: int = HEIGHT) -> bytes:
    return b"".join([column.to_bytes(column_bits // 8, "little") for column in columns])


def shows(columns: "Columns", text: str, y: int | None = None, any_case: bool = True) -> bool:
    """Whether the text is there whole, on one line, in any font, inverted or not.

    `y` is the line's top row, where it is known. Nothing below the line's own rows is looked
    at, since the foot of the screen may cut it off.
    """
    for index, font in enumerate(FONTS):
        if (wanted := (text, index, any_case)) not in _spellings:
            _spellings[wanted] = _spelling(*wanted)
        if not all(_spellings[wanted]):
            continue  # this font lacks a glyph
        height = font[1]
        if y is None:
            band = _Band(columns, HEIGHT, height)
        else:
            mask = (1 << _RISE + height) - 1
            rows = [column << _RISE >> y & mask for column in columns]
            band = _Band(rows, _RISE + height, height, _RISE)
        if band.has(_spellings[wanted]):
            return True
    return False


class _Band:
    """Rows of the screen as one integer, so that a search tries every place at once.

    It has a blank column on each side of the glass.
    """

    def __init__(self, columns: "Columns", rows: int, text_height: int, highest: int = 0) -> None:
        self._height = text_height
        self._column_bits = bits = (rows + 7) // 8 * 8
        pixels = int.from_bytes(packed(columns, bits), "little") << bits
        self._inks = (pixels, pixels ^ (1 << bits * WIDTH) - 1 << bits)
        tops = (1 << rows + 1 - text_height) - (1 << highest)
        self._places = int.from_bytes(tops.to_bytes(bits // 8, "little") * (WIDTH + 2), "little")

    def has(self, spelling: "list[set[_Shape]]") -> bool:
        """Whether one shape of each set follows the other somewhere, in either ink."""
        for ink in self._inks:
            places = self._places
            for shapes in spelling:
                starts, places = places, 0
                for shape in shapes if starts else ():
                    places |= self._after(shape, ink, starts)
            if places:
                return True
        return False

    def _after(self, shape: "_Shape", ink: int, places: int) -> int:
        """The top left corners that hold this shape, each moved to the column after it."""
        rise, columns = shape
        places >>= rise
        for column in columns:
            for row in range(rise + self._height):
                inked = places & ink >> row
                places = inked if column >> row & 1 else places ^ inked
                if not places:
                    return 0
            places <<= self._column_bits
        return places << rise


def _spelling(text: str, font: int, any_case: bool) -> "list[set[_Shape]]":
    """For each character, its columns in each case, with the blank ones that must be by it."""
    spelling = []
    for position, char in enumerate(text):
        shapes = set()
        for case in {char, in_case(char, False), in_case(char, True)} if any_case else {char}:
            rise, columns = glyph(case, FONTS[font])
            if columns:
                shapes.add((rise, (0,) * (FONTS[font][2] if position else 1) + columns))
        spelling.append(shapes)
    return spelling + [{(0, (0,))}]


def glyph(char: str, font: "Font") -> "_Shape":
    """It has no columns if the font lacks it."""
    first, _, gap, stride, widths, pages = font
    code, rise, width = ord(char) - first, 0, 0
    if ord(char) < 128 and widths[ord(char)]:
        width, pages = widths[ord(char)] - gap, tuple(page[code * stride :] for page in pages)
    elif icon := b"".join(accents.glyphs(char.encode(), font)):
        rise, width, height = icon[-3:]
        pages = tuple(icon[top // 8 * width :] for top in range(0, height, 8))
    columns = (sum(page[at] << 8 * n for n, page in enumerate(pages)) for at in range(width))
    return rise, tuple(columns)
