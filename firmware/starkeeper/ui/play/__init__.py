"""What a game's screens build on. Beside it are the turn loop and the screens that all share."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.game import END, Game, unpack
from starkeeper.language import t, tc
from starkeeper.runtime import Context
from starkeeper.runtime.saved_game import SavedGame
from starkeeper.ui import canvas, die
from starkeeper.ui.play.widgets import DIE_X, Widgets

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    # A row of the pause menu. Its handler may return moves, which count as a person's choice.
    Extra = tuple[str, Callable[[], Flow[list[int] | None]]]
    # A rule for the guided game: a key that is stored once it has been told, and its words,
    # which are translated when they are shown.
    Lesson = tuple[str, str]

LAST_LESSON = "last"  # the key of one that cuts the guided game short


def preview_throw(move: int) -> str:
    die.draw(unpack(move)[1], DIE_X, 0)
    return t("Enter throw")


class Play(Widgets):
    """A game's `Screens` class adds `draw` and `decide`, and replaces what else it needs.

    Undo and resume make a new one, so all that `announce` tells must come from the game.
    """

    # A row of the menu may leave its work to `decide`, which has the menu's room. That closes it.
    errand: "Callable[[], Flow[list[int] | None]] | None" = None

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context, saved)
        self.step = 0  # of a guided turn, where no move says how far it has got: see `save_step`
        self.undone_step = 0  # for `put_back`: the `step` from which undo went back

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
        choices = self.game.choices()
        return choices[0] if len(choices) == 1 else None

    def awaits_choice(self) -> bool:
        """Whether the next move is a person's own."""
        return not (self.game.chances() or self.is_bot(self.game.turn))

    def put_back(self, undone: Game) -> list[str]:
        """After undo, notices of what to put back on the table. `undone` is the game before."""
        return []

    def ending(self) -> list[int]:
        """The moves for "End the game"."""
        return [END]

    def extras(self) -> "list[Extra]":
        """More rows for the pause menu."""
        return []

    def advise(self, move: int) -> str:
        """A page about the strongest bot's move, for a hint. With none, the bot's `reason` does."""
        return ""

    def describe(self, view: Game, seat: int, move: int) -> list[str] | None:
        """For "What happened": a short sentence for each event of a move. None uses its notation.

        `view` is what the reader was shown of the game just after the move, made in `seat`'s turn.
        """
        return None

    def lessons(self, move: int | None) -> "Iterable[Lesson]":
        """The rules that matter before a move is announced or, with None, before the next one."""
        return [(str(number), page) for number, page in enumerate(self.saved.mode.guide())]

    def draw_before_roll(self) -> str:
        """The screen on which the game waits for the die. Returns what OK does."""
        self.draw()
        die.draw(0, DIE_X, 0)
        return t("Roll for the bot") if self.is_bot(self.game.turn) else tc("verb", "Roll")

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        """Wait for the word to roll. Returns a throw that was entered, or None for the device's."""
        action = self.draw_before_roll()
        is_bot = self.is_bot(self.game.turn)
        if self.saved.setup.own_die and not is_bot:
            return (yield from self.choose(outcomes, 0, preview_throw))
        if not (is_bot and self.attended):
            canvas.footer(action)
            yield from self.ok()
        return None

    def save_step(self, step: int) -> None:
        """Set `step` so that it outlasts a power cut. The next move sets it back to 0."""
        if step != self.step:
            self.step = step
            self.saved.save.store_progress(self.saved.count, step)

    def save_mark(self, key: str, value: int = 1) -> None:
        """Set one of the setup's `marks`, which outlast an undo as well."""
        self.saved.setup.marks[key] = value
        self.saved.save.store_setup()
