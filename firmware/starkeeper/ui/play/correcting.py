"""Asking the table for a correction: of a score, a turn to skip, or a player who leaves."""

from starkeeper import Flow
from starkeeper.language import in_figures, t
from starkeeper.table import ADJUST_LIMIT, SKIP, adjust, leave
from starkeeper.ui.menu import confirm, menu
from starkeeper.ui.pickers import ask_number
from starkeeper.ui.play import Play


def _who(play: Play, title: str) -> "Flow[int | None]":
    scores = play.game.scores[: play.game.players]
    return menu(title, [(play.label(seat), in_figures(score)) for seat, score in enumerate(scores)])


def ask_for_adjustment(play: Play) -> "Flow[list[int] | None]":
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
        lambda points: in_figures(f"{score} {points:+d} = {score + points}"),
    )
    return [adjust(seat, points)] if points else None


def ask_to_skip(play: Play) -> "Flow[list[int] | None]":
    words = t("{name} does nothing more, and the next one plays.", name=play.label(play.game.turn))
    return [SKIP] if (yield from confirm(t("Skip a turn"), words, t("Skip it"))) else None


def ask_who_leaves(play: Play) -> "Flow[list[int] | None]":
    seat = yield from _who(play, t("Who leaves?"))
    if seat is None:
        return None
    game, name = play.game, play.label(seat)
    words = t("{name} takes no more turns, and cannot win.", name=name)
    if [game.side(other) for other in range(game.players)].count(game.side(seat)) > 1:
        words = t("{name} takes no more turns, and stays in the team.", name=name)
    return [leave(seat)] if (yield from confirm(t("Someone leaves"), words, t("Leave"))) else None
