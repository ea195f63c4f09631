"""Fetches the best couple that it remembers, or else explores. The levels differ only in memory."""

from starkeeper import Flow
from starkeeper.chance import Stream
from starkeeper.flow import WORK
from starkeeper.game import pack
from starkeeper.games.taxi.rules import CELLS, Rules, area, path, worth
from starkeeper.games.taxi.turns import (
    BURN,
    CATCH,
    ECLIPSE,
    FLIP,
    GO,
    METEORITE,
    RADAR,
    STARSHINE,
    STOP,
    TAKE,
    WHITEHOLE,
)

_MEMORY = (2, 4, 9999)  # by level: how many of the cards shown last it knows


def run(game: Rules, level: str, stream: Stream) -> "Flow[int]":
    seat, route, choices = game.turn, game.route, game.choices()
    if game.phase == TAKE:
        faces = dict(game.shown)
        return max(choices, key=lambda move: worth(faces[move >> 5 & 255], faces[move >> 13]))
    memory = _MEMORY[game.LEVELS.index(level)]
    known = bytearray(len(game.cards))  # from here on, a card's face is read only from this
    for cell in game.seen[-memory:]:
        known[cell] = game.cards[cell]
    if game.phase == FLIP:
        # A couple, or else a special, or else a card that it does not know.
        mates = [game.shown[0][0]] if game.shown else route
        gains = [
            2 * (_gain(known, cell, mates) or known[cell] >= METEORITE) or not known[cell]
            for cell in route
        ]
        best = max(gains)
        return stream.pick([move for move, gain in zip(choices, gains) if gain == best])

    here = game.taxis[seat]
    # An eclipse is for the leader, and a search for a known couple or four unknown cards.
    for move in choices:
        if move % 32 == ECLIPSE and game.scores[move >> 5] == max(game.scores):
            return move
        if move % 32 in (RADAR, METEORITE):
            yield WORK
            cells = [cell for cell in area(here, move) if game.cards[cell]]
            if sum([4 * _gain(known, cell, cells) or not known[cell] for cell in cells]) >= 4:
                return move

    prices, before = game.survey(here)
    points = 3 * game.tanks[seat] if game.phase == BURN else game.points
    shine = STARSHINE in choices
    limit = points * (4 if shine and not game.tanks else 2)
    price, goal = yield from _plan(game, known, prices, limit)
    if game.phase == BURN:
        if goal is not None:
            return pack(BURN, max(1, (price + 5) // 6))
        return pack(BURN, 2) if points >= 6 else STARSHINE if shine else CATCH
    if price > 2 * points:
        return STARSHINE
    if goal is not None:
        return pack(GO, path(before, goal)[0]) if price else STOP
    for move in choices:
        if move % 32 == WHITEHOLE and game.flips and _gain(known, move >> 5, route):
            return move

    # Explore: two unknown cards to flip, then a card of each family in case one of them fits.
    # A short memory needs more whim, or it would turn up the same few cards for ever.
    yield WORK
    families = [known[cell] >> 2 for cell in route]
    unknown = families.count(0)
    goals = [
        (prices[cell] + stream.below(2 + 40 // memory) + 20 * (known[cell] > 0), cell)
        for cell in CELLS
        if game.cards[cell]
        and cell not in route
        and (known[cell] >> 2 not in families if known[cell] else unknown < 2)
    ]
    if goals:
        cell = path(before, min(goals)[1])[0]
        # A jump on the last point forfeits the flips, so it is for when they would show nothing.
        if prices[cell] <= 2 * points + (not unknown):
            return pack(GO, cell)
    return STOP


def _gain(known: bytearray, cell: int, cells: list[int]) -> int:
    """The best couple that a card is known to make with one of these."""
    return max([0] + [worth(known[cell], known[other]) for other in cells if other != cell])


def _plan(
    game: Rules, known: bytearray, prices: bytearray, limit: int
) -> "Flow[tuple[int, int | None]]":
    """The price of the best known couple within the limit, and its card to head for, if any."""
    route = game.route
    seen = [cell for cell in CELLS if known[cell] and (cell in route or prices[cell] <= limit)]
    best: tuple[int, int, int | None] = (1, 0, None)
    for first in seen:
        yield WORK
        if _gain(known, first, seen) < best[0] or not game.flips:
            continue
        fetched = first in route
        onward = prices if fetched else game.survey(first)[0]
        for second in seen:
            if second == first or known[second] >> 2 != known[first] >> 2:
                continue
            if fetched:
                price = 0 if second in route else prices[second]
            else:
                price = (prices[first] & ~1) + onward[second]
            if price <= limit:
                gain = worth(known[first], known[second])
                best = max(best, (gain, -price, second if fetched else first))
    return -best[1], best[2]
