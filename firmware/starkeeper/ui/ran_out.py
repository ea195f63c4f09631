"""Telling the players that the box has restarted for lack of memory."""

from starkeeper import Flow
from starkeeper.flow import acknowledge
from starkeeper.language import mark, t
from starkeeper.storage import Store
from starkeeper.ui import canvas


def tell_of_restart(store: Store) -> "Flow[None]":
    """It offers the way home, since the game may run out again."""
    canvas.header(t("Restarted"))
    canvas.paragraph(t("The box ran out of memory. Your game is saved."))
    canvas.footer(t("Continue"), mark("HOME"))
    if not (yield from acknowledge()):
        store.set_place("")
