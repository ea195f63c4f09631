"""A turn timer and a chess clock. Each keeps its own settings and time."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.language import t, tn
from starkeeper.runtime import Context
from starkeeper.storage.names import Names
from starkeeper.storage.settings import shown
from starkeeper.tools.clock import controls
from starkeeper.tools.clock.duration import ask_duration
from starkeeper.tools.clock.face import Face
from starkeeper.tools.clock.runner import Runner
from starkeeper.tools.clock.times import (
    LONGEST_GAME,
    LONGEST_TURN,
    MOST_EXTRA,
    MOST_SEATS,
    SHORTEST,
    Control,
    spell,
)
from starkeeper.ui import shape
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.menu import action_menu, bind, confirm
from starkeeper.ui.pickers import ask_number, pick

if TYPE_CHECKING:
    from starkeeper.ui.menu import Row


def run(context: Context) -> "Flow[None]":
    yield WORK
    timer = ClockMenu(context, "timer", t("Turn timer"), Control([60]))
    yield WORK
    menus = (timer, ClockMenu(context, "chess", t("Chess clock"), Control([300, 300])))
    yield from tell_of_damage(context.store)
    index = 0
    for at, menu in enumerate(menus):
        if context.store.place == menu.place:
            index = at
            yield from menu.show_face()
            yield from menu.run()
    yield from action_menu(
        t("Clock"), lambda: [(menu.title, menu.run) for menu in menus], t("Open"), index
    )


class ClockMenu:
    """The clock is paused while this shows."""

    def __init__(self, context: Context, name: str, title: str, usual: Control) -> None:
        self.place = "clock-" + name  # to return to after a power cut, while its face shows
        self.title = title
        self._context = context
        self._document = "clock/" + name
        self._game, self._control = controls.load(context.store.documents, self._document, usual)
        self._runner = Runner(context, self._document, self._control, self._game)

    def run(self) -> "Flow[None]":
        return action_menu(self.title, self._rows)

    def show_face(self) -> "Flow[None]":
        self._context.store.set_place(self.place)
        yield from Face(self._runner, self._labels()).run()
        self._context.store.set_place("clock")

    def _labels(self) -> list[str]:
        names = Names(self._context.store.settings)
        seats = range(len(self._control.seconds))
        return [shape(seat) + " " + shown(names.of(seat)) for seat in seats]

    def _rows(self) -> "list[Row[None]]":
        control, seconds = self._control, self._control.seconds
        length = spell(seconds[0] * 1000) if min(seconds) == max(seconds) else t("differs")
        reset: Row[None] = (t("Reset"), bind(self._reset, seconds))
        rows: list[Row[None]] = [
            ((t("Go to the clock"), spell(self._runner.times.left())), self.show_face)
        ]
        if len(seconds) == 1:
            rows += [
                ((t("Length"), length), lambda: self._ask_time(t("Length"), LONGEST_TURN)),
                reset,
            ]
        else:
            rows += [
                ((t("Time each"), length), lambda: self._ask_time(t("Time each"), LONGEST_GAME)),
                ((t("Increment"), t("{n} s", n=control.increment)), self._ask_increment),
                ((t("Players"), str(len(seconds))), self._ask_seats),
                reset,
                (t("One player's time"), lambda: action_menu(t("Whose time?"), self._seat_rows)),
                ((t("Delay"), t("{n} s", n=control.delay)), self._ask_delay),
            ]
        return rows + [
            ((t("Warning"), _warning_words(control.warning)), self._ask_warning),
            (
                (t("At zero"), t("counts on") if control.overtime else t("stops")),
                self._flip_overtime,
            ),
        ]

    def _seat_rows(self) -> "list[Row[None]]":
        left_ms = self._runner.times.left_ms
        return [
            ((label, spell(left_ms[seat])), bind(self._ask_seat_time, seat))
            for seat, label in enumerate(self._labels())
        ]

    def _ask_time(self, title: str, longest: int) -> "Flow[None]":
        old = self._control.seconds
        seconds = yield from ask_duration(self._context, title, old[0], SHORTEST, longest)
        if seconds and [seconds] * len(old) != old:
            yield from self._reset([seconds] * len(old))

    def _ask_seat_time(self, seat: int) -> "Flow[None]":
        """Before the start it sets the time that a reset gives too, as for a handicap."""
        times, label = self._runner.times, self._labels()[seat]
        old = max(0, min(LONGEST_GAME, (times.left_ms[seat] + 999) // 1000))
        seconds = yield from ask_duration(self._context, label, old, 1, LONGEST_GAME)
        if not seconds or seconds == old:
            return
        if times.is_full():
            self._control.seconds[seat] = seconds
            self._store()
        times.left_ms[seat] = seconds * 1000
        self._runner.save()

    def _ask_seats(self) -> "Flow[None]":
        old = self._control.seconds
        seats = yield from pick(t("Players"), range(2, MOST_SEATS + 1), len(old), _players_words)
        if seats != len(old):
            yield from self._reset((old + old[-1:] * seats)[:seats])

    def _ask_seconds(self, title: str, old: int) -> "Flow[int]":
        seconds = yield from ask_number(self._context, title, old, 0, MOST_EXTRA, usual=60)
        return old if seconds is None else seconds

    def _ask_increment(self) -> "Flow[None]":
        control = self._control
        control.increment = yield from self._ask_seconds(
            t("Seconds added a turn"), control.increment
        )
        self._store()

    def _ask_delay(self) -> "Flow[None]":
        control, times = self._control, self._runner.times
        delay = yield from self._ask_seconds(t("Free seconds a turn"), control.delay)
        if delay != control.delay:
            control.delay = delay
            self._store()
            times.give_turn(times.turn)
            self._runner.save()

    def _ask_warning(self) -> "Flow[None]":
        control = self._control
        control.warning = yield from self._ask_seconds(t("Warn at seconds left"), control.warning)
        self._store()

    def _flip_overtime(self) -> "Flow[None]":
        self._control.overtime = not self._control.overtime
        self._store()
        yield WORK

    def _reset(self, seconds: list[int]) -> "Flow[None]":
        in_play = len(seconds) > 1 and not self._runner.times.is_full()
        words = t("Everyone gets the full time again.")
        if not in_play or (yield from confirm(t("Reset the clock?"), words, t("Reset it"))):
            self._control.seconds = seconds
            self._game += 1
            self._store()
            self._runner = Runner(self._context, self._document, self._control, self._game)

    def _store(self) -> None:
        controls.store(self._context.store.documents, self._document, self._game, self._control)


def _players_words(count: int) -> str:
    return tn("{n} player", "{n} players", count)


def _warning_words(seconds: int) -> str:
    return t("at {n} s", n=seconds) if seconds else t("off")
