"""Telling the table what a move did. A reveal stays up until someone presses OK."""

from starkeeper import Flow
from starkeeper.game import END, unpack
from starkeeper.games.taxi.cab import Cab, title
from starkeeper.games.taxi.faces import show
from starkeeper.games.taxi.screens import Screens
from starkeeper.games.taxi.turns import BURN, ECLIPSE, FLIP, GO, METEORITE, RADAR, STOP, TAKE
from starkeeper.ui import canvas


def run(play: Screens, move: int) -> "Flow[None]":
    game = play.game
    kind, a, b = unpack(move)
    if kind == END:
        return
    is_bot = play.is_bot(game.mover)
    play.scene(game.mover)
    if game.phase in (GO, TAKE):
        play.meter(game.points)
    if kind in (FLIP, TAKE, RADAR, METEORITE):
        show(game, [cell for cell, _ in game.shown] if kind == FLIP else [a, b] * (kind == TAKE))
        if game.over or game.phase not in (FLIP, TAKE):
            if kind >= METEORITE:
                canvas.clear(68, 26, 60, 30)
                canvas.paragraph(title(kind) + " shows no couple", 27, 68, 60)
            canvas.footer("Seen it")
            yield from play.ok()
        elif is_bot or play.forced() is not None:
            # These cards stay up for the next move too.
            yield from play._say("" if kind == FLIP else title(kind))
    elif kind == STOP and game.phase != FLIP:
        yield from play._say("No cards to flip")
    elif kind == BURN and is_bot:
        yield from play._say(f"Stars burnt: {a}")
    elif kind >= METEORITE:
        yield from play._say(title(kind) + (" for " + play.shape(a)) * (kind == ECLIPSE))
    yield from Cab.announce(play, move)
    if is_bot and game.phase == GO and game.roll == a:
        play.meter(game.points)
        yield from play.linger(600)
