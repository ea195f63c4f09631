"""For a saved game that its rules no longer lead to. It stays, in case they are changed back."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import acknowledge
from starkeeper.language import mark, t
from starkeeper.runtime import Context
from starkeeper.runtime.apps import owner
from starkeeper.runtime.load_failures import error_in
from starkeeper.runtime.loader import Mode
from starkeeper.ui import canvas
from starkeeper.ui.lobby import Lobby

if TYPE_CHECKING:
    from collections.abc import Callable

    Choosing = Callable[[], Flow[Mode | None]]


def new_game_offer(
    context: Context, mode: Mode, reason: Exception, lobby: "Choosing"
) -> "Choosing":
    """What takes the place of the app's `lobby`, which a tool then goes on to."""
    cause = reason.args[0] if reason.args and isinstance(reason.args[0], Exception) else reason
    print("The rules have changed:", error_in(mode.name, cause))  # for their author
    context.store.set_place("")

    def offer() -> "Flow[Mode | None]":
        canvas.header(t("Rules changed"))
        canvas.paragraph(t("The saved game does not fit these rules. It is kept as it was."))
        canvas.footer(t("New game"), mark("HOME"))
        if not (yield from acknowledge()):
            return None
        app = owner(mode.slot)
        if not (app and app.modes()):
            return (yield from lobby())
        return (yield from Lobby(context, [mode]).run(start_anew=True))

    return offer
