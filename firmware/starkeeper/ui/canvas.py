"""The one frame that every screen draws on, with text and icons."""

from framebuf import MONO_VLSB, FrameBuffer

from starkeeper import TYPE_CHECKING, const, language
from starkeeper.language import mark, t
from starkeeper.ui import BEFORE, CURSOR
from starkeeper.ui.art import LARGE, OK_BADGE, SMALL, TINY

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.ui import Font

# Where `x` is on a text, in halves of its width.
CENTRE = const(1)
RIGHT_END = const(2)

FOOTER = const(57)  # the top of the bottom line's text

_LEAD = const(0xC0)  # in UTF-8, a byte from here up begins a character beyond ASCII
_ENDLESS = const(1 << 20)
_SET_APART = (b"!", b"?", b":")  # by a blank, in French. They begin no line.
_MENU = mark("MENU")

pixels = bytearray(1024)
frame = FrameBuffer(pixels, 128, 64, MONO_VLSB)
has_back_button = True  # the launcher sets it, for the footer
_kept = bytearray(1024)  # reserved now, since a heap in use may have no gap this long
# The last footer without its action, and what it was drawn for. Most screens have the same.
_ends = bytearray(128)
_ends_are: object = None
_glyphs: "Callable[[bytes, Font], list[bytes]] | None" = None  # of ui/accents.py, once needed
_inverse = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)


def clear(x: int = 0, y: int = 0, width: int = 128, height: int = 64) -> None:
    frame.fill_rect(x, y, width, height, 0)


def remember() -> None:
    """Keep the frame for `restore`, to draw previews over it."""
    _kept[:] = pixels


def restore() -> None:
    pixels[:] = _kept


def icon(art: bytes, x: int, y: int, ink: int = 1) -> None:
    """Draw an icon from an art file. Its last two bytes are its width and height."""
    picture = FrameBuffer(bytearray(art), art[-2], art[-1], MONO_VLSB)
    frame.blit(picture, x, y, 1 - ink, None if ink else _inverse)


def is_accented(words: str) -> bool:
    return len(words.encode()) > len(words)


def _accented(codes: bytes, font: "Font") -> list[bytes]:
    global _glyphs
    if not _glyphs:  # kept from then on, since even a repeated import costs as much as a word
        from starkeeper.ui.accents import glyphs

        _glyphs = glyphs
    return _glyphs(codes, font)


def _measure(codes: bytes, font: "Font", room: int) -> tuple[int, int]:
    """The width, if it is within the room, and the bytes of as many characters as fit.

    One that has no glyph takes no room.
    """
    gap, widths = font[2], font[4]
    left, taken, accented = room + gap, 0, None
    for code in codes:
        if code < 0x80:
            left -= widths[code]
        elif code >= _LEAD:
            accented = accented or _accented(codes, font)
            glyph = accented.pop(0)
            left -= glyph[-2] + gap if glyph else 0
        if left < 0:
            break
        taken += 1
    return room - left, taken


def width_of(words: str, font: "Font" = SMALL) -> int:
    return _measure(words.encode(), font, _ENDLESS)[0]


def fit(words: str, width: int, font: "Font" = SMALL) -> str:
    """The words as they are if they fit the width, or else their start and a full stop."""
    codes = words.encode()
    size = len(codes)
    if size * (font[2] + font[3]) <= width:
        return words  # even in the widest letters
    if _measure(codes, font, width)[1] == size or len(words) <= 2:
        return words
    kept = _measure(codes, font, width - width_of(".", font) - font[2])[1]
    return (codes[:kept].decode() or words[:1]).rstrip() + "."


