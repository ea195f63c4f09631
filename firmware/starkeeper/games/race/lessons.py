"""The rules of the guided game, each with the moment at which it matters."""

from starkeeper import TYPE_CHECKING
from starkeeper.game import ARROWS
from starkeeper.games.race.rules import BOTTOM, MOON, Rules
from starkeeper.language import mark

if TYPE_CHECKING:
    from collections.abc import Iterator

    from starkeeper.ui.play import Lesson


def lessons(game: Rules, move: int | None) -> "Iterator[Lesson]":
    if move is not None:
        if game.before:
            yield (
                "shift",
                mark(
                    "After each round the black hole swallows card 1, and everything slides one "
                    "card nearer."
                ),
            )
        return
    yield (
        "goal",
        mark("Fly your three rockets to the Moon, on the right. Yours are in the top lane."),
    )
    if game.flying(game.turn)[0] == BOTTOM:
        yield (
            "danger",
            mark("A lit rocket is on card 1. Unless it moves now, the black hole takes it."),
        )
    if game.roll == ARROWS:
        yield (
            "arrows",
            mark(
                "Arrows! Boost a rocket up to your next one, bust a rival's back to their next, "
                "or pass."
            ),
        )
    elif game.roll:
        yield from _flights(game)
    if game.roll and game.turn == 0 and len(game.choices()) > 1:
        yield "choose", mark("Left and right choose your move. Not sure? The menu has a hint.")


def _flights(game: Rules) -> "Iterator[Lesson]":
    yield "fly", mark("One rocket must fly as many cards as the die shows.")
    for _, start, end in map(game.route, game.choices()):
        if start + game.roll == game.star <= end:
            yield (
                "star",
                mark("A rocket that ends its flight on the Shooting Star rides 3 more cards."),
            )
        if end == game.asteroid:
            yield (
                "asteroids",
                mark("The Asteroid Field stops every rocket that flies into it or across it."),
            )
        if end == MOON:
            yield (
                "landing",
                mark(
                    "Past card 10 a rocket lands: the first for 12 points, the next for 11. The "
                    "most points win."
                ),
            )
