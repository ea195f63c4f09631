"""The list of apps, in the order of the home screen: the games, then the tools."""

from starkeeper import TYPE_CHECKING
from starkeeper.games import GAMES
from starkeeper.language import mark
from starkeeper.runtime.loader import Mode

if TYPE_CHECKING:
    from starkeeper.runtime import Bookmark


class Switch(Exception):
    """Raised by an app, to have an app or a slot opened in a new interpreter: its own, too.

    The app that raised it gets its bookmark back when it next opens.
    """

    def __init__(self, place: str, bookmark: "Bookmark") -> None:
        super().__init__(place)
        self.place = place
        self.bookmark = bookmark


class App:
    """A game or a tool. A tool that `resumes` opens again after a power cut."""

    def __init__(self, name: str, title: str, resumes: bool = False) -> None:
        self.name = name
        self.title = title
        self.resumes = resumes

    def modes(self) -> list[Mode]:
        """A game's modes, the box's own first. A tool has none."""
        return [
            Mode(name, title, "games." + name + ".table" * table, table)
            for name, title, has_table in GAMES
            for table in ((False, True) if has_table else (False,))
            if name == self.name
        ]


# Each is a folder of tools/; docs/adding-a-tool.md says what goes in it.
TOOLS = (
    App("dice", mark("Dice"), resumes=True),
    App("scorepad", mark("Scorepad")),
    App("clock", mark("Clock"), resumes=True),
    App("results", mark("Results")),
    App("settings", mark("Settings")),
)

APPS = tuple(App(name, title) for name, title, _ in GAMES) + TOOLS


def owner(slot: str) -> App | None:
    """The app that a name, or a slot such as "taxi-table", belongs to."""
    name = slot.partition("-")[0]
    for app in APPS:
        if app.name == name:
            return app
    return None
