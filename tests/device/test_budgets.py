"""The budgets that are quick to count, so that they cannot slip back between benches.

test_screens.py holds each tour to the budgets of the bus and of erases.
"""

from functools import partial

import pytest

from host_sim.records.modes import every_mode
from tests.bench import counts, heap
from tests.bench.budgets import heap_of, over_budget
from tests.support.hardware import BOXES
from tests.support.user import powered
from tests.tours import every_press_count

pytestmark = pytest.mark.usefixtures("micropython")


@pytest.mark.parametrize("mode", every_mode(), ids=lambda mode: f"{mode.name}-{mode.table}")
def test_every_phase_of_a_game_fits_the_heap_of_a_full_box(mode):
    assert heap.fits(heap.Case(partial(heap.every_phase, mode)), heap_of(mode.name))


@pytest.mark.soak_only
@pytest.mark.parametrize("subject", heap.cases())
def test_the_tours_and_the_monkey_fit_the_heap_of_a_full_box(subject):
    for case in heap.cases()[subject]:
        assert heap.fits(case, heap_of(case.app))


def test_a_heap_that_is_too_small_is_noticed():
    assert not heap.fits(heap.Case(heap.every_app_in_turn), heap.LEAST_KB)


def test_a_full_box_leaves_room_in_the_flash():
    assert not over_budget(counts.of_flash())


def test_a_figure_without_a_budget_is_refused():
    with pytest.raises(KeyError):
        over_budget({"heap_kib": 1})


@pytest.mark.parametrize("mode", every_mode(), ids=lambda mode: f"{mode.name}-{mode.table}")
def test_undo_frees_the_game_that_it_replaces(mode):
    with powered(monitor="game_monitor", heap_kb=8000) as user:
        user.new_game(mode.name, mode.table)
        user.press("ok", 12)
        user.pause()
        heap.end_and_undo(user)
        assert user.device.console[-1] == "GAMES 1"


@pytest.mark.soak
@pytest.mark.parametrize("inputs", ["three", "encoder"])
def test_no_tap_or_detent_is_missed_or_doubled(size, tmp_path, inputs):
    """An encoder on a C3 can miss: test_encoder.py shows when, and the bench how often."""
    wanted = size(60 if inputs == "three" else 20, 1000)
    assert counts.taps_missed(wanted, board=BOXES[inputs](tmp_path)) == 0


@pytest.mark.parametrize("key", every_press_count())
def test_presses(key):
    assert not over_budget(counts.of_presses(every_press_count()[key]))


def test_a_hold_counts_one_press_for_each_half_second(simulate):
    user = simulate()
    user.press("next", 2)
    user.hold("next", 1100)
    assert user.presses == 2 + 3