def text(words: str, x: int, y: int, font: "Font" = SMALL, align: int = 0, ink: int = 1) -> int:
    """Draw one line, and return the x just after it. SMALL is 7 high, LARGE 14 and TINY 5.

    An accent may take one row above or below the line, or two above TINY.
    """
    if not words:
        return x
    codes = words.encode()
    first, height, gap, stride, widths, pages = font
    room = len(codes) * (stride + gap)
    # Copying columns to a strip and blitting once costs half of a blit for each glyph.
    strip = bytearray(room * (height + 7 >> 3))
    accented = None
    places: list[tuple[bytes, int]] = []  # of the accented letters, which are taller than the strip
    left = at = 0
    for page in pages:
        columns, at = memoryview(page), left
        for code in codes:
            if code < 0x80:
                if width := widths[code]:
                    start = (code - first) * stride
                    strip[at : at + stride] = columns[start : start + stride]
                    at += width
            elif code >= _LEAD:
                if not accented:
                    accented, places = _accented(codes, font), []
                if glyph := accented.pop(0):
                    places.append((glyph, at - left))
                    at += glyph[-2] + gap
        left += room
    width = at - (left - room) - gap
    if width <= 0:
        return x
    x -= width * align // 2
    if places:
        if not y and any(glyph[-3] for glyph, _ in places):
            y = 1  # or an accent would be off the screen
        for glyph, at in places:
            icon(glyph, x + at, y - glyph[-3], ink)
    picture = FrameBuffer(strip, width, height, MONO_VLSB, room)
    frame.blit(picture, x, y, 1 - ink, None if ink else _inverse)
    return x + width


def header(title: str, note: str = "") -> None:
    """Start a new screen with its title bar. Five lines fit below, at y = 11, 20 ... 47."""
    frame.fill(0)
    frame.fill_rect(0, 0, 128, 9, 1)
    text(title, 2, 1, ink=0)
    text(note, 126, 1, align=RIGHT_END, ink=0)


def footer(action: str, back: str = _MENU) -> None:
    """The bottom line: what OK does, and on the right what going back does."""
    global _ends_are
    ends = bool(action), back, language.catalogue
    if ends == _ends_are:
        pixels[-128:] = _ends
    else:
        clear(0, FOOTER - 1, 128, 8)
        if action:
            icon(OK_BADGE, 0, FOOTER)
        back_hint(back)
        _ends_are, _ends[:] = ends, pixels[-128:]
    text(action, 13, FOOTER)


def arrows_hint() -> None:
    """Show in the footer that there are other choices."""
    text(BEFORE + CURSOR, 81, FOOTER)


def back_hint(back: str = _MENU) -> None:
    """The bottom right corner, 37 by 8. Keep it for this, since warning signs cover it.

    `back` is a word in English capitals, which is translated here.
    """
    if not back:
        return
    if back == "BACK":
        words = t("BACK") if has_back_button else t("HOLD:BACK")
    elif has_back_button:
        words = t("BACK:{action}", action=t(back))
    else:
        words = t("HOLD:{action}", action=t(back))
    text(words, 128, FOOTER + 1, TINY, RIGHT_END)


def sign(warning: str) -> bytearray:
    """Cover the corner with a warning, and return the end of the frame as it was."""
    covered = pixels[-38:]
    clear(90, FOOTER - 1, 38, 8)
    frame.fill_rect(91, FOOTER, 37, 7, 1)
    text(warning, 110, FOOTER + 1, TINY, CENTRE, 0)
    return covered


def headline(words: str, y: int) -> None:
    """A centred line, large if that fits."""
    if width_of(words, LARGE) <= 128:
        text(words, 64, y, LARGE, CENTRE)
    else:
        text(words, 64, y + 4, SMALL, CENTRE)


def paragraph(words: str, y: int = 11, x: int = 1, width: int = 127) -> int:
    """Draw text wrapped at blanks and newlines, and return the y below it."""
    # In bytes, since each new str costs a search of all the names that are interned.
    for rest in words.encode().split(b"\n"):
        while (taken := _measure(rest, SMALL, width)[1]) < len(rest):
            blank = rest.rfind(b" ", 1, taken + 1)
            if rest[blank + 1 : blank + 3].rstrip() in _SET_APART:
                blank = rest.rfind(b" ", 1, blank)
            if blank < 0 and (blank := rest.find(b" ", taken)) < 0:
                break  # a word is longer than the line, and ends the text
            text(rest[:blank].decode(), x, y)
            rest, y = rest[blank + 1 :], y + 9
        text(rest.decode(), x, y)
        y += 9
    return y
