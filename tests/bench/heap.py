"""The smallest heap for a long evening: every tour, then fifty changes of game."""

from itertools import cycle, islice

from host_sim import profiles, script
from host_sim.device import Device
from host_sim.errors import Failure
from host_sim.modes import every_mode
from tests.support.hands import SIX, powered
from tests.tours import every_tour


def _end(hands):
    hands.choose("End the game", "End it")
    while not hands.shows("Game over"):
        hands.press("ok")


def end_and_undo(hands):
    _end(hands)
    hands.back()
    hands.choose("Undo")
    if hands.shows("Undo anyway"):
        hands.choose("Undo anyway")
    while hands.shows("Put back"):
        hands.press("ok")


def evening(hands, tours):
    for tour in tours:
        tour(hands)
    for mode in islice(cycle(every_mode()), 50):
        most = mode.rules.PLAYERS[-1]
        others = ["strong bot" if mode.rules.LEVELS else "person"] * (most - 1)
        hands.new_game(mode.name, mode.table, ["person", *others])
        hands.press("ok", 12)
        hands.pause("Dice")
        hands.press("ok")
        hands.back()
        hands.pause("How to play")
        hands.back()
        hands.choose("Standings")
        hands.back()
        end_and_undo(hands)
        hands.pause()
        _end(hands)
        hands.finish()


def steps_of_evening(tours=None):
    with powered(SIX) as hands:
        evening(hands, every_tour().values() if tours is None else tours)
    return "\n".join(hands.steps)


def fits(steps, heap_kb):
    profile = profiles.load(SIX)
    with Device(profile, "micropython", heap_kb=heap_kb) as device:
        try:
            script.run(script.parse(steps, profile), device, lambda *_: None)
        except Failure as failure:
            if "MemoryError" not in failure.reason:
                raise
            return False
    return True


def smallest(steps, budget):
    """By halving, starting at the budget."""
    too_small, enough = (64, budget) if fits(steps, budget) else (budget, 2 * budget)
    while enough - too_small > 1:
        middle = (too_small + enough) // 2
        too_small, enough = (too_small, middle) if fits(steps, middle) else (middle, enough)
    return enough
