"""Turns the fonts and icons that people edit (`art.txt`) into modules (`art.py`).

The accented letters become a file that the box reads as it needs them: see ui/accents.py.
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from host_sim.paths import PACKAGE
from starkeeper.letters import LETTERS, in_case
from starkeeper.ui import accents

Glyph = list[str]  # rows of # and .
Glyphs = dict[int, Glyph]

_PLAIN = PACKAGE / "ui" / "art.txt"
_ACCENTS = PACKAGE / "ui" / "accent_art.txt"


def modules() -> dict[Path, str]:
    """The text of every generated module, by its path."""
    fonts: dict[str, tuple[Glyphs, int]] = {}
    sources = sorted(PACKAGE.rglob("*art.txt"), key=lambda path: (path.parent.name != "ui", path))
    return {path.with_suffix(".py"): _module(path, fonts) for path in sources if path != _ACCENTS}


def accent_records() -> bytes:
    drawn = {title[1]: _glyphs(rows) for title, rows in _sections(_ACCENTS)}
    plain_tiny = next(_glyphs(rows) for title, rows in _sections(_PLAIN) if title[1:] == ["TINY"])
    sizes = [end - start for start, end in pairwise(accents.STARTS)]
    index, records, plain = b"", b"", ""
    for letter in LETTERS:
        if letter.isascii():
            plain = letter
            continue
        index += letter.encode().rjust(3, b"\0")
        small = drawn["SMALL"][ord(letter)]
        tiny = drawn["TINY"].get(ord(in_case(letter, upper=True)))
        in_tiny = _raised(tiny, 2) if tiny else _raised(plain_tiny[ord(plain.upper())], 0)
        glyphs = (_raised(small, 1), _raised(_enlarged(small), 1), in_tiny)
        if any(len(glyph) > size for glyph, size in zip(glyphs, sizes, strict=True)):
            raise ValueError(f"{letter} is too wide or too high")
        for glyph, size in zip(glyphs, sizes, strict=True):
            records += glyph[:-3].ljust(size - 3, b"\0") + glyph[-3:]
    if len(index) > accents.INDEX:
        raise ValueError("the letters have outgrown their index")
    return index.ljust(accents.INDEX, b"\0") + records


def _enlarged(small: Glyph) -> Glyph:
    """Doubled, but with one row above its line and one below. Filling would blur an accent."""
    large = _doubled(small)[1:-1]
    if "#" in small[0]:
        large[:3] = ["".join(pixel * 2 for pixel in small[row]) for row in (0, 0, 1)]
    return large


def _raised(glyph: Glyph, above: int) -> bytes:
    """Its pixels, rise, width and height. It rises by the rows above the line that it uses."""
    top = next((y for y in range(above) if "#" in glyph[y]), above)
    end = max(y for y, row in enumerate(glyph) if "#" in row) + 1
    icon = _icon(glyph[top:end])
    return icon[:-2] + bytes([above - top]) + icon[-2:]


def _module(path: Path, fonts: dict[str, tuple[Glyphs, int]]) -> str:
    lines = [f'"""Generated from {path.name} by `make art`."""', "", "# fmt: off"]
    for title, rows in _sections(path):
        if title[0] == "icons":
            for names, blocks in rows:
                if names[0].endswith("[]"):
                    icons = "".join(f"    {_literal(_icon(block))},\n" for block in blocks)
                    lines.append(f"{names[0][:-2]} = (\n{icons})")
                else:
                    named = zip(names, blocks, strict=True)
                    lines += [f"{name} = {_literal(_icon(block))}" for name, block in named]
            continue
        if len(title) > 2:  # font NAME doubles OTHER [from FIRST to LAST]
            glyphs, gap = fonts[title[3]]
            first, last = (ord(title[5]), ord(title[7])) if len(title) > 4 else (0, 255)
            chosen = {code: _doubled(glyphs[code]) for code in glyphs if first <= code <= last}
            fonts[title[1]] = chosen, 2 if gap == 1 else 3
        else:
            fonts[title[1]] = _glyphs(rows), 1
        lines.append(f"{title[1]} = {_font(*fonts[title[1]])}")
    return "\n".join(lines) + "\n"


def _sections(path: Path) -> Iterator[tuple[list[str], list[tuple[list[str], list[Glyph]]]]]:
    sections: list[tuple[list[str], list[tuple[list[str], list[list[str]]]]]] = []
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        words = line.split()
        if not words or line.startswith("//"):
            continue
        if words[0] in ("font", "icons"):
            sections.append((words, []))
        elif words[0] == "=":
            sections[-1][1].append((words[1:], []))
        else:
            sections[-1][1][-1][1].append(words)
    for title, rows in sections:
        yield title, [(names, [list(g) for g in zip(*art, strict=True)]) for names, art in rows]


def _glyphs(rows: list[tuple[list[str], list[Glyph]]]) -> Glyphs:
    pairs = [pair for names, blocks in rows for pair in zip(names, blocks, strict=True)]
    return {_code(name): glyph for name, glyph in pairs}


def _code(name: str) -> int:
    return ord(name) if len(name) == 1 else int(name, 16)


def _doubled(glyph: Glyph) -> Glyph:
    """Twice the size, with the steps of diagonal strokes filled in."""

    def lit(x: int, y: int) -> bool:
        return 0 <= y < len(glyph) and 0 <= x < len(glyph[0]) and glyph[y][x] == "#"

    def quarter(column: int, row: int) -> str:
        x, y, across, down = column // 2, row // 2, column % 2 * 2 - 1, row % 2 * 2 - 1
        on_step = lit(x + across, y) and lit(x, y + down) and not lit(x + across, y + down)
        return "#" if lit(x, y) or on_step else "."

    width, height = 2 * len(glyph[0]), 2 * len(glyph)
    return ["".join(quarter(column, row) for column in range(width)) for row in range(height)]


def _page(glyph: Glyph, page: int) -> bytes:
    rows = glyph[8 * page : 8 * page + 8]
    return bytes(
        sum((row[x] == "#") << bit for bit, row in enumerate(rows)) for x in range(len(glyph[0]))
    )


def _icon(glyph: Glyph) -> bytes:
    pages = b"".join(_page(glyph, page) for page in range((len(glyph) + 7) // 8))
    return pages + bytes((len(glyph[0]), len(glyph)))


def _font(glyphs: Glyphs, gap: int) -> str:
    """The tuple that `canvas.text` takes."""
    codes = range(min(glyphs), max(glyphs) + 1)
    height = 1 + max(y for glyph in glyphs.values() for y, row in enumerate(glyph) if "#" in row)
    widths = bytes(len(glyphs[code][0]) + gap if code in glyphs else 0 for code in range(128))
    stride = max(widths) - gap
    pages = [
        b"".join(_page(glyphs.get(code, [""]), page).ljust(stride, b"\0") for code in codes)
        for page in range((height + 7) // 8)
    ]
    columns = ", ".join(map(_literal, pages))
    return f"({codes[0]}, {height}, {gap}, {stride}, {_literal(widths)}, ({columns},))"


def _literal(data: bytes) -> str:
    return 'b"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'
