"""Looks one move ahead, with a table of what a rocket is worth on each position."""

from starkeeper import Flow
from starkeeper.chance import Stream
from starkeeper.flow import WORK
from starkeeper.games.race.rules import MOON, Rules

# In hundredths of the next landing's points. The low positions are about to be swallowed.
_WORTH = (0, 0, 14, 28, 40, 50, 59, 67, 74, 80, 85, 100)


def run(game: Rules, level: str, stream: Stream) -> "Flow[int]":
    yield WORK
    return max(game.choices(), key=lambda move: _gain(game, move))


def _gain(game: Rules, move: int) -> int:
    owner, start, end = game.route(move)
    gain = _worth(game, end) - _worth(game, start)
    return gain if owner == game.turn else -gain // (game.players - 1)


def _worth(game: Rules, position: int) -> int:
    # Behind the Asteroid Field, a rocket will lose part of a throw.
    return _WORTH[position] - (8 if 1 < position < game.asteroid < MOON else 0)
