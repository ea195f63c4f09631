"""Entering a special, or a couple that is not the turn's own."""

from starkeeper import Flow
from starkeeper.game import pack, unpack
from starkeeper.games.taxi.big_art import BIG_SYMBOLS
from starkeeper.games.taxi.effects import EFFECTS, explain
from starkeeper.games.taxi.table.rules import AWARD, GIVE, POINTS, SHINE, SPECIALS, Rules
from starkeeper.games.taxi.titles import title
from starkeeper.games.taxi.turn_screens import TurnScreens, symbol
from starkeeper.games.taxi.turns import CARD, ECLIPSE, METEORITE, STARSHINE
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE
from starkeeper.ui.menu import menu, notice
from starkeeper.ui.play.widgets import Pause


def enter(play: TurnScreens, game: Rules, kind: int, seat: int | None) -> "Flow[list[int] | None]":
    """Ask for a move of this kind, where METEORITE is any special played. None is for back."""
    if kind in (AWARD, GIVE) and seat is None:
        seat = yield from menu(t("Who got it?"), [play.label(at) for at in range(game.players)])
        if seat is None:
            return None
    if seat is not None:
        moves = [pack(kind, seat, b) for b in (POINTS if kind == AWARD else SPECIALS)]
    elif kind == CARD:
        moves = [pack(CARD, card) for card in SPECIALS if card in game.deck]
    else:
        moves = game.specials()
    if not moves:
        words = t("Nobody holds one, as far as the box knows. Add it with Forgotten special.")
        yield from notice(t("Play a special"), words, t("Menu"))
        return None

    def preview(move: int) -> str:
        if kind == AWARD:
            return _preview_couple(move)
        action = _preview_special(play, game, move)
        number = f"{moves.index(move) + 1}/{len(moves)}"
        canvas.text(number, 128, 19, align=canvas.RIGHT_END)
        return action

    if kind == AWARD and seat is not None:
        play.banner(seat)
        canvas.paragraph(t("Male 1, female 2, baby 3, planet 4. Add both cards."), 38)
    try:
        return [(yield from play.choose(moves, 2 * (kind == AWARD), preview, "BACK"))]
    except Pause:
        return None


def _preview_couple(move: int) -> str:
    points = unpack(move)[2]
    canvas.text(f"+{points}", 64, 19, LARGE, canvas.CENTRE)
    return t("Score {points}", points=points)


def _preview_special(play: TurnScreens, game: Rules, move: int) -> str:
    """The card, under the name of the player who gets it or plays it."""
    kind, a, b = unpack(move)
    card = {CARD: a, GIVE: b, SHINE: STARSHINE}.get(kind, kind)
    play.banner(game.turn if kind == CARD else a if kind < METEORITE else game.holder(card))
    canvas.frame.rect(0, 18, 22, 26, 1)
    canvas.text(symbol(card), 4, 24, BIG_SYMBOLS)
    canvas.text(title(card), 28, 19)
    is_kept = kind in (CARD, GIVE)
    if card == ECLIPSE and is_kept:  # it has no victim yet
        effect = t(EFFECTS[card - METEORITE])
    else:
        effect = explain(play, move if kind == card else card)[1]
    canvas.paragraph(effect, 30, 28, 100)
    return t("Keep it") if is_kept else t("Play it")
