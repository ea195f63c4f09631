"""Buttons, against virtual contacts that bounce."""

import pytest

from tests.bench.counts import taps_missed
from tests.support.hardware import hold_at_boot, leave_alone
from tests.support.mutants import broken
from tests.support.user import SIX, THREE


@pytest.mark.parametrize("board", [SIX, THREE])
def test_two_buttons_held_at_a_cold_boot_leave_it_at_the_repl(simulate, board):
    user = simulate(board, prepare=hold_at_boot("prev", "next", ms=2100))
    user.wait(3000)
    user.expect("Stopped at the REPL")
    assert not user.device.running

    user = simulate(board, prepare=hold_at_boot("prev", "next", ms=1000))
    user.wait(3000)
    user.expect("\x18 Rocket Race")
    leave_alone(user, 1_801_000)
    hold_at_boot("prev", "next", "ok", ms=4000)(user.device)
    user.wait(5000)
    user.expect("\x18 Rocket Race")
    assert user.device.running


def test_a_button_on_the_boot_pin_need_not_be_held_to_try_other_panel_types(simulate):
    user = simulate("heltec-v2", prepare=hold_at_boot("next", ms=500))
    user.wait(1000)
    user.expect("SSD1306")


@pytest.mark.parametrize("since_boot", [True, False])
def test_a_stuck_button_does_not_lock_out_the_others(simulate, since_boot):
    user = simulate(prepare=hold_at_boot("down", ms=9_000_000) if since_boot else None)
    if not since_boot:
        user.device.set_key("down", True)
    user.wait(500)
    user.choose("Settings")
    user.wait(5000)
    user.expect("\x18 Brightness")


def test_a_held_arrow_repeats_and_a_held_ok_is_back_once(simulate):
    user = simulate(THREE)
    user.hold("next", 650)
    user.expect("\x18 Dice")
    user.choose("Settings", "Brightness")
    user.hold("ok", 5000)
    user.expect("\x18 Brightness")


def test_play_goes_on_across_the_wrap_of_the_ticks(simulate):
    def play(start_ms):
        user = simulate(prepare=lambda device: device.world.update(ticks_start_ms=start_ms))
        user.new_game("race", players=["person", "strong bot"])
        frames = []
        for _ in range(12):
            user.press("ok")
            user.hold("next", 650)
            frames.append((user.screen(), user.device.now))
        user.wait(61_000)
        return frames, user.device.circuit.oled.contrast

    assert play(0) == play(2**30 - 9000) == play(2**30 - 60_000)


def test_taps_are_counted_while_an_import_loads_its_modules(simulate):
    def keys(prepare=None):
        device = simulate(monitor="key_monitor slow_import_monitor", prepare=prepare).device
        for at, key in enumerate(["ok"] + ["next"] * 5):
            device.set_key(key, True, 260 * at)
            device.set_key(key, False, 260 * at + 45)
        device.run(1500, settle=True)
        return [line[4:] for line in device.console if line.startswith("KEY")]

    assert keys() == ["ok"] + ["right"] * 5
    assert len(keys(broken("runtime/loop.py", "self.context.buttons.look(ticks_ms())", "None"))) < 6


def test_a_broken_debouncer_is_caught(micropython):
    waiting = """elif settled and not button.releasing:
            button.releasing = True
            button.changed_at = now
        elif settled:"""
    hasty = broken("hardware/buttons.py", waiting, "else:")
    deaf = broken("hardware/buttons.py", "(blind and button.has_changed)", "False")
    for fault in (hasty, deaf):
        with pytest.raises(AssertionError):
            assert taps_missed(60, fault) == 0
