"""Starts the box, and is the bottom of the screen stack: the home screen, and the app it opens.

MicroPython never frees a name that it has met. So a change of app restarts the interpreter, and
the heap holds the core and one app, whatever was open before.
"""

import json

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WAIT, reading
from starkeeper.hardware import BOARD
from starkeeper.hardware.buttons import Buttons
from starkeeper.hardware.display import Display
from starkeeper.hardware.restart import restart, take_note
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.runtime.apps import App, Switch, owner
from starkeeper.runtime.loop import Runtime
from starkeeper.runtime.presenter import Presenter
from starkeeper.storage import Store
from starkeeper.storage.files import RESTORING
from starkeeper.ui import canvas
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.phases import phase, run_app

if TYPE_CHECKING:
    from starkeeper.runtime import Bookmark


def start() -> Runtime:
    if "encoder" in BOARD:
        from starkeeper.hardware.encoder import Encoder

        buttons: Buttons = Encoder(BOARD)
    else:
        buttons = Buttons(BOARD)
    context = Context(BOARD, Store(), buttons, Display(BOARD["panel"]))
    if "battery" in BOARD:
        from starkeeper.hardware.battery import Battery

        context.battery = Battery(BOARD)
    if "buzzer" in BOARD:
        from starkeeper.hardware.buzzer import Buzzer

        context.buzzer = Buzzer(BOARD["buzzer"]["pin"])
    context.use_language()
    canvas.has_back_button = buttons.has_back
    launcher = Launcher(context)
    presenter = Presenter(context, canvas.pixels, canvas.sign)
    return Runtime(context, presenter, launcher.run, launcher.recover)


class Launcher:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._last: App | None = None  # that this interpreter has opened
        self._has_played = False  # a game, whose names would crowd its lobby
        self._next = ""  # the app to open, in place of the one in which play stopped
        self._bookmark: Bookmark = ()  # of the game that has made way for a tool
        self._ran_out = False  # of memory, before the restart
        if note := take_note():
            self._next, self._bookmark, self._ran_out, buttons, panel = json.loads(note)
            context.buttons.take_over(*buttons)
            context.display.take_over(panel)

    def run(self) -> "Flow[None]":
        """The home screen and an app, in turn. Ends only for the REPL."""
        context = self._context
        if context.buttons.held_at_boot:
            from starkeeper.ui.rescue import obey_held_buttons

            if (yield from obey_held_buttons(context)):
                return
        if context.store.files.exists(RESTORING):
            from starkeeper.ui.cut_restore import ask_for_restore

            yield from ask_for_restore(context.store)
        if self._ran_out:
            from starkeeper.ui.ran_out import tell_of_restart

            self._ran_out = False
            yield from tell_of_restart(context.store)
        while True:
            yield from tell_of_damage(context.store)
            app = owner(self._next or context.store.place)
            if not app:
                app = yield from phase(self._home)
                context.store.set_place(app.name * app.resumes)
            self._next = app.name
            if (self._last is not app or self._has_played) and self._can_restart():
                canvas.clear()
                canvas.headline(t(app.title), 24)
                yield reading(0)  # the panel keeps it until the app's first frame
                self._restart()
            yield from self._open(app)

    def _home(self) -> "Flow[App]":
        from starkeeper.ui import home

        return home.choose_app(self._context, self._last)

    def _open(self, app: App) -> "Flow[None]":
        context = self._context
        self._last, self._next = app, ""
        is_visit = bool(self._bookmark) and owner(context.store.place) is not app
        if not is_visit:
            context.bookmark, self._bookmark = self._bookmark, ()
        try:
            with context.view:
                yield from run_app(context, app)
        except Switch as switch:
            self._next, self._bookmark = switch.place, switch.bookmark
            if owner(switch.place) is app and self._can_restart():
                self._restart()
            return
        if not is_visit:
            self._has_played = bool(context.store.place) and not app.resumes
            context.store.set_place("")

    def _can_restart(self) -> bool:
        """Not while writes wait in memory for a flash that has refused them."""
        return bool(self._last) and not self._context.store.files.unsaved

    def _restart(self) -> None:
        buttons, panel = self._context.buttons.state(), self._context.display.state()
        restart(json.dumps((self._next, self._bookmark, self._ran_out, buttons, panel)).encode())

    def recover(self, error: Exception) -> "Flow[None]":
        """After an exception. It imports nothing, since the fault may be a lack of memory."""
        self._next, self._bookmark = "", ()
        if isinstance(error, MemoryError) and self._can_restart():
            self._ran_out = True
            self._restart()
        self._context.store.set_place("")  # resuming could meet the same fault at every boot
        canvas.header(t("Oops"))
        canvas.paragraph(t("Something went wrong. Your game is saved."))
        canvas.footer(t("Home"), "")
        yield WAIT
