"""Announcing, in both modes, what turns up no card: a roll, a bot's play, a missed turn."""

from starkeeper import Flow
from starkeeper.game import NOBODY, unpack
from starkeeper.games.taxi.cab import Cab
from starkeeper.games.taxi.hints import explain
from starkeeper.games.taxi.turns import BURN, CATCH, FACES, ROLL, STARSHINE, WHITEHOLE
from starkeeper.match import CHOICE
from starkeeper.ui import canvas


def run(play: Cab, move: int) -> "Flow[None]":
    game = play.game
    kind, face, _ = unpack(move)
    is_bot = play.is_bot(game.mover)
    if game.over:
        return
    if kind == ROLL:
        if not play.drawn:
            play.scene(game.mover)
        play.drawn = False
        canvas.footer("")
        yield from play.tumble(FACES, face)
        if game.tanks:
            yield from _say(play, f"The tank holds {game.tanks[game.mover]}")
        elif is_bot or play.forced() is not None:
            yield from _say(play, "")
    elif (is_bot and (kind == BURN or kind >= WHITEHOLE)) or (
        kind == CATCH and play.match.source != CHOICE
    ):
        play.draw()
        yield from _say(play, explain(play, move)[0])
    ends_turn = game.phase in (ROLL, BURN) and kind not in (CATCH, STARSHINE)
    if ends_turn and game.skipped != NOBODY:
        play.banner(game.skipped)
        canvas.paragraph("is in an eclipse, and misses this turn.", 24)
        canvas.footer("Continue")
        yield from play.ok()


def _say(play: Cab, words: str) -> "Flow[bool]":
    if play.game.points:
        play.meter(play.game.points)
    canvas.footer("")
    canvas.text(words, 0, 57)
    return play.linger(1200 if words else 600)
