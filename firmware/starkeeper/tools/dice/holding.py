"""Hold and roll again: one turn with up to eight dice, for the dice tool and for a pad."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.language import t, tc
from starkeeper.runtime import Context
from starkeeper.tools.dice.expression import Expression, Term
from starkeeper.tools.dice.grid import Grid
from starkeeper.tools.dice.roll import Roll
from starkeeper.ui import canvas
from starkeeper.ui.art import TINY

if TYPE_CHECKING:
    from collections.abc import Callable

ANY_THROWS = const(99)
FIVE_DICE = Expression([Term(5, "6")])

_USUAL_THROWS = const(3)
# The cursor's stops after those of the dice.
_ROLL = const(8)
_DONE = const(9)


def throw_and_hold(
    context: Context,
    title: str,
    done: str,
    secret: str,
    state: int,
    keep: "Callable[[int], None]",
    back: str = "BACK",
    most: int = _USUAL_THROWS,
    dice: Expression = FIVE_DICE,
    at_once: bool = False,
) -> "Flow[Roll | None]":
    """Return the dice as they lie when `done` is chosen, or None for back.

    The same secret throws the same dice. `keep` is given each new state, which is 0 at first.
    `at_once` is for a screen whose OK has asked for the first throw already.
    """
    roll, held, throws = _unpack(dice, state)
    count = len(roll.values)
    cursor = _ROLL
    while True:
        stops = [_DONE] if throws else [_ROLL]
        if 0 < throws < most:
            stops = list(range(count)) + [_ROLL] * (held + 1 < 1 << count) + stops
        if cursor not in stops:
            cursor = _DONE
        count_of = f"{throws}/{most}" if most < ANY_THROWS else throws
        canvas.header(title, t("Throw {number}", number=count_of) if throws else "")
        grid = _draw_dice(roll, held)
        while True:
            _draw_cursor(
                grid, cursor, stops, t("Roll again") if throws else tc("verb", "Roll"), done
            )
            if cursor < count:
                canvas.footer(t("Let go") if held >> cursor & 1 else tc("a die", "Hold"), back)
            else:
                canvas.footer(tc("verb", "Roll") if cursor == _ROLL else done, back)
            key = OK if at_once and not throws else (yield WAIT)
            if key in (OK, BACK):
                break
            cursor = stops[(stops.index(cursor) + key.step) % len(stops)]
        if key == BACK or cursor == _DONE:
            return roll if key == OK else None
        if cursor == _ROLL:
            roll = _throw(roll, held, Stream(secret, "hold", throws))
            throws += 1
        else:
            held ^= 1 << cursor
        keep(_pack(roll, held, throws))
        if cursor == _ROLL:
            context.sound("roll")
            yield from _draw_dice(roll, held).tumble(held)
            cursor = _DONE if throws == _USUAL_THROWS else _ROLL


def _throw(before: Roll, held: int, stream: Stream) -> Roll:
    """A held die uses up its numbers too, so what is held changes no other die."""
    roll = Roll(before.expression)
    roll.finish(stream.pick)
    for at, value in enumerate(before.values):
        if held >> at & 1:
            roll.values[at] = value
    return roll


def _pack(roll: Roll, held: int, throws: int) -> int:
    """The throws, then a digit for each die from the last: its value, and its hold above that."""
    state = throws
    for at in reversed(range(len(roll.values))):
        span = roll.term_of(at).span()
        state = (state * 2 + (held >> at & 1)) * len(span) + roll.values[at] - span[0]
    return state


def _unpack(dice: Expression, state: int) -> tuple[Roll, int, int]:
    roll, held = Roll(dice), 0
    for at in range(len(roll.values)):
        span = roll.term_of(at).span()
        state, digit = divmod(state, 2 * len(span))
        roll.values[at] = span[digit % len(span)]
        held |= digit // len(span) << at
    if state:
        roll.waiting = 0
    return roll, held, state


def _draw_dice(roll: Roll, held: int) -> Grid:
    canvas.clear(0, 10, 128, 34)
    grid = Grid(roll, 0, 12, 128, 34, labelled=True)
    grid.draw()
    words = t("HELD")
    has_room = canvas.width_of(words, TINY) <= grid.width + 2
    for at in range(grid.shown):
        x, y = grid.place(at)
        if held >> at & 1 and has_room:
            canvas.text(words, x + grid.width // 2, y + grid.height + 3, TINY, canvas.CENTRE)
        elif held >> at & 1:
            canvas.frame.fill_rect(x, y + grid.height + 3, grid.width, 3, 1)
    return grid


def _draw_cursor(grid: Grid, cursor: int, stops: list[int], roll: str, done: str) -> None:
    for at in range(grid.shown):
        x, y = grid.place(at)
        canvas.frame.rect(x - 2, y - 2, grid.width + 4, grid.height + 4, at == cursor)
    for stop, words, x in ((_ROLL, roll, 1), (_DONE, done, 65)):
        if stop in stops:
            canvas.frame.rect(x, 44, 62, 11, stop == cursor)
            canvas.text(words, x + 31, 46, align=canvas.CENTRE)
