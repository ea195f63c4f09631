"""The table is right: the menu's rows by which it corrects a game, or says who won."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.language import t
from starkeeper.table import (
    TableGame,
)
from starkeeper.ui.menu import bind
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from starkeeper.ui.play import Extra


def rows(play: Play) -> "list[Extra]":
    """Those that are legal now, in a game or after its end."""
    game = play.game
    assert isinstance(game, TableGame)
    found = play.extras() if game.can_be_corrected() else []
    if not game.over or game.can_be_corrected():
        found.append((t("Correct a score"), bind(_adjust, play)))
    if not game.over:
        found += [(t("Skip a turn"), bind(_skip, play)), (t("Someone leaves"), bind(_leave, play))]
    return found + [(t("Who won"), bind(_who_won, play))]


def _who_won(play: Play) -> "Flow[list[int] | None]":
    from starkeeper.ui.play.who_won import who_won

    return who_won(play)


def _adjust(play: Play) -> "Flow[list[int] | None]":
    from starkeeper.ui.play.correcting import ask_for_adjustment

    return ask_for_adjustment(play)


def _skip(play: Play) -> "Flow[list[int] | None]":
    from starkeeper.ui.play.correcting import ask_to_skip

    return ask_to_skip(play)


def _leave(play: Play) -> "Flow[list[int] | None]":
    from starkeeper.ui.play.correcting import ask_who_leaves

    return ask_who_leaves(play)
