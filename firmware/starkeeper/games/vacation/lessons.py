"""The rules of the guided game, each with the moment at which it matters."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import NOBODY
from starkeeper.games.vacation.card_help import effect
from starkeeper.games.vacation.cards import KINDS, LLAMA, NO_CARD, kind_of
from starkeeper.games.vacation.rules import CARD, Rules
from starkeeper.language import mark, t
from starkeeper.ui.play import LAST_LESSON

if TYPE_CHECKING:
    from collections.abc import Iterator

    from starkeeper.ui.play import Lesson

_TURNS = const(8)  # in this game, of both players


def lessons(game: Rules, move: int | None) -> "Iterator[Lesson]":
    if game.turn == NOBODY:
        return
    yield (
        "goal",
        mark("You are a black hole, and eat cards for 1 point each. Your universe is four stacks."),
    )
    if move is not None:
        yield from _meal(game)
    elif game.effects:
        yield _chain()
        yield _card(game, game.effects[-1].card)
        if game.turn == 0:
            yield "aim", mark("Left and right aim your card. Not sure? The menu has a hint.")
    elif game.due:
        if game.turn == 0 and game.wanted() != CARD:
            yield (
                "place",
                mark("Put what you draw on your own stacks. Set up a long chain for next time!"),
            )
            if len(game.hand) > 1:
                yield "hand", mark("You draw one card more each turn. Place them in any order.")
    elif game.turns >= _TURNS:
        yield (
            LAST_LESSON,
            mark(
                "This short game ends here. A whole one lasts until the pile is empty. The most "
                "points win."
            ),
        )
    else:
        yield (
            "colour",
            mark(
                "A turn starts with a colour card. Everyone eats their top card above that colour."
            ),
        )


def _meal(game: Rules) -> "Iterator[Lesson]":
    for bite in game.bites:
        if bite.cause != NO_CARD:
            yield _chain()
            yield _card(game, bite.cause)
        if kind_of(bite.card) == LLAMA:
            yield _card(game, bite.card)


def _chain() -> "Lesson":
    return "chain", mark(
        "A card that you eat in your own turn has an effect. So has each card that it eats: a "
        "chain!"
    )


def _card(game: Rules, card: int) -> "Lesson":
    kind = kind_of(card)
    return f"card-{kind}", t(KINDS[kind]) + "\n" + effect(game, kind)
