"""Choosing on the footer line, while the screen above it previews the choice."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import OK, UP, step
from starkeeper.game import unpack
from starkeeper.games.taxi.cab import Cab, title
from starkeeper.games.taxi.turns import BURN, CARD, CATCH, ECLIPSE, METEORITE, STARSHINE
from starkeeper.ui import canvas

if TYPE_CHECKING:
    from collections.abc import Callable

_HINTS = (
    "Shows a row or a column|Shows the cards around you|Flies you to any card|"
    "A rival misses a turn|Doubles your points|Fills your tank"
)


def choose(
    play: Cab,
    options: list[int],
    option: int,
    preview: "Callable[[int], str]",
    back: str = "MENU",
    column: list[int] | None = None,
) -> "Flow[int]":
    """`preview` draws an option and says what OK does. Up and down follow `column`, if given."""
    bare = canvas.pixels[:]
    while True:
        canvas.pixels[:] = bare
        canvas.footer(preview(option), back)
        canvas.text("\x19\x18" * (len(options) > 1), 81, 57)
        key = yield from play.key()
        if key == OK:
            return option
        order = column if column and key >= UP else options
        option = order[(order.index(option) + step(key)) % len(order)]


def explain(play: Cab, move: int) -> tuple[str, str]:
    """What OK does, and what comes of it, for a move about the tank or a special."""
    kind, a, _ = unpack(move)
    if kind == BURN:
        return f"Burn {a} star" + "s" * (a > 1), ""
    if kind == CATCH:
        return "Catch stars", "Stay, and roll for more stars"
    if kind == CARD:
        kind = a
    elif kind == ECLIPSE:
        return f"{title(kind)} for {play.shape(a)}", play.name(a) + " misses a turn"
    hint = _HINTS.split("|")[kind - METEORITE + (kind == STARSHINE and bool(play.game.tanks))]
    return title(kind), hint


def fuel(play: Cab, preview: "Callable[[int], str]") -> "Flow[int]":
    """Burn, catch or StarShine. The cursor starts on two stars, which is like a good roll."""
    options = play.game.choices()
    return choose(play, options, options[min(2, play.game.tanks[play.game.turn])], preview)
