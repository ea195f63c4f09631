"""The smallest heap in which a full box does all that is asked of it, each time from untouched."""

import random
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import cycle, product
from typing import NamedTuple

from host_sim.errors import Failure
from host_sim.frontends import script
from host_sim.records.modes import every_mode
from host_sim.testing.monkey import burst
from starkeeper.runtime.apps import APPS
from tests.bench.budgets import BUDGETS, app_of
from tests.support import full_box
from tests.support.languages import LANGUAGES
from tests.support.user import powered
from tests.tours import every_tour
from tests.tours.dice import more

LEAST_KB, MOST_KB = 128, 512  # that the search tries
_EPISODES = 3  # of the monkey, in each app
_PRESSES = 300
_MOST_NOTICES = 100


class Case(NamedTuple):
    play: Callable
    app: str = ""  # the one that needs the most, of those that it opens
    for_tours: bool = False
    language: str = ""


def _press_ok_until(user, is_done):
    for _ in range(_MOST_NOTICES):
        if is_done():
            return
        user.press("ok")
    user.check(False, "OK leads nowhere")


def _end(user):
    user.choose("End the game", "End it")
    _press_ok_until(user, lambda: user.shows("Game over"))


def end_and_undo(user):
    _end(user)
    user.back()
    user.choose("Undo")
    if user.shows("Undo anyway"):
        user.choose("Undo anyway")
    _press_ok_until(user, lambda: not user.shows("Put back"))


def every_phase(mode, user):
    """A new game with the most players: the dice and each part of the menu, the end, and undo."""
    others = ["strong bot" if mode.rules.LEVELS else "person"] * (mode.rules.PLAYERS[-1] - 1)
    user.new_game(mode.name, mode.table, ["person", *others])
    user.press("ok", 12)
    user.pause("Dice")
    user.press("ok")
    for part in ("Change the dice", "Presets", "Histogram"):
        more(user, part)
        for _ in range(4):
            if not user.offers("Roll"):
                user.back()
    user.back()
    user.pause("How to play")
    user.back()
    user.choose("Standings")
    user.back()
    end_and_undo(user)
    user.pause()
    _end(user)
    user.finish()


def every_app_in_turn(user):
    for app in APPS * 2:
        user.choose(app.title)
        user.press("ok", 3)
        user.go_home()


def monkey(app, episode, user, presses=_PRESSES):
    """It is put back in the app whenever it has found its way home.

    One press at a time, since those to come would wait in the firmware's heap.
    """
    rng = random.Random(f"{app.name} {episode}")
    for _ in range(presses):
        if user.shows("Starkeeper", 1):
            user.back()  # to the first row
            user.press("next", APPS.index(app))
            user.press("ok")
        burst(user, rng, presses=1, mishaps=(0, 0, 0))


@cache
def _recorded(play, for_tours):
    with powered(monitor="steady_monitor", prepare=full_box.install(for_tours)) as user:
        play(user)
    return script.parse("\n".join(user.steps), user.device.profile)


def _replay(play, for_tours, user):
    """It finds its way only in English, so its presses are made again."""
    script.run(_recorded(play, for_tours), user.device, lambda *_: None)


def cases():
    """By the name of an app, or of a file of tours. They take the languages in turn."""
    found, languages = defaultdict(list), cycle(LANGUAGES)

    def add(name, play, app, for_tours=False):
        replay = partial(_replay, play, for_tours)
        found[name].append(Case(replay, app, for_tours, next(languages)))

    add("in_turn", every_app_in_turn, "scorepad")
    for mode in every_mode():
        add(mode.name, partial(every_phase, mode), mode.name)
    for app, episode in product(APPS, range(_EPISODES)):
        case = Case(partial(monkey, app, episode), app.name, language=next(languages))
        found[app.name].append(case)
    for tour in every_tour().values():
        add(tour.__module__.rpartition(".")[2], tour, app_of(tour), for_tours=True)
    return found


def fits(case, heap_kb):
    devices = []

    def prepare(device):
        devices.append(device)
        full_box.install(case.for_tours, language=case.language)(device)

    try:
        with powered(monitor="steady_monitor", prepare=prepare, heap_kb=heap_kb) as user:
            case.play(user)
    except (Failure, AssertionError) as fault:
        if not any("MemoryError" in words for words in [str(fault), *devices[0].console]):
            raise
        return False
    return True


def smallest(cases):
    """One run is enough for a case that needs no more than those before it.

    Gaps in the heap can let a case fit one size and not a larger, so each must fit the budget too.
    """
    budget = BUDGETS["heap_kb"]
    over = [case for case in cases if not fits(case, budget)]
    enough = budget + 1 if over else LEAST_KB
    for case in over or cases:
        too_small, step = enough - 1, 8
        while not fits(case, enough):
            assert enough < MOST_KB
            too_small, enough, step = enough, enough + step, 2 * step
        enough = enough if over else min(enough, budget)
        while enough - too_small > 1:
            middle = (too_small + enough) // 2
            too_small, enough = (too_small, middle) if fits(case, middle) else (middle, enough)
    return enough


def of_cases(name):
    return {"heap_kb": smallest(cases()[name])}
