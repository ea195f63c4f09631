"""Cards face up. A reveal stays until someone presses OK, and no other screen shows a face."""

from starkeeper import Flow
from starkeeper.flow import reading
from starkeeper.game import unpack
from starkeeper.games.taxi.art import SYMBOLS
from starkeeper.games.taxi.big_art import BIG_SYMBOLS
from starkeeper.games.taxi.board import SIDE_X, corner, point, say
from starkeeper.games.taxi.rules import worth
from starkeeper.games.taxi.titles import title
from starkeeper.games.taxi.turn_screens import BoardScreens, symbol
from starkeeper.games.taxi.turns import FLIP, METEORITE, TAKE
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE, TINY


def announce(play: BoardScreens) -> "Flow[None]":
    game = play.game
    goes_on = game.phase in (TAKE, FLIP) and not game.over
    if goes_on and not play.is_bot(game.turn) and play.forced() is None:
        return  # the choice that follows shows these cards
    play.draw_turn(game.mover)
    canvas.remember()
    _show(play, play.saved.last)
    if goes_on:
        yield from play.linger(1000)
    else:
        canvas.footer(t("Seen them, go on"))
        yield from play.ok()
        canvas.restore()
        yield from play.hold(reading(300))


def choose(play: BoardScreens) -> "Flow[list[int]]":
    """Let a person flip a card or take a couple."""
    game = play.game

    def preview(move: int) -> str:
        _show(play, move)
        return t("Take these two")

    play.draw()
    if game.phase == TAKE:
        return [(yield from play.choose(game.choices(), 0, preview))]
    _show(play, FLIP)
    here = game.taxis[game.turn]
    return [(yield from point(play, FLIP, sorted(game.route), here, t("Flip this card")))]


def _show(play: BoardScreens, move: int) -> None:
    """Turn up the latest reveal. The cards that this move flips or takes are also large."""
    game = play.game
    kind, a, b = unpack(move)
    large = []
    for cell, card in game.shown:
        chosen = kind == FLIP or (kind == TAKE and cell in (a, b))
        x, y = corner(cell)
        canvas.frame.fill_rect(x - 1, y, 13, 9, chosen)
        if card < METEORITE:
            canvas.text(str(card % 4 + 1), x + 8, y + 2, TINY, ink=not chosen)
        canvas.text(symbol(card), x + 2 * (card >= METEORITE), y + 1, SYMBOLS, ink=not chosen)
        large += [card] * chosen
    if not large:
        if kind != FLIP:
            say(title(kind) + "\n" + (t("Couple!") if game.phase == TAKE else t("No couple")))
        return
    if max(large) >= METEORITE:
        words = t("{special}!", special=title(max(large)))
    elif len(large) == 1:
        words = title(large[0])
    else:
        words = t("Couple! +{points}", points=worth(*large)) if worth(*large) else t("No couple")
    say("\n\n" + words)
    for at, card in enumerate(large):
        x = SIDE_X + 27 * at
        canvas.frame.fill_rect(x, 26, 26, 18, 1)
        canvas.text(symbol(card), x + (1 if card < METEORITE else 6), 28, BIG_SYMBOLS, ink=0)
        if card < METEORITE:
            canvas.text(str(card % 4 + 1), x + 20, 29, LARGE, canvas.CENTRE, 0)
