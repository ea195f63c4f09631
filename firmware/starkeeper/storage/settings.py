"""What the box remembers between games. Each setting is declared here, once."""

from starkeeper import TYPE_CHECKING
from starkeeper.language import mark, t

if TYPE_CHECKING:
    from starkeeper.storage.documents import Documents


class Setting:
    """One of a few numbers. `words` has the text for each, unless they are seconds."""

    def __init__(
        self,
        key: str,
        label: str,
        default: int,
        values: tuple[int, ...],
        words: tuple[str, ...] = (),
    ) -> None:
        self.key = key
        self.label = label
        self.default = default
        self.values = values
        self.words = words


BRIGHTNESS = Setting(
    "brightness",
    mark("Brightness"),
    3,
    (1, 2, 3, 4),
    (mark("1 of 4"), mark("2 of 4"), mark("3 of 4"), mark("4 of 4")),
)
FLIP = Setting("flip", mark("Upside down"), 0, (0, 1), (mark("off"), mark("on")))
# The time that motion takes, in percent.
PACE = Setting(
    "pace",
    mark("Animation speed"),
    100,
    (0, 50, 100, 200),
    (mark("off"), mark("fast"), mark("normal"), mark("slow")),
)
SOUND = Setting(
    "sound", mark("Sound"), 1, (0, 1), (mark("off"), mark("on"))
)  # listed only with a buzzer
# Seconds with no press. 0 is never.
DIM = Setting("dim", mark("Dim after"), 60, (15, 30, 60, 120, 300))
BLANK = Setting("blank", mark("Blank after"), 300, (60, 120, 300, 600, 1800))
SLEEP = Setting("sleep", mark("Sleep after"), 1800, (0, 600, 1800, 3600))

SETTINGS = (BRIGHTNESS, FLIP, PACE, DIM, BLANK, SLEEP)  # as the settings screen lists them

# The keys of texts, which are "" until they are set.
CONTROLLER = "controller"  # of the panel, if it is not the profile's
LANGUAGE = "language"  # its code
NAMES = "names"  # the name that goes with each shape, joined by commas
TYPED = "typed"  # the names typed so far, likewise
DICE = "dice"  # the dice last used in release 1

# Short, with initials that differ, and nothing that a card or a peg is also called.
DEFAULT_NAMES = (
    mark("Fox"),
    mark("Owl"),
    mark("Bear"),
    mark("Cat"),
    mark("Wolf"),
    mark("Lion"),
    mark("Hare"),
    mark("Duck"),
)


def shown(name: str) -> str:
    """A default name is stored in English, and shown in the box's language."""
    return t(name) if name in DEFAULT_NAMES else name


class Settings:
    def __init__(self, documents: "Documents") -> None:
        self._documents = documents
        # A key that we do not know may be a later release's, so it is kept too.
        self._values: dict[str, object] = {
            str(row[0]): row[1]
            for row in documents.read("settings")
            if isinstance(row, list) and len(row) == 2
        }

    def get(self, setting: Setting) -> int:
        value = self._values.get(setting.key)
        return value if isinstance(value, int) and value in setting.values else setting.default

    def set(self, setting: Setting, value: int) -> None:
        if value != self.get(setting):
            self._change(setting.key, value)

    def text(self, key: str) -> str:
        value = self._values.get(key)
        return value if isinstance(value, str) else ""

    def set_text(self, key: str, value: str) -> None:
        if value != self.text(key):
            self._change(key, value)

    def _change(self, key: str, value: object) -> None:
        self._values[key] = value
        self._documents.store("settings", sorted(self._values.items()))
