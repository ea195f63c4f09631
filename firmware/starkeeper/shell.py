"""The bottom of the screen stack: the home screen, and what is opened from it."""

from starkeeper import Flow, box
from starkeeper.flow import visit
from starkeeper.games import about
from starkeeper.storage import files


def run() -> "Flow[None]":
    place = box.place
    resuming = place == "dice" or about(place) is not None
    while True:
        yield from tell_of_damage()
        if not resuming:
            yield from _bookmark("")
            place = yield from visit("ui.home", place)
        if about(place):
            yield from _game(place, resuming)
        else:
            if place == "dice":
                yield from _bookmark(place)
            yield from visit("tools." + place)
        resuming = False


def _game(name: str, resuming: bool) -> "Flow[None]":
    action = "Resume" if resuming or (yield from visit("ui.lobby", name)) else "Home"
    progress = 0
    while action != "Home":
        yield from _bookmark(name)
        action, detail = yield from visit("ui.sitting", name, action, progress)
        # The game is out of memory by now, and comes back from its save.
        if action == "Dice":
            yield from visit("tools.dice")
            action, progress = detail
        elif action == "Over":
            action, progress = (yield from visit("ui.result", name, *detail)), 0


def _bookmark(place: str) -> "Flow[None]":
    if place != box.place:
        yield from visit("storage.settings", place)


def tell_of_damage() -> "Flow[None]":
    if files.unreadable:
        yield from visit("ui.damage")
