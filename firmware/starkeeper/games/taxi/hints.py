"""Words for the moves that use the tank or a special."""

from starkeeper import const
from starkeeper.game import unpack
from starkeeper.games.taxi.cab import Cab, title
from starkeeper.games.taxi.turns import BURN, CARD, CATCH, ECLIPSE, METEORITE, STARSHINE

_HINTS = const(
    "Shows a row or a column|Shows the cards around you|Flies you to any card|"
    "A rival misses a turn|Doubles your points|Fills your tank"
)


def explain(play: Cab, move: int) -> tuple[str, str]:
    """What OK does, and what comes of it."""
    kind, a, _ = unpack(move)
    if kind == BURN:
        return f"Burn {a} star" + "s" * (a > 1), ""
    if kind == CATCH:
        return "Catch stars", "Stay, and roll for more stars"
    if kind == ECLIPSE:
        return f"Eclipse for {play.shape(a)}", play.name(a) + " misses a turn"
    card = a if kind == CARD else kind
    fills = card == STARSHINE and bool(play.game.tanks)
    return title(card), _HINTS.split("|")[card - METEORITE + fills]
