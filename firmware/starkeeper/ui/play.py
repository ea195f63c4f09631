"""The turn loop that every game's screens build on."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, OK, POLL, UP, WAIT, WORK, step, visit
from starkeeper.game import END, Game, unpack
from starkeeper.match import AUTO, CHANCE, CHOICE, Match
from starkeeper.ui import canvas, die
from starkeeper.ui.art import LARGE
from starkeeper.ui.symbols import shape

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

DIE_X = const(113)  # the die's place is the top right corner


class Pause(Exception):
    """Back was pressed. The step that was under way starts again after the pause menu."""


def _preview_throw(move: int) -> str:
    die.draw(unpack(move)[1], DIE_X, 0)
    return "Enter throw"


class Play:
    """A game's `Screens` class adds `draw` and `decide`, and replaces what else it needs.

    Undo and resume make a new one, so all that `announce` tells must come from the game.
    """

    EXTRAS: tuple[str, ...] = ()  # more items for the pause menu; see `extra`
    progress = 0  # how far a turn has got where no move says so; it outlasts a visit to the dice

    def __init__(self, match: Match) -> None:
        self.match = match
        self.game: Any = match.game
        self.unheard = True  # the last move, or the intro, has yet to be shown to its end
        self.attended = False  # a person has pressed a key since the device last moved

    def draw(self) -> None:
        """Draw the whole screen for the game as it stands, but for the footer."""
        raise NotImplementedError

    def decide(self) -> "Flow[list[int]]":
        """Let a person choose. Several moves are saved as one, and undone as one."""
        raise NotImplementedError

    def intro(self) -> "Flow[None]":
        """Shown before the first move."""
        yield WORK

    def announce(self, move: int) -> "Flow[None]":
        """Show what the last move did. It is saved by now."""
        yield WORK

    def forced(self) -> int | None:
        """The move to make for a person who has no real choice."""
        choices: list[int] = self.game.choices()
        return choices[0] if len(choices) == 1 else None

    def put_back(self, undone: "Any") -> list[str]:
        """After undo, notices of what to put back on the table. `undone` is the game before."""
        return []

    def ending(self) -> list[int]:
        """The moves for "End the game"."""
        return [END]

    def extra(self, index: int) -> "Flow[list[int] | None]":
        """Run one of EXTRAS. It may return moves, which count as a person's choice."""
        raise NotImplementedError

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        """Wait for the word to roll. Returns a throw that was entered, or None for the device's."""
        self.draw()
        die.draw(0, DIE_X, 0)
        is_bot = self.is_bot(self.game.turn)
        if self.match.setup["own_die"] and not is_bot:
            return (yield from self.choose(outcomes, 0, _preview_throw))
        if not (is_bot and self.attended):
            canvas.footer("Roll")
            yield from self.ok()
        return None

    def tumble(self, faces: "Sequence[int]", result: int) -> "Flow[None]":
        """For `announce`: the device's roll comes to rest. An entered throw just lies there."""
        if self.match.source != CHANCE:
            die.draw(result, DIE_X, 0)
        elif (yield from die.tumble(faces, result, DIE_X, 0)) == BACK:
            raise Pause

    def name(self, seat: int) -> str:
        return str(self.match.setup["players"][seat][0])

    def shape(self, seat: int) -> str:
        return shape(self.match.setup["players"][seat][1])

    def label(self, seat: int) -> str:
        return self.shape(seat) + " " + self.name(seat)

    def is_bot(self, seat: int) -> bool:
        return bool(self.match.setup["players"][seat][2])

    def banner(self, seat: int) -> None:
        """Start a new screen with a player's shape and name, large, left of the die's place."""
        canvas.clear()
        canvas.text(self.shape(seat) + self.name(seat), 0, 0, LARGE)

    def key(self) -> "Flow[int]":
        """The next key. Back opens the pause menu."""
        key = yield WAIT
        if key == BACK:
            raise Pause
        self.attended = True
        return key

    def choose(
        self,
        choices: "Sequence[int]",
        index: int,
        preview: "Callable[[int], str]",
        back: str = "MENU",
        column: "Sequence[int]" = (),
    ) -> "Flow[int]":
        """Step through choices on the screen as drawn. Up and down follow `column`, if given.

        `preview` draws a choice, and returns what OK does.
        """
        canvas.remember()
        choice = choices[index]
        while True:
            canvas.restore()
            canvas.footer(preview(choice), back)
            canvas.text("\x19\x18" * (len(choices) > 1), 81, 57)
            key = yield from self.key()
            if key == OK:
                return choice
            order = column if column and key >= UP else choices
            choice = order[(order.index(choice) + step(key)) % len(order)]

    def ok(self) -> "Flow[None]":
        while (yield from self.key()) != OK:
            pass

    def linger(self, ms: int) -> "Flow[bool]":
        """Hold one frame of an animation. True means that a press asks to skip the rest."""
        key = yield ms
        if key == BACK:
            raise Pause
        return key != 0

    def catch_up(self) -> "Flow[None]":
        if self.unheard:
            yield from self.announce(self.match.last) if self.match.count else self.intro()
            self.unheard = False

    def advance(self) -> "Flow[None]":
        """Get the next move from chance, a bot or a person, and save it."""
        match = self.match
        game: Game = self.game
        outcomes = game.chances()
        if outcomes:
            move = yield from self.chance(outcomes)
            moves, source = ([match.draw()], CHANCE) if move is None else ([move], CHOICE)
        elif self.is_bot(game.turn):
            moves, source = [(yield from self._think())], AUTO
        else:
            move = self.forced()
            moves, source = ((yield from self.decide()), CHOICE) if move is None else ([move], AUTO)
        self.commit(moves, source)
        yield WORK

    def _think(self) -> "Flow[int]":
        """Back pauses a bot. Other presses are spent, or they would make the next person's move."""
        match = self.match
        level = match.setup["players"][self.game.turn][2]
        thinking = visit(match.package + ".bot", self.game, level, match.stream("bot"))
        try:
            while True:
                next(thinking)
                if (yield POLL) == BACK:
                    thinking.close()
                    raise Pause
        except StopIteration as decided:
            return int(decided.value)

    def commit(self, moves: list[int], source: int) -> None:
        self.match.play(moves, source)
        self.unheard = True
        self.attended = source == CHOICE
