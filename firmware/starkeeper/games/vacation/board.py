"""One universe on the screen: four top cards on their markers, the scores, two lines of words."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.games.vacation.art import ICONS
from starkeeper.games.vacation.cards import NO_CARD, card_name, colour_name
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE, TINY
from starkeeper.ui.symbols import ABOVE

if TYPE_CHECKING:
    from starkeeper.ui.play import Play

_PITCH = const(27)
_SCORES_X = const(109)


def draw(play: "Play", seat: int, owner: int, stacks: list[bytes], scores: list[int]) -> None:
    """Start a new screen with `owner`'s universe, in `seat`'s turn."""
    frame = canvas.frame
    title = play.label(seat)
    whose = "own" if owner == seat else play.label(owner) + "'s"
    note = whose + " universe"
    canvas.header(title, note if canvas.width_of(title + note) < 118 else whose)
    for position in range(4):
        stack = stacks[owner * 4 + position]
        if stack:  # or its marker has yet to be dealt
            x = position * _PITCH
            frame.fill_rect(x, 25, _PITCH - 1, 7, 1)
            canvas.text(colour_name(stack[0]).upper(), x + 13, 26, TINY, canvas.CENTRE, 0)
            draw_top(stack, position)
    for player, score in enumerate(scores):
        y = 10 + player * 7
        ink = int(player != owner)
        frame.fill_rect(_SCORES_X, y, 19, 7, 1 - ink)
        canvas.text(play.shape(player), _SCORES_X + 2, y, ink=ink)
        canvas.text(str(score), 126, y + 1, TINY, canvas.RIGHT_END, ink)


def draw_top(stack: bytes, position: int) -> None:
    """A stack's top card, with the stack's height in its corner."""
    x = position * _PITCH
    height = len(stack) - 1
    canvas.clear(x, 10, _PITCH, 15)
    if height:
        _face(stack[-1], x, 10, _PITCH - 1)
        for y in (19, 21, 23):
            canvas.frame.hline(x + 14, y, 5 if height < 10 else 2, 1)
        canvas.text(str(height), x + 24, 19, TINY, canvas.RIGHT_END)


def _face(card: int, x: int, y: int, width: int) -> None:
    canvas.frame.rect(x, y, width, 16, 1)
    canvas.icon(ICONS[card >> 2], x + 2, y + 2)
    canvas.text(colour_name(card)[0], x + width - 7, y + 2)


def point(places: list[int]) -> None:
    """Put the cursor under these stacks."""
    canvas.clear(0, 32, _SCORES_X, 8)
    for place in places:
        canvas.text(ABOVE, (place & 3) * _PITCH + 8, 29, LARGE)


def show(card: int, words: str = "") -> None:
    """The card that acts, and beside it the first line: its name, or `words`."""
    canvas.clear(0, 40, 128, 16)
    if card != NO_CARD:
        _face(card, 0, 40, 21)
    canvas.text(words or card_name(card), 24, 40)


def say(words: str) -> None:
    """The second line. It has one page of the panel to itself, so changing it is quick."""
    canvas.clear(22, 48, 106, 8)
    canvas.text(words, 24, 49)


def top(stack: bytes) -> str:
    """What is seen of a stack."""
    return (card_name(stack[-1]) if len(stack) > 1 else colour_name(stack[0]) + " marker").lower()
