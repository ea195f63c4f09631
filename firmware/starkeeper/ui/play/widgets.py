"""What a game's screens have to work with: the players' names, keys, choices and pauses."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, NO_KEY, OK, POLL, WAIT, Event, Wait, motion, reading
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.runtime.saved_game import CHANCE, SavedGame
from starkeeper.ui import canvas, die, shape
from starkeeper.ui.art import LARGE

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

DIE_X = const(113)  # the die's place is the top right corner


class Pause(Exception):
    """Back was pressed. The step that was under way starts again after the pause menu."""


class Widgets:
    def __init__(self, context: Context, saved: SavedGame) -> None:
        self.context = context
        self.saved = saved
        self.game = saved.game
        self.hint: int | None = None  # the move that a hint named, for the cursor to start on
        self.attended = False  # a person has pressed a key since the device last moved
        self.stepwise = saved.setup.stepwise and saved.setup.has_bot()

    def tumble(self, faces: "Sequence[int]", result: int) -> "Flow[None]":
        """For `announce`: the device's roll comes to rest. An entered throw just lies there."""
        if self.saved.source != CHANCE:
            die.draw(result, DIE_X, 0)
            return
        self.context.sound("roll")
        if (yield from die.tumble(faces, result, DIE_X, 0)) == BACK:
            raise Pause

    def name(self, seat: int) -> str:
        return self.saved.setup.players[seat].name

    def shape(self, seat: int) -> str:
        return shape(self.saved.setup.players[seat].shape)

    def label(self, seat: int) -> str:
        return self.shape(seat) + " " + self.name(seat)

    def short_name(self, seat: int) -> str:
        """For a place in a sentence."""
        return canvas.fit(self.name(seat), 52)

    def fitted(self, seat: int, words: "Callable[[str], str]", width: int = 128) -> str:
        """The words that are made of a seat's name, with the name shortened until they fit."""
        name = self.name(seat)
        whole = words(name)
        surplus = canvas.width_of(whole) - width
        return words(canvas.fit(name, canvas.width_of(name) - surplus)) if surplus > 0 else whole

    def is_bot(self, seat: int) -> bool:
        return bool(self.saved.setup.players[seat].level)

    def banner(self, seat: int) -> None:
        """Start a new screen with a player's shape and name, large, left of the die's place."""
        canvas.clear()
        self.draw_name(seat)

    def draw_name(self, seat: int) -> None:
        canvas.text(canvas.fit(self.shape(seat) + self.name(seat), DIE_X - 2, LARGE), 0, 0, LARGE)

    def key(self) -> "Flow[Event]":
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
        choice = self.hint if self.hint is not None and self.hint in choices else choices[index]
        while True:
            canvas.restore()
            canvas.footer(preview(choice), back)
            if len(choices) > 1:
                canvas.arrows_hint()
            key = yield from self.key()
            if key == OK:
                return choice
            order = column if column and key.vertical else choices
            choice = order[(order.index(choice) + key.step) % len(order)]

    def ok(self) -> "Flow[None]":
        while (yield from self.key()) != OK:
            pass

    def think(self, level: str) -> "Flow[int]":
        """Back pauses a bot. Other presses are spent, or they would make the next person's move."""
        thinking = self.saved.mode.think(self.game, level, self.saved.stream("bot"))
        try:
            while True:
                next(thinking)
                if (yield POLL) == BACK:
                    thinking.close()
                    raise Pause
        except StopIteration as decided:
            return int(decided.value)

    def offer(self, action: str) -> None:
        """Show what OK does now."""
        canvas.footer(action)

    def linger(self, ms: int) -> "Flow[bool]":
        """Give the table time to take in an event, or wait for OK if the pace is `stepwise`.

        True means that a press asks to skip the rest.
        """
        if not self.stepwise:
            return (yield from self.hold(reading(ms)))
        self.offer(t("Next"))
        yield from self.ok()
        return False

    def animate(self, ms: int) -> "Flow[bool]":
        """One frame of motion, which the animation speed scales. True is as for `linger`."""
        return self.hold(motion(ms))

    def hold(self, wait: Wait) -> "Flow[bool]":
        """A wait that a press cuts short, at any pace."""
        key = yield wait
        if key == BACK:
            raise Pause
        return key != NO_KEY
