"""Sleep and the battery, against the virtual hardware."""

import pytest

from host_sim.errors import Failure
from host_sim.records.saves import store_in
from starkeeper.storage.settings import SLEEP
from tests.support.games import save_into
from tests.support.hardware import C3, DARK, HELTEC, RACE, leave_alone, variant
from tests.support.mutants import broken
from tests.support.user import SIX


def sleeping_after_ten_minutes(folder):
    """A third of the default, and so of the time that it takes to simulate."""
    store_in(folder).settings.set(SLEEP, 600)
    return folder


@pytest.mark.parametrize("board", [SIX, C3, HELTEC, "xiao-c6", "heltec-v2"])
def test_it_dims_blanks_and_sleeps_and_the_waking_press_does_nothing_else(
    simulate, board, tmp_path
):
    user = simulate(board, data=sleeping_after_ten_minutes(save_into(tmp_path, RACE)))
    device, playing = user.device, user.screen()
    bright = device.circuit.oled.contrast
    user.wait(61_000)
    assert 0 < device.circuit.oled.contrast < bright and user.screen() == playing
    leave_alone(user, 240_000)
    assert user.screen() == DARK and not device.asleep
    user.press("ok")
    assert (user.screen(), device.circuit.oled.contrast) == (playing, bright)
    for wake_ms in (30, 1000):
        leave_alone(user, 601_000)
        user.press("next")
        assert device.asleep
        user.hold("ok", wake_ms)
        assert user.screen() == playing
    assert user.saved("race").count == 2


def test_the_virtual_board_catches_firmware_that_would_never_wake(simulate):
    no_hold = broken("hardware/sleep.py", "hold=True", "hold=False")
    with pytest.raises(Failure, match="loses its pull"):
        leave_alone(simulate(HELTEC, prepare=no_hold), 2_000_000)


@pytest.mark.parametrize("gate_rests", [0, 1])
def test_the_battery_level_and_its_warning(simulate, gate_rests):
    user = simulate(HELTEC, prepare=lambda d: setattr(d.circuit, "battery_gate_rests", gate_rests))
    user.expect("70%")
    assert not user.shows("LOW BATT")
    user.device.circuit.battery_mv = 3400
    user.wait(6000)
    user.expect("LOW BATT")
    user.device.circuit.battery_mv = 0  # on USB, with no cell
    user.wait(6000)
    assert not user.shows("LOW BATT")


@pytest.mark.parametrize(
    ("board", "version", "change"),
    [
        (SIX, (1, 29), ("ok = 27", "ok = 18")),
        (C3, (1, 29), ("ok = 5", "ok = 8")),
        (C3, (1, 26), ("", "")),
        ("xiao-c6", (1, 29), ("ok = 1", "ok = 19")),
        ("xiao-c6", (1, 26), ("", "")),
    ],
)
def test_where_ok_cannot_wake_the_chip_it_only_blanks(simulate, tmp_path, board, version, change):
    own = variant(tmp_path, board, change)
    user = simulate(
        own,
        data=sleeping_after_ten_minutes(tmp_path),
        prepare=lambda device: setattr(device.circuit, "version", version),
    )
    leave_alone(user, 700_000)
    assert user.screen() == DARK and not user.device.asleep
    user.press("next")
    user.expect("\x18 Rocket Race")


@pytest.mark.parametrize(
    ("board", "divider", "adc_error", "shown"),
    [
        (HELTEC, 4.9 * 1.045, 0, "70%"),
        (HELTEC, 4.9 * 1.045, 0.004, "73%"),  # in the widest range it would be 77%
        ("feather-esp32-v2", 2, 0, "70%"),
        ("ttgo-t3", 2, 0, "70%"),
        ("heltec-v2", 3.2, 0, "70%"),  # its divider's switch is also the panel's
    ],
)
def test_each_board_reads_its_own_divider(simulate, board, divider, adc_error, shown):
    def build(device):
        device.circuit.battery_divider, device.circuit.adc_error = divider, adc_error

    user = simulate(board, prepare=build)
    user.expect(shown)
    user.wait(20_000)
    user.expect(shown)
