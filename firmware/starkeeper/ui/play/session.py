"""A game that is open: its screens, and what the table has been told."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit, reading
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.runtime.loader import Mode
from starkeeper.runtime.saved_game import CHOICE, SavedGame
from starkeeper.storage.save import Save
from starkeeper.storage.saves import Progress
from starkeeper.ui import canvas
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
        self._saves = context.store.saves

    def load(self, save: Save, bookmark: "Bookmark") -> "Flow[None]":
        """Replay a game. With a bookmark it goes on at that screen, and repeats nothing."""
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
        progress = self._saves.progress(save)
        play.step, play.attended, play.hint = progress.step, bool(attended), hint
        if bookmark:
            return
        if progress.notices:
            yield from self.put_back(progress.notices)
        elif saved.count and not saved.game.over:
            # Or the table might move its cards or pegs a second time.
            canvas.clear()
            canvas.headline(t("Welcome back"), 14)
            canvas.text(t("First, the last move again"), 64, 36, align=canvas.CENTRE)
            yield reading(1200)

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

    def put_back(self, notices: list[str]) -> "Flow[None]":
        """After an undo, say what to put back on the table."""
        self.announced = True
        for words in notices:
            from starkeeper.ui.menu import notice

            yield from notice(t("Put back"), words, t("Done"))
        if notices:
            saved = self.play.saved
            self._saves.store_progress(saved.save, saved.count, Progress())
