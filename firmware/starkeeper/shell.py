"""The bottom of the screen stack: the home screen, and what is opened from it."""

from starkeeper import Flow
from starkeeper.flow import visit
from starkeeper.games import about
from starkeeper.storage import files, settings
from starkeeper.storage.save import Save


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
    save: Save | None = yield from visit("ui.lobby", name, resuming)
    unheard = True
    while save:
        settings.set_place(name)
        after, unheard = yield from visit("ui.sitting", save, unheard)
        if after == "Dice":
            # The game is out of memory meanwhile, and comes back from its save.
            yield from visit("tools.dice")
        else:
            save = (yield from visit("ui.rematch", save)) if after == "Rematch" else None
            unheard = True


def tell_of_damage() -> "Flow[None]":
    if files.unreadable:
        yield from visit("ui.damage")
