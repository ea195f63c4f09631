"""The menu behind the back button."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import Exit
from starkeeper.game import Illegal
from starkeeper.language import t
from starkeeper.runtime.saved_game import CHOICE, MOVE_LIMIT
from starkeeper.ui.menu import action_menu, at_once, bind, confirm, notice
from starkeeper.ui.play.session import PLAY_ON, TO_DICE, TO_HOME, Session
from starkeeper.ui.play.widgets import Pause

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.ui.menu import Row
    from starkeeper.ui.play import Extra


_HINT_ROW = const(2)


class PauseMenu:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._play = session.play
        self._full = session.play.saved.count >= MOVE_LIMIT
        has_bots = bool(session.play.game.LEVELS)
        self._has_hints = has_bots and session.play.saved.setup.hints and not self._full

    def run(self) -> "Flow[Exit]":
        if self._full:
            words = t("All {count} moves are saved. End the game here, or undo.", count=MOVE_LIMIT)
            yield from notice(t("No more room"), words, t("Menu"))
        # A hint is two presses away, since the cursor starts on it whenever there is one to give.
        is_choosing = self._session.announced and self._play.awaits_choice()
        start = _HINT_ROW if self._has_hints and is_choosing else 0
        chosen = yield from action_menu(t(self._play.saved.mode.title), self._rows, index=start)
        return chosen or (TO_HOME if self._full else PLAY_ON)

    def _rows(self) -> "list[Row[Exit]]":
        play = self._play
        rows: list[Row[Exit]] = [(t("Undo"), self._undo)]
        if not self._full:
            rows.insert(0, (t("Continue"), bind(at_once, PLAY_ON)))
            if self._has_hints:
                rows.append((t("Hint"), self._hint))
            if not play.game.ON_TABLE:
                rows.append((t("What happened"), self._history))
            rows += self._moving(play.extras())
        rows += [(t("Standings"), self._standings), (t("Dice"), bind(at_once, TO_DICE))]
        if play.game.ON_TABLE and not self._full:
            from starkeeper.ui.play import corrections

            rows += self._moving(corrections.rows(play))
        if play.game.LEVELS:
            rows.append((t("Bots and people"), self._seats))
        rows.append((t("How to play"), self._guide))
        rows += self._moving([(t("End the game"), self._ending)])
        rows.append((t("Home"), bind(at_once, TO_HOME)))
        return [(label, bind(self._session.phase, handler)) for label, handler in rows]

    def _moving(self, extras: "list[Extra]") -> "list[Row[Exit]]":
        return [(label, bind(self._make_moves, ask)) for label, ask in extras]

    def _make_moves(self, ask: "Callable[[], Flow[list[int] | None]]") -> "Flow[Exit | None]":
        try:
            if moves := (yield from ask()):
                self._session.commit(moves, CHOICE)
            if moves or self._play.errand:
                return PLAY_ON
        except Pause:
            pass
        except Illegal as reason:
            yield from notice(t("Not possible"), t("Sorry, {reason}.", reason=reason))
            return PLAY_ON
        return None

    def _undo(self) -> "Flow[Exit | None]":
        from starkeeper.ui.play.undo import undo

        return undo(self._session)

    def _hint(self) -> "Flow[Exit | None]":
        from starkeeper.ui.play.hint import give_hint

        return give_hint(self._play)

    def _history(self) -> "Flow[Exit | None]":
        from starkeeper.ui.play.history import show_history

        return show_history(self._play)

    def _seats(self) -> "Flow[Exit | None]":
        from starkeeper.ui.play.seating import change_seat

        return change_seat(self._session)

    def _standings(self) -> "Flow[None]":
        from starkeeper.ui.play import standings

        return standings.show_so_far(self._play.saved)

    def _guide(self) -> "Flow[None]":
        from starkeeper.ui.guide import show_guide

        return show_guide(self._play.saved.mode)

    def _ending(self) -> "Flow[list[int] | None]":
        if self._play.game.is_cooperative():
            from starkeeper.ui.play.who_won import who_won

            return (yield from who_won(self._play))
        agreed = yield from confirm(
            t("End the game"), t("Stop here, and see who has won?"), t("End it")
        )
        return self._play.ending() if agreed else None
