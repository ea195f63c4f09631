"""Drawing, and screens that know no game. Here are the symbols that they write.

They are in the small and large fonts, where characters 0x10 to 0x17 are the players' shapes.
"""

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from starkeeper.storage.setup import Player

    # The first glyph's code, height, gap after a glyph, columns a glyph, the width of each ASCII
    # code with its gap (0 for no glyph), and pages of glyphs.
    Font = tuple[int, int, int, int, bytes, tuple[bytes, ...]]

CURSOR = "\x18"
BEFORE = "\x19"  # the cursor's mirror image
ABOVE = "\x1a"
BELOW = "\x1b"
TO = "\x1c"
STAR = "\x1d"
GLOBE = "\x0f"  # leads to the languages, for someone who cannot read the present one


def shape(number: int) -> str:
    return chr(0x10 + number)


def label(player: "Player") -> str:
    return " ".join((shape(player.shape), player.name))
