"""A rotary encoder, whose virtual contacts bounce, on chips with and without a counter."""

import random

import pytest

from tests.support.hardware import DARK, KNOB, hold_at_boot, knob_on_c3, leave_alone
from tests.support.mutants import broken

ERASE_US = 45_000
AMONG_ERASES = "key_monitor erase_monitor stall_monitor"


def miscounts(user, turns, detent_ms, edges_too):
    """How many random turns come out wrong among erases.

    With its first or last two steps in an erase, a turn has no pace to go by, and is judged only
    with `edges_too`.
    """
    device, rng = user.device, random.Random(0)
    wrong = erases_met = 0
    for _ in range(turns):
        detents, pace = rng.choice((-1, 1)) * rng.randint(1, 12), rng.uniform(*detent_ms)
        line, began = len(device.console), device.now + 1000 * (delay := rng.randrange(100))
        step = 1000 * pace / device.profile.encoder["steps"]
        last_step = began + 1000 * pace * abs(detents) - step
        device.turn(detents, delay, pace)
        device.run(delay + abs(detents) * pace + 300)
        said = [text.split() for text in device.console[line:]]
        erases = [int(words[1]) for words in said if words[0] == "ERASE"]
        ends = (began, began + step, last_step - step, last_step)
        at_an_end = any(0 <= at - erase <= ERASE_US for erase in erases for at in ends)
        if edges_too or not at_an_end:
            erases_met += sum(began < erase < last_step for erase in erases)
            keys = [words[1] for words in said if words[0] == "KEY"]
            wrong += keys != ["right" if detents > 0 else "left"] * abs(detents)
    assert erases_met > turns / 5
    return wrong


@pytest.mark.soak
def test_a_counter_in_the_chip_misses_nothing(simulate, size):
    user = simulate(KNOB, monitor=AMONG_ERASES)
    assert miscounts(user, size(15, 500), (20, 34), edges_too=True) == 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("steps", "detent_ms"), [(4, (33, 34)), (4, (33, 150)), (2, (33, 34)), (1, (33, 34))]
)
def test_a_c3_counts_through_an_erase(simulate, tmp_path, size, steps, detent_ms):
    user = simulate(knob_on_c3(tmp_path, steps), monitor=AMONG_ERASES)
    assert miscounts(user, size(20, 500), detent_ms, edges_too=False) == 0


def test_a_c3_cannot_tell_the_way_of_a_detent_inside_an_erase(simulate, tmp_path):
    """Both pins report once, at the levels that they had. So `taps_missed` is over its budget."""

    def keys(detents):
        device = simulate(knob_on_c3(tmp_path), monitor=AMONG_ERASES).device
        device.run(1000)
        line = len(device.console)
        device.turn(detents, (erase - device.now) / 1000 + 5, detent_ms=33)
        device.run(1000)
        return [text for text in device.console[line:] if text.startswith("KEY")]

    device = simulate(knob_on_c3(tmp_path), monitor=AMONG_ERASES).device
    device.run(1000)
    device.run(1000)
    erase = int([text for text in device.console if text.startswith("ERASE")][-1][6:])
    assert keys(1) == keys(-1) == ["KEY right"]


def test_a_counter_that_does_not_bridge_an_erase_is_caught(simulate, tmp_path):
    naive = broken("hardware/encoder/soft_counter.py", "while steps + 2 < likely:", "while False:")
    user = simulate(knob_on_c3(tmp_path), monitor=AMONG_ERASES, prepare=naive)
    assert miscounts(user, 8, (33, 34), edges_too=False)


@pytest.mark.parametrize("version", [(1, 25), (1, 29)])
def test_a_fast_turn_counts_faster(simulate, version):
    user = simulate(KNOB, prepare=lambda device: setattr(device.circuit, "version", version))
    user.choose("Clock", "Chess clock", "Increment")
    user.press("next", 12)
    user.expect("12")
    user.hold("next", 330)  # ten detents: five ones, then twos
    user.expect("26")
    user.press("prev")
    user.expect("25")


def test_a_push_is_not_lost_behind_a_long_spin(simulate):
    user = simulate(KNOB, monitor="key_monitor")
    user.choose("Settings", "Self-test")
    user.wait(11_000)
    device, start = user.device, len(user.device.console)
    for at in (0, 800):  # the first push starts the test of the flash, which takes no keys
        device.set_key("ok", True, at)
        device.set_key("ok", False, at + 30)
    device.turn(40, 100, detent_ms=16)
    device.run(900, settle=True)
    keys = [line[4:] for line in device.console[start:] if line.startswith("KEY")]
    assert keys == ["ok"] + ["right"] * 40 + ["ok"]


def test_clockwise_is_next_either_way_up(simulate):
    user = simulate(KNOB, monitor="key_monitor")
    user.choose("Settings", "Upside down")
    user.press("next")
    assert [line for line in user.device.console if "KEY" in line][-1] == "KEY right"


def test_a_click_lights_a_blank_panel_and_does_nothing_else(simulate, tmp_path):
    user = simulate(knob_on_c3(tmp_path))
    home = user.screen()
    leave_alone(user, 301_000)
    assert user.screen() == DARK
    user.press("next")
    assert user.screen() == home


def test_the_push_held_at_power_on_offers_other_controllers(simulate):
    user = simulate(KNOB, prepare=hold_at_boot("ok", ms=500))
    user.wait(1000)
    user.expect("SH1106")
