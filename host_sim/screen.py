"""What a panel shows at one moment: as a picture, and as text found in its pixels."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import Image

from starkeeper.ui.art import LARGE, SMALL, TINY
from starkeeper.ui.huge_art import HUGE

WIDTH = 128
HEIGHT = 64
ALL_LIT = (1 << HEIGHT) - 1
SHOT_SCALE = 4

_FONTS = (SMALL, LARGE, TINY, HUGE)


@dataclass(frozen=True)
class Screen:
    columns: tuple[int, ...]  # left to right, with the top pixel in bit 0

    def lit(self, x: int, y: int) -> bool:
        return bool(self.columns[x] >> y & 1)

    def image(self, scale: int = SHOT_SCALE) -> Image.Image:
        data = b"".join(column.to_bytes(8, "little") for column in self.columns)
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), data, "raw", "1;R")
        upright = sideways.transpose(Image.Transpose.TRANSPOSE)
        return upright.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)

    def shows(self, text: str, y: int | None = None) -> bool:
        """Whether the text is there whole, on one line, in any font or case, inverted or not.

        `y` is the line's top row, where it is known.
        """
        for index, font in enumerate(_FONTS):
            if pattern := _pattern(text, index):
                for top in range(HEIGHT + 1 - font[1]) if y is None else (y,):
                    if pattern.search(_band(self.columns, top, font[1])):
                        return True
        return False


def _spell(column: int) -> str:
    return f"{column:06x},"


@lru_cache(maxsize=512)
def _band(columns: tuple[int, ...], top: int, height: int) -> str:
    """The rows from `top` down as text that a pattern can search, plain and then inverted."""
    mask = (1 << height) - 1
    values = [column >> top & mask for column in columns]
    both = [0, *values, 0, mask, 0, *(value ^ mask for value in values), 0]
    return ("%06x," * len(both)) % tuple(both)


@cache
def _pattern(text: str, font: int) -> re.Pattern[str] | None:
    first, _, gap, stride, widths, pages = _FONTS[font]
    glyphs = []
    for char in text:
        cases = []
        for code in {ord(case[0]) - first for case in (char.lower(), char.upper())}:
            if char.isascii() and 0 <= code < len(widths) and widths[code]:
                places = range(code * stride, code * stride + widths[code] - gap)
                columns = (sum(page[at] << 8 * n for n, page in enumerate(pages)) for at in places)
                cases.append("".join(map(_spell, columns)))
        if not cases:
            return None
        glyphs.append("(?:" + "|".join(cases) + ")")
    return re.compile(_spell(0) + (_spell(0) * gap).join(glyphs) + _spell(0))
