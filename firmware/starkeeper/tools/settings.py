"""The settings screen."""

from starkeeper import VERSION, Flow, box
from starkeeper.flow import visit
from starkeeper.storage import settings
from starkeeper.storage.erasing import erase
from starkeeper.ui.menu import confirm, menu, notice
from starkeeper.ui.pickers import pick

_ROWS = (
    ("brightness", "Brightness"),
    ("flip", "Upside down"),
    ("pace", "Animation speed"),
    ("dim", "Dim after"),
    ("blank", "Blank after"),
    ("sleep", "Sleep after"),
)


def _say(key: str, value: int) -> str:
    if key == "brightness":
        return f"{value} of 4"
    if key == "flip":
        return "on" if value else "off"
    if key == "pace":
        return "normal" if value == 100 else "slow" if value > 100 else "fast" if value else "off"
    return "never" if not value else f"{value // 60} min" if value >= 60 else f"{value} s"


def run() -> "Flow[None]":
    index: int | None = 0
    while True:
        rows = [(label, _say(key, settings.values[key])) for key, label in _ROWS]
        rows.append(("Panel type", box.panel.controller.upper()))
        rows += [("Self-test", ""), ("Erase all data", ""), ("Version", VERSION)]
        index = yield from menu("Settings", rows, index or 0)
        if index is None:
            return
        label = rows[index][0]
        if index < len(_ROWS):
            yield from _change(_ROWS[index][0], label)
        elif label == "Panel type":
            yield from visit("tools.rescue", False)
        elif label == "Self-test":
            yield from visit("tools.self_test")
        elif label == "Version":
            yield from notice(label, f"Starkeeper {VERSION}\nFree software, under the MIT licence.")
        elif (yield from confirm(label, "All games, results and names will be gone.", "Erase")):
            yield from notice(label, "Erased." if _erase_all() else "The flash would not erase.")


def _change(key: str, label: str) -> "Flow[None]":
    options = sorted(settings.CHOICES[key])
    value = yield from pick(label, options, settings.values[key], lambda value: _say(key, value))
    settings.change(key, value)


def _erase_all() -> bool:
    controller = settings.values["controller"]  # or a mislabelled panel would go unreadable
    try:
        erase("")
    except OSError:
        return False
    box.rolls.clear()
    settings.load()
    settings.change("controller", controller)
    return True
