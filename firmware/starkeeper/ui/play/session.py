"""A game that is open: its screens, and what the table has been told."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit
from starkeeper.runtime import Context
from starkeeper.runtime.loader import Mode
from starkeeper.runtime.saved_game import CHOICE, SavedGame
from starkeeper.storage.save import Save
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.runtime import Bookmark

    # Runs a menu's row, and then drops the modules that it loaded.
    Phase = Callable[[Callable[[], Flow[Exit | None]]], Flow[Exit | None]]

# The ways out of the pause menu and the result.
PLAY_ON = Exit("play on")
TO_DICE = Exit("to the dice")
TO_HOME = Exit("to the home screen")

# A bookmark is `announced`, the screens' `attended` and `hint`, and `must_undo`.
AT_START = False, False, None, False
TO_UNDO = True, False, None, True


class Session:
    play: Play

    def __init__(self, context: Context, mode: Mode, phase: "Phase") -> None:
        self.context = context
        self.phase = phase
        self.announced = False  # the last move, or the intro, has been shown to its end
        self.must_undo = False  # the result has left that to the game's own screens
        self.is_for_result = False  # the interpreter has restarted for that
        self._mode = mode

    def load(self, save: Save, bookmark: "Bookmark") -> "Flow[None]":
        """Replay a game. With a bookmark it goes on at that screen."""
        saved = (self._mode.saved_game or SavedGame)(self._mode, save)
        assert isinstance(saved, SavedGame)
        yield from saved.replay()
        yield from tell_of_damage(self.context.store)
        yield WORK
        announced, attended, hint, must_undo = bookmark or AT_START
        self.announced, self.must_undo = bool(announced), bool(must_undo)
        self.is_for_result = bool(bookmark) and saved.game.over and not must_undo
        if self.is_for_result and not saved.game.can_be_corrected():
            play = self.play = Play(self.context, saved)  # the result needs the screens' room
        else:
            play = self.renew(saved)
        yield WORK
        play.step, play.attended, play.hint = save.progress()[0], bool(attended), hint

    def bookmark(self) -> "Bookmark":
        return self.announced, self.play.attended, self.play.hint, False

    def renew(self, saved: SavedGame) -> Play:
        """New screens, after a change to the game that was no move."""
        play: Play = self._mode.screens()(self.context, saved)
        self.play = play
        return play

    def commit(self, moves: list[int], source: int) -> None:
        """Make moves and save them, all or none."""
        play = self.play
        play.saved.play(moves, source)
        play.step = 0
        play.hint = None
        play.attended = source == CHOICE
        self.announced = False
