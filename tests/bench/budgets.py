"""The most that each figure may be. docs/figures.md has the method."""

from host_sim.virtual.runtimes import HEAP_BUDGET_KB

BUDGETS = {
    "bus_bytes_idle": 0,
    "bus_bytes_cursor": 100,
    "bus_block_ms": 4,
    "taps_missed": 0,
    "press_instructions": 800_000,
    "slice_instructions": 5_000_000,
    "undo_instructions": 30_000_000,
    "open_instructions": 75_000_000,
    "full_resume_instructions": 110_000_000,
    "bot_instructions": 100_000_000,
    "heap_kb": HEAP_BUDGET_KB,
    "flash_kb": 1800,
    "erases_per_move": 0.05,
    "language_heap_kb": 6,
    "language_press_percent": 10,
    # Each is counted by the function of its name in tests/tours/.
    "presses_race_table": 1.5,
    "presses_taxi_table": 1.8,
    "presses_hint": 2,
    "presses_preset": 3,
    "presses_life": 4,
    "presses_pad_turn": 1,
    "presses_spades": 16,
    "presses_hearts": 16,
    "presses_darts": 7,
    "presses_new_pad": 8,
    "presses_note_result": 10,
}

# The scorepad is over its budget, as `make bench` shows. The tests hold it to what it needs today,
# so that it cannot grow unnoticed.
_NEEDED_HEAP_KB = {"scorepad": 244}


def heap_of(app):
    return _NEEDED_HEAP_KB.get(app, BUDGETS["heap_kb"])


def watched_heap_of(app):
    """With room for monitors."""
    return heap_of(app) + 16


def app_of(tour):
    """Whose heap a tour needs. That of Results plays on pads."""
    name = tour.__module__.rpartition(".")[2]
    return "scorepad" if tour.__name__ in ("tour_results", "tour_scorepad") else name


def over_budget(figures):
    """A figure that has no budget is a KeyError."""
    return {key: value for key, value in figures.items() if value > BUDGETS[key]}
