"""The table is right: correcting a score, skipping a turn, a player who leaves, and who won."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.language import t
from starkeeper.table import (
    ADJUST_LIMIT,
    SKIP,
    TableGame,
    adjust,
    leave,
)
from starkeeper.ui.menu import bind, confirm, menu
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


def _who(play: Play, title: str) -> "Flow[int | None]":
    scores = play.game.scores[: play.game.players]
    return menu(title, [(play.label(seat), str(score)) for seat, score in enumerate(scores)])


def _adjust(play: Play) -> "Flow[list[int] | None]":
    from starkeeper.ui.pickers import ask_number

    seat = yield from _who(play, t("Whose score?"))
    if seat is None:
        return None
    score = play.game.scores[seat]
    points = yield from ask_number(
        play.context,
        play.label(seat),
        0,
        -ADJUST_LIMIT,
        ADJUST_LIMIT,
        lambda points: f"{score} {points:+d} = {score + points}",
    )
    return [adjust(seat, points)] if points else None


def _skip(play: Play) -> "Flow[list[int] | None]":
    words = t("{name} does nothing more, and the next one plays.", name=play.label(play.game.turn))
    return [SKIP] if (yield from confirm(t("Skip a turn"), words, t("Skip it"))) else None


def _leave(play: Play) -> "Flow[list[int] | None]":
    seat = yield from _who(play, t("Who leaves?"))
    if seat is None:
        return None
    game, name = play.game, play.label(seat)
    words = t("{name} takes no more turns, and cannot win.", name=name)
    if [game.side(other) for other in range(game.players)].count(game.side(seat)) > 1:
        words = t("{name} takes no more turns, and stays in the team.", name=name)
    return [leave(seat)] if (yield from confirm(t("Someone leaves"), words, t("Leave"))) else None
