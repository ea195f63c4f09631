"""What the device remembers between games, and where play stopped."""

from starkeeper import Flow, box
from starkeeper.flow import WORK
from starkeeper.storage import document

# The allowed values of each numeric setting. The first is the default.
CHOICES = {
    "brightness": (3, 1, 2, 4),
    "flip": (0, 1),
    "pace": (100, 200, 50, 0),  # animation time, in percent
    "dim": (60, 15, 30, 120, 300),  # seconds idle
    "blank": (300, 60, 120, 600, 1800),
    "sleep": (1800, 600, 3600, 0),
}
# The text settings: a controller other than the profile's, the name that goes with each shape
# and the names typed so far (both joined by commas), and the dice last used.
_TEXTS = ("controller", "names", "typed", "dice")

values = box.settings


def load() -> None:
    for key, allowed in CHOICES.items():
        values[key] = allowed[0]
    for key in _TEXTS:
        values[key] = ""
    sound = True
    for row in document.read("settings"):
        if isinstance(row, list) and len(row) == 2 and _allows(row[0], row[1]):
            values[row[0]] = row[1]
        else:
            sound = False
    if not sound:
        document.reject("settings")
        _store()
    places = list(document.read("place"))
    box.place = str(places[0]) if places else ""


def _allows(key: object, value: object) -> bool:
    if key in _TEXTS:
        return isinstance(value, str)
    return isinstance(key, str) and isinstance(value, int) and value in CHOICES.get(key, ())


def _store() -> None:
    document.store("settings", sorted(values.items()))


def change(key: str, value: object) -> None:
    if values[key] != value:
        values[key] = value
        _store()


def set_place(name: str) -> None:
    box.place = name
    document.store("place", [name])


def run(place: str) -> "Flow[None]":
    """`set_place`, for callers that do not keep this module in memory."""
    yield WORK
    set_place(place)
