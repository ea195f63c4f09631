"""Runs beside the firmware, and reports text that is clipped, overprinted or not in its font."""

import framebuf  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_drawn, _alone = bytearray(128 * 3), bytearray(128 * 3)


def attach() -> None:
    canvas: Any = __import__("starkeeper.ui.canvas", None, None, ["text"])

    draw, wrap = canvas.text, canvas.paragraph

    def text(
        words: str, x: int, y: int, font: "Any" = canvas.SMALL, align: int = 0, ink: int = 1
    ) -> "Any":
        end = draw(words, x, y, font, align, ink)
        if words:
            fault = _fault(canvas, draw, words, end, y, font, ink)
            if fault:
                print("BAD TEXT", fault, repr(words), f"at {x}, {y}")
        return end

    def paragraph(words: str, *place: int, **room: int) -> "Any":
        below = wrap(words, *place, **room)
        if below > canvas.FOOTER + 1:
            print("BAD TEXT runs into the footer:", repr(words))
        return below

    canvas.text, canvas.paragraph = text, paragraph


def _fault(
    canvas: "Any", draw: "Any", words: str, end: int, y: int, font: "Any", ink: int
) -> "str | None":
    height = font[1]
    width = canvas.width_of(words, font)
    codes = words.encode()  # a loop over letters would intern each
    accented = canvas._accented(codes, font) if canvas.is_accented(words) else ()
    if not (all(font[4][code] for code in codes if code < 0x80) and all(accented)):
        return "has no glyph:"
    if end - width < 0 or end > 128 or y < 0 or y + height > 64:
        return "is off the screen:"
    if len(words) == 1:
        return None  # a lone symbol may be laid over a board
    rows = height - height // 7 * (height < 20)  # descenders may touch what is below
    frame = canvas.frame
    rise = max([glyph[-3] for glyph in accented] + [0])
    y, rows = max(y - rise, 0), rows + rise
    drawn = framebuf.FrameBuffer(_drawn, width, rows, 0)
    drawn.blit(frame, width - end, -y)
    canvas.frame = framebuf.FrameBuffer(_alone, width, rows, 0)
    canvas.frame.fill(1 - ink)
    draw(words, 0, rise, font, 0, ink)
    for x in range(width if rise else 0):  # above the line, only what is beside an accent counts
        if ink not in [canvas.frame.pixel(x + by, row) for by in (-1, 0, 1) for row in range(rise)]:
            drawn.vline(x, 0, rise, 1 - ink)
    canvas.frame = frame
    same = _drawn == _alone
    _drawn[:] = _alone[:] = bytes(len(_drawn))
    return None if same else "is drawn over something:"
