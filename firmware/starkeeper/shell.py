"""The bottom of the screen stack: the home screen, and what is opened from it."""

from starkeeper import Flow
from starkeeper.flow import visit
from starkeeper.games import about
from starkeeper.storage import files, settings


def run() -> "Flow[None]":
    place = settings.place()
    resuming = place == "dice" or about(place) is not None
    while True:
        yield from tell_of_damage()
        if not resuming:
            settings.set_place("")
            place = yield from visit("ui.home", place)
        if about(place):
            yield from _game(place, resuming)
        else:
            if place == "dice":
                settings.set_place(place)
            yield from visit("tools." + place)
        resuming = False


def _game(name: str, resuming: bool) -> "Flow[None]":
    action = "Resume" if resuming or (yield from visit("ui.lobby", name)) else "Home"
    while action != "Home":
        settings.set_place(name)
        action, detail = yield from visit("ui.sitting", name, action)
        # The game is out of memory by now, and comes back from its save.
        if action == "Dice":
            yield from visit("tools.dice")
            action = detail
        elif action == "Over":
            action = yield from visit("ui.result", name, *detail)


def tell_of_damage() -> "Flow[None]":
    if files.unreadable:
        yield from visit("ui.damage")
