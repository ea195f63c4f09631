"""The budgets that are quick to count, so that they cannot slip back between benches."""

import pytest

from tests.bench import counts, heap
from tests.bench.budgets import BUDGETS
from tests.support.hands import SIX, THREE
from tests.tours import every_tour

pytestmark = pytest.mark.usefixtures("micropython")


def test_every_game_runs_in_the_heap_one_after_another():
    assert heap.fits(heap.steps_of_evening(), BUDGETS["heap_kb"][0])


def test_no_tap_is_missed_or_doubled():
    assert counts.taps_missed() == 0


@pytest.mark.parametrize("board", [SIX, THREE])
@pytest.mark.parametrize("tour", every_tour())
def test_bus_bytes_and_erases(tour, board):
    figures = counts.of_tour(every_tour()[tour], board)
    assert not {key: n for key, n in figures.items() if key in BUDGETS and n > BUDGETS[key][0]}
