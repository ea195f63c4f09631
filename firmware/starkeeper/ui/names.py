"""The name that goes with each shape, in every game, and the names typed so far."""

from starkeeper import const
from starkeeper.game import NAME_LENGTH
from starkeeper.storage import settings

COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "White")
_MOST_TYPED = const(16)


def _current() -> list[str]:
    names = [name[:NAME_LENGTH] for name in settings.values["names"].split(",") if name]
    return names if len(names) == len(COLOURS) else list(COLOURS)


def of(shape: int) -> str:
    return _current()[shape]


def typed() -> list[str]:
    return [name[:NAME_LENGTH] for name in settings.values["typed"].split(",") if name]


def give(shape: int, name: str) -> None:
    """Name a shape. If another had that name, it goes back to a colour."""
    names = _current()
    other = names.index(name) if name in names else shape
    names[shape] = name
    if other != shape:
        names[other] = next(colour for colour in COLOURS[other:] + COLOURS if colour not in names)
    if name not in COLOURS:
        known = [name] + [earlier for earlier in typed() if earlier != name]
        settings.change("typed", ",".join(known[:_MOST_TYPED]))
    settings.change("names", ",".join(names))
