"""The cards of the latest reveal, face up: on the board, and large beside it."""

from starkeeper.games.taxi.art import BIG_SYMBOLS, SYMBOLS
from starkeeper.games.taxi.cab import symbol, title
from starkeeper.games.taxi.rules import Rules, worth
from starkeeper.games.taxi.screens import corner
from starkeeper.games.taxi.turns import METEORITE
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE


def show(game: Rules, cells: list[int]) -> None:
    """Turn up the reveal. Up to two `cells` of it stand out, and are shown large."""
    large = []
    for cell, card in game.shown:
        x, y = corner(cell)
        canvas.frame.fill_rect(x, y, 11, 9, cell in cells)
        canvas.text(symbol(card), x + 2, y + 1, SYMBOLS, ink=cell not in cells)
        if cell in cells:
            large.append(card)
    if not large:
        return
    canvas.clear(68, 26, 60, 30)
    for at, card in enumerate(large):
        x = 68 + 31 * at
        canvas.frame.fill_rect(x, 27, 29, 18, 1)
        canvas.text(symbol(card), x + (1 if card < METEORITE else 7), 29, BIG_SYMBOLS, ink=0)
        if card < METEORITE:
            canvas.text(str(card % 4 + 1), x + 22, 30, LARGE, canvas.CENTRE, 0)
    if max(large) >= METEORITE:
        words = title(card if card >= METEORITE else large[0]) + "!"
    elif len(large) == 1:
        words = ["Male", "Female", "Baby", "Planet"][card % 4]
    else:
        words = f"Couple! +{worth(*large)}" if worth(*large) else "Not a couple"
    canvas.text(words, 68, 47)
