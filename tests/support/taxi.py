"""A StarTaxi deal that tests can find their way around."""

from starkeeper.games.taxi.notation import NOTATION
from tests.support.games import Example

CARDS = [
    f"{family}-{kind}"
    for family in ("red", "green", "blue", "orange", "purple")
    for kind in ("male", "male", "female", "female", "baby", "planet")
]
SPECIALS = ["meteorite", "radar", "whitehole", "eclipse", "starshine", "starshine"]
# A family to a row, so that holes are easy to dig, and the specials along the bottom.
DEAL = CARDS + SPECIALS
WIDE = ["Wwwwwwwwwwww"] * 4


def cell(name):
    return NOTATION.read(f"go {name}") >> 5


def last_moves(user, count):
    return "; ".join(user.record("taxi").splitlines()[-count:])


def taxi(header="", at="1A", holes="", held=()):
    """A dealt game, with the first taxi on `at`, and the cards on `holes` gone."""
    example = Example(f"game taxi; {header};" + ";".join(f"card {card}" for card in DEAL))
    game = example.game
    game.taxis[0] = cell(at)
    game.route = [cell(at)]
    for name in holes.split():
        game._remove(cell(name))
    game.held[0] = [NOTATION.read(f"card {name}") >> 5 for name in held]
    return example
