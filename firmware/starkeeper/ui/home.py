"""The home screen."""

from starkeeper import Flow, box
from starkeeper.games import GAMES, SCOREPAD
from starkeeper.ui.menu import menu

_TOOLS = (("dice", "Dice"), SCOREPAD[:2], ("results", "Results"), ("settings", "Settings"))


def run(last: str) -> "Flow[str]":
    """Return the name of the chosen game or tool."""
    places = [game[:2] for game in GAMES] + list(_TOOLS)
    names = [name for name, _ in places]
    index = names.index(last) if last in names else 0
    while True:
        percent = box.power.percent
        title = "Starkeeper" if percent is None else f"Starkeeper    {percent}%"
        chosen = yield from menu(title, [label for _, label in places], index, "Open", "")
        if chosen is not None:
            return names[chosen]
        index = 0
