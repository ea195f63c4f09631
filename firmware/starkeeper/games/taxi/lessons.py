"""The rules of the guided game, each with the moment at which it matters."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import STAR
from starkeeper.games.taxi.rules import SIDES, Rules
from starkeeper.games.taxi.turns import CARD, FLIP, GO, ROLL, TAKE
from starkeeper.language import mark
from starkeeper.ui.play import LAST_LESSON

if TYPE_CHECKING:
    from collections.abc import Iterator

    from starkeeper.ui.play import Lesson

_COUPLES = const(4)  # in this game


def lessons(game: Rules, move: int | None, has_arrows: bool) -> "Iterator[Lesson]":
    if move is not None:
        if game.couples:
            yield (
                "couple",
                mark(
                    "A couple! It scores the numbers on both cards, and leaves black holes behind."
                ),
            )
    elif game.phase != CARD:
        yield "goal", mark("36 cards lie face down. Find couples: two cards with the same symbol.")
        if game.phase == ROLL and game.couples >= _COUPLES:
            yield (
                LAST_LESSON,
                mark(
                    "This short game ends here. A whole one lasts until the 15th couple. The most "
                    "points win."
                ),
            )
        elif game.turn == 0:
            yield from _own_turn(game, has_arrows)
        elif game.shown:
            yield (
                "remember",
                mark(
                    "Cards that are no couple turn face down again. Remember them, and the bot's "
                    "too!"
                ),
            )


def _own_turn(game: Rules, has_arrows: bool) -> "Iterator[Lesson]":
    if game.phase == FLIP:
        yield "flip", mark("The white cards are your route. Flip two of them.")
    elif game.phase == TAKE:
        yield "take", mark("Your special has shown a couple. Take one, and drive on.")
    elif game.phase == GO:
        yield (
            "steps",
            mark(
                "The die gives you steps, one for each card. You may stop early. Not sure? The "
                "menu has a hint."
            ),
        )
        if has_arrows:
            yield "drive", mark("Drive with the arrows. Back takes a step back, and OK stops.")
        else:
            yield (
                "drive",
                mark(
                    "Left and right point at a card, and OK drives there. To stop, go on to Stop "
                    "here."
                ),
            )
        if game.roll == STAR:
            yield "star", mark("The star on the die gives 10 steps.")
        if game.held[0]:
            yield (
                "special",
                mark("The special that you found is yours to play, once. Choose Stop or play."),
            )
        here = game.taxis[0]
        if any(game.holes[here + side] for side in SIDES + (0,)):
            yield "jump", mark("For 3 steps, jump across a black hole to any card beside it.")
            if game.points % 3 == 0:
                yield (
                    "last-step",
                    mark("If a jump takes your very last step, you flip nothing in that turn."),
                )
