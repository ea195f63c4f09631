"""The moment when a body is discovered."""

from starkeeper import Flow
from starkeeper.games.probes.portrait_art import PORTRAITS
from starkeeper.games.probes.screens import Screens
from starkeeper.games.probes.system import NAMES, shape
from starkeeper.ui import canvas


def run(play: Screens, seat: int) -> "Flow[None]":
    game = play.game
    body = game.found[seat][-1]
    kind = body & 31
    # Waves spread from the body. The last frame frames it.
    skipped = False
    for reach in (0, 2, 4, 7, 10, 0, 2, 4, 7, 10, 0):
        play.board(seat, game.charts[seat])
        play.ring(body >> 5 & 255, reach, shape(body)[2])
        canvas.icon(PORTRAITS[kind - 1], 86, 9)
        canvas.text(NAMES[kind - 1], 97, 32, align=canvas.CENTRE)
        canvas.text("discovered!", 97, 40, align=canvas.CENTRE)
        skipped = skipped or (yield from play.linger(70))
    if not play.is_bot(seat):
        play.action("Continue")
        yield from play.ok()
    elif not skipped:
        yield from play.linger(1000)
