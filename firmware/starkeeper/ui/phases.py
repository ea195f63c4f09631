"""An app, and a game's phases within it: lobby, play, menu and result.

Each drops the modules that it loaded, to make room for the next. Nothing else drops any.
But their names stay, and together they would outgrow MicroPython's table of names, whose next
step takes 14 KB in one piece. So the interpreter restarts between lobby, play and result.
"""

import sys

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit
from starkeeper.games import RELEASED
from starkeeper.runtime import Context
from starkeeper.runtime.apps import App, Switch
from starkeeper.runtime.loader import Mode, run_tool

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper import Result


def run_app(context: Context, app: App) -> "Flow[None]":
    modes = app.modes()

    def lobby() -> "Flow[Mode | None]":
        for mode in modes:
            if mode.slot == context.store.place:
                return mode
        from starkeeper.ui.lobby import Lobby

        return (yield from Lobby(context, modes).run())

    def game() -> "Flow[None]":
        if app.name not in RELEASED:
            from starkeeper.ui.own_games import prepare

            if not (yield from prepare(modes, phase)):
                return
        yield from run_game(context, lobby)

    return phase(game if modes else lambda: run_tool(app.name, context))


def run_game(context: Context, lobby: "Callable[[], Flow[Mode | None]]") -> "Flow[None]":
    """`lobby` returns the mode whose saved game is to be played, or None for back."""
    from starkeeper.storage.save import Save  # now, so that it outlasts the lobby

    def choose() -> "Flow[tuple[Mode | None, Save | None]]":
        mode = yield from lobby()
        return mode, context.store.saves.open(mode.slot) if mode else None

    place = context.store.place
    mode, save = yield from phase(choose)
    if not mode or not save:
        return
    context.store.set_place(mode.slot)
    if place != mode.slot:
        raise Switch(mode.slot, ())
    yield WORK
    from starkeeper.game import Illegal
    from starkeeper.ui.play.session import PLAY_ON, TO_DICE, Session

    def turns() -> "Flow[None]":
        from starkeeper.ui.play.turns import take_turns

        return take_turns(session)

    def menu() -> "Flow[Exit]":
        from starkeeper.ui.play.pause import PauseMenu

        return PauseMenu(session).run()

    def result() -> "Flow[Exit]":
        from starkeeper.ui.play.result import Result

        return Result(session).run()

    def resume() -> "Flow[None]":
        from starkeeper.ui.play.resuming import resume

        return resume(session)

    def undo() -> "Flow[None]":
        from starkeeper.ui.play.undo import take_back

        return take_back(session)

    session = Session(context, mode, phase)
    yield WORK
    try:
        yield from session.load(save, context.bookmark)
    except Illegal as reason:
        from starkeeper.ui.lobby.changed_rules import new_game_offer

        return (yield from run_game(context, new_game_offer(context, mode, reason, lobby)))
    if session.must_undo:
        yield from phase(undo)
    elif not context.bookmark:
        yield from phase(resume)
    chosen = PLAY_ON
    while chosen is PLAY_ON:
        if session.play.game.over or not session.is_for_result:
            yield from phase(turns)
        if session.play.game.over != session.is_for_result:  # or a correction has undone the end
            raise Switch(mode.slot, session.bookmark())
        chosen = yield from phase(result if session.is_for_result else menu)
    if chosen is TO_DICE:
        raise Switch("dice", session.bookmark())


def phase(start: "Callable[[], Flow[Result]]") -> "Flow[Result]":
    """Run a flow, and then drop the modules that it loaded. A menu's large row may be one too."""
    resident = tuple(sys.modules)
    try:
        yield WORK
        result = yield from start()
    finally:
        for path in [path for path in sys.modules if path not in resident]:
            if path.startswith("starkeeper."):
                del sys.modules[path]
                parent, _, child = path.rpartition(".")
                if parent in resident:
                    delattr(sys.modules[parent], child)
    yield WORK  # the next import or frame collects them
    return result
