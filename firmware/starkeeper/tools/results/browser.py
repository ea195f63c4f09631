"""What the screens of Results share: the results as they are now, and the chosen period."""

from starkeeper import Flow, const
from starkeeper.flow import WORK
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.storage.results.log import GAMES, PLAYERS, Log, Period
from starkeeper.storage.settings import shown
from starkeeper.tools.results import shown_title
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.menu import menu
from starkeeper.ui.phases import phase

# Among the periods.
ALWAYS = const(0)
EVENING = const(1)


class Edit(Exception):
    """Raised by a screen with one of the kinds below and its values, or with none to start over."""


DELETE = const(0)  # a position
WINNERS = const(1)  # a position, and its winners
DATE = const(2)  # an evening, and its day
RENAME = const(3)  # a player, and a name
MERGE = const(4)  # a player, and the one to keep
RESEAT = const(5)  # an old name and a new one, after either of those


class Browser:
    log: Log
    periods: list[Period]

    def __init__(self, context: Context, when: int, cursor: int) -> None:
        self.context = context
        self.when = when
        self.cursor = cursor  # in the list that an edit comes back to

    @property
    def period(self) -> Period:
        return self.periods[self.when]

    def load(self) -> "Flow[None]":
        yield WORK
        self.log = Log(self.context.store)
        self.periods = yield from phase(self._find_periods)
        self.when *= self.when < len(self.periods)
        yield from tell_of_damage(self.context.store)

    def _find_periods(self) -> "Flow[list[Period]]":
        from starkeeper.hardware import rtc
        from starkeeper.tools.results.periods import periods

        return periods(self.log, rtc.now(), self.context.store)

    def choose_period(self) -> "Flow[None]":
        chosen = yield from menu(t("When"), [period.title for period in self.periods], self.when)
        self.when = self.when if chosen is None else chosen

    def player(self, number: int) -> str:
        return shown(self.log.name(PLAYERS, number))

    def game(self, number: int) -> str:
        return shown_title(self.log.name(GAMES, number))
