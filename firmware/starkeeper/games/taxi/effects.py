"""What the tank and the specials do, in words."""

from starkeeper.game import unpack
from starkeeper.games.taxi.titles import title
from starkeeper.games.taxi.turn_screens import TurnScreens
from starkeeper.games.taxi.turns import BURN, CATCH, ECLIPSE, METEORITE, STARSHINE
from starkeeper.language import mark, t, tn
from starkeeper.ui import canvas

# By special, from METEORITE on. Movement points are called steps, so as not to read as the score.
EFFECTS = (
    mark("Shows a row or a column"),
    mark("Shows the cards around"),
    mark("Flies to any card"),
    mark("A rival misses a turn"),
    mark("Doubles the steps"),
)


def explain(play: TurnScreens, move: int) -> tuple[str, str]:
    """What OK does with the tank or a special, and what comes of it."""
    kind, a, _ = unpack(move)
    tanks = play.game.tanks
    if kind == BURN:
        return tn("Burn {n} star", "Burn {n} stars", a), t("Gives {steps} steps", steps=3 * a)
    if kind == CATCH:
        effect = t("Roll for stars") if tanks[play.game.turn] else t("The tank is empty")
        return t("Catch stars"), effect
    if kind == ECLIPSE:
        return title(kind), t("{name} misses a turn", name=canvas.fit(play.label(a), 54))
    if kind == STARSHINE and tanks:
        return title(kind), t("Fills the tank")
    return title(kind), t(EFFECTS[kind - METEORITE])


def played(card: int, effect: str) -> str:
    return t("Plays a special: {card}", card=title(card)) + "\n" + effect
