"""Announcing a move that corrected the game: an adjustment, a skipped turn, a player who left."""

from starkeeper import Flow
from starkeeper.language import in_figures, t
from starkeeper.table import SKIP, TableGame, leave, points_of, seat_of, winners_of
from starkeeper.ui import canvas
from starkeeper.ui.play import Play


def announce(play: Play, move: int) -> "Flow[None]":
    game, seat = play.game, seat_of(move)
    assert isinstance(game, TableGame)
    if winners_of(move) is not None:
        return  # the result says it
    if move == SKIP:
        seat, words = game.skipped, t("is skipped")
    elif move == leave(seat):
        words = t("has left the game")
    elif game.bust:
        words = t("is bust, and stays on {score}", score=in_figures(game.scores[seat]))
    else:
        points, score = f"{points_of(move):+d}", in_figures(game.scores[seat])
        words = t("{points}, and now has {score}", points=points, score=score)
    canvas.clear()
    canvas.headline(play.label(seat), 14)
    canvas.text(words, 64, 36, align=canvas.CENTRE)
    yield from play.linger(1500)
