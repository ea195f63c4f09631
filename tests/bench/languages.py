"""What another language costs: the same presses are made in it and in English."""

from functools import cache

from host_sim.frontends import script
from starkeeper.language import ENGLISH
from tests.bench.counting import counted, median_press, stretches
from tests.support.languages import recorded, speaking
from tests.support.user import SIX, powered

# The first two have the most new texts in a press, and so cost the most.
TOURS = ("learn_vacation", "taxi_base", "race_own_die", "setup_and_settings")


def _replay(tour, user):
    for step in script.parse("\n".join(recorded(tour, SIX).steps), user.device.profile):
        script.perform(step, user.device, lambda *_: None)


@cache
def _most_in_use(tour, code):
    with powered(monitor="steady_monitor in_use_monitor", prepare=speaking(code)) as user:
        _replay(tour, user)
        return max(int(line[7:]) for line in user.device.console if line.startswith("IN USE"))


@cache
def _press(tour, code):
    with counted(monitor="instruction_monitor steady_monitor", prepare=speaking(code)) as user:
        _replay(tour, user)
        return median_press(stretches(user))


def of_heap(tour, code):
    more = _most_in_use(tour, code) - _most_in_use(tour, ENGLISH)
    return {"language_heap_kb": round(more / 1024, 1)}


def of_press(tour, code):
    more = _press(tour, code) / _press(tour, ENGLISH) - 1
    return {"language_press_percent": round(100 * more, 1)}
