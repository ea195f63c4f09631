"""Five dice for a game on paper, turn after turn."""

from starkeeper import Flow
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.tools.dice.holding import ANY_THROWS, throw_and_hold


def turn_after_turn(context: Context) -> "Flow[None]":
    """The game's rules may allow more throws than three, so this only counts them."""
    documents = context.store.documents
    state = max([0] + [row for row in documents.read("dice/held") if isinstance(row, int)])

    def keep(state: int) -> None:
        documents.store("dice/held", [state])

    while (
        yield from throw_and_hold(
            context,
            t("Five dice"),
            t("Next turn"),
            context.new_secret(),
            state,
            keep,
            most=ANY_THROWS,
        )
    ):
        state = 0
        keep(state)
