"""Panels, buttons, sleep and battery, against the virtual hardware."""

import dataclasses

import pytest

from host_sim import flash_image, profiles
from host_sim.device import Device
from host_sim.errors import Failure
from host_sim.oled import Oled
from host_sim.screen import Screen
from tests.bench.counts import taps_missed
from tests.support.games import save_into
from tests.support.hands import SIX, THREE, Hands
from tests.support.mutants import broken

RACE = "game race; roll 3; fly 4"
C3, HELTEC = "esp32-c3-supermini", "heltec-v3"
DARK = Screen((0,) * 128)


def turned(screen):
    return Screen(tuple(int(f"{column:064b}"[::-1], 2) for column in reversed(screen.columns)))


def hold_at_boot(*keys, ms):
    def prepare(device):
        for key in keys:
            device.set_key(key, True)
            device.set_key(key, False, ms)
        device.run(10)

    return prepare


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_every_controller_shows_the_same_picture_either_way_up(runtime, micropython, tmp_path):
    reference = profiles.load(SIX)
    panels = [{"controller": name} for name in profiles.CONTROLLERS]
    seen = set()
    for number, panel in enumerate([*panels, {"controller": "ssd1309", "offset": 2}]):
        profile = dataclasses.replace(reference, panel=reference.panel | panel)
        with Device(profile, runtime, save_into(tmp_path / str(number), RACE)) as device:
            device.power_on()
            hands = Hands(device)
            hands.expect("Red flew 4")
            race = hands.screen()
            hands.pause("Home")
            hands.choose("Settings", "Upside down")
            hands.press("up")  # the arrows turn too
            assert turned(hands.screen()).shows("\x18 Animation speed")
            seen.add((race, hands.screen()))
    assert len(seen) == 1


def test_a_mislabelled_panel_is_put_right_with_the_buttons_alone(box):
    def mislabel(device):
        device.circuit.oled = Oled("sh1106")
        hold_at_boot("next", "ok", ms=500)(device)

    hands, right = box(prepare=mislabel), box().screen()
    hands.wait(1000)
    for _ in range(4):
        if hands.shows("SH1106") and hands.screen().columns[0] == hands.screen().columns[127] != 0:
            break
        hands.press("next")
    hands.press("ok")
    hands.power_cut()
    assert hands.screen() == right
    assert box(prepare=lambda d: setattr(d.circuit, "oled", Oled("sh1106"))).screen() != right


def test_a_missing_panel_gets_a_hint_and_is_found_later_at_the_other_address(box):
    hands = box(prepare=lambda device: setattr(device.circuit, "panel_address", None))
    hands.press("ok", 3)
    hands.wait(10_000)
    assert hands.device.console == [
        "No panel at 0x3C or 0x3D. Check SDA on 21, SCL on 22, 3V3 and GND."
    ]
    hands.device.circuit.panel_address = 0x3D
    hands.wait(3000)
    hands.expect("Starkeeper")


@pytest.mark.parametrize("board", profiles.names())
def test_a_panel_that_drops_out_comes_back_redrawn(box, board, tmp_path):
    hands = box(board, data=save_into(tmp_path / "a", RACE))
    circuit, playing = hands.device.circuit, hands.screen()
    circuit.oled.reset()  # while idle, and back before anyone presses
    hands.press("ok")
    assert hands.screen() == playing and hands.saved("race").count == 2

    hands.device.set_key("ok", True)
    hands.device.set_key("ok", False, 30)
    hands.wait(200)  # in the middle of the roll
    circuit.panel_address = None
    circuit.oled.reset()
    hands.wait(5000)
    circuit.panel_address = 0x3C
    hands.wait(3000)
    undisturbed = box(board, data=save_into(tmp_path / "b", RACE))
    undisturbed.press("ok")
    assert hands.screen() == undisturbed.screen()


def test_a_panel_whose_status_cannot_be_read_works_all_the_same(box):
    hands = box(prepare=lambda device: setattr(device.circuit, "panel_is_readable", False))
    hands.choose("Dice")
    hands.expect("Last rolls")


def test_presses_before_the_panel_lights_make_no_move(box):
    def tap_early(device):
        device.set_key("ok", True, 20)
        device.set_key("ok", False, 50)

    hands = box(prepare=tap_early)
    hands.wait(500)
    hands.expect("Starkeeper")


@pytest.mark.parametrize("board", profiles.names())
def test_it_dims_blanks_and_sleeps_and_the_waking_press_does_nothing_else(box, board, tmp_path):
    hands = box(board, data=save_into(tmp_path, RACE))
    device, playing = hands.device, hands.screen()
    bright = device.circuit.oled.contrast
    hands.wait(61_000)
    assert 0 < device.circuit.oled.contrast < bright and hands.screen() == playing
    hands.wait(240_000)
    assert hands.screen() == DARK and not device.asleep
    hands.press("ok")
    assert (hands.screen(), device.circuit.oled.contrast) == (playing, bright)
    for wake_ms in (30, 1000):
        hands.wait(1_801_000)
        hands.press("next")
        assert device.asleep
        hands.hold("ok", wake_ms)
        assert hands.screen() == playing
    assert hands.saved("race").count == 2


def test_where_ok_cannot_wake_the_chip_it_only_blanks(box, tmp_path):
    own = tmp_path / "own.toml"
    own.write_text((profiles.BOARDS / f"{SIX}.toml").read_text().replace("ok = 27", "ok = 18"))
    old_c3 = box(C3, prepare=lambda device: setattr(device.circuit, "version", (1, 26)))
    for hands in (old_c3, box(str(own))):
        hands.wait(2_000_000)
        assert hands.screen() == DARK and not hands.device.asleep
        hands.press("down")
        hands.expect("\x18 Rocket Race")


def test_the_virtual_board_catches_firmware_that_would_never_wake(box):
    no_hold = broken("hardware/power.py", "hold=True", "hold=False")
    with pytest.raises(Failure, match="loses its pull-up"):
        box(HELTEC, prepare=no_hold).wait(2_000_000)


@pytest.mark.parametrize("gate_rests", [0, 1])
def test_the_battery_level_and_its_warning(box, gate_rests):
    hands = box(HELTEC, prepare=lambda d: setattr(d.circuit, "battery_gate_rests", gate_rests))
    hands.expect("70%")
    assert not hands.shows("LOW BATT")
    hands.device.circuit.battery_mv = 3400
    hands.wait(6000)
    hands.expect("LOW BATT")
    hands.device.circuit.battery_mv = 0  # on USB, with no cell
    hands.wait(6000)
    assert not hands.shows("LOW BATT")


@pytest.mark.parametrize("board", [SIX, THREE])
def test_two_buttons_held_at_a_cold_boot_leave_it_at_the_repl(box, board):
    hands = box(board, prepare=hold_at_boot("prev", "next", ms=2100))
    hands.wait(3000)
    hands.expect("Stopped at the REPL")
    assert not hands.device.running

    hands = box(board, prepare=hold_at_boot("prev", "next", ms=1000))
    hands.wait(3000)
    hands.expect("\x18 Rocket Race")
    hands.wait(1_801_000)
    hold_at_boot("prev", "next", "ok", ms=4000)(hands.device)
    hands.wait(5000)
    hands.expect("\x18 Rocket Race")
    assert hands.device.running


@pytest.mark.parametrize("since_boot", [True, False])
def test_a_stuck_button_does_not_lock_out_the_others(box, since_boot):
    hands = box(prepare=hold_at_boot("down", ms=9_000_000) if since_boot else None)
    if not since_boot:
        hands.device.set_key("down", True)
    hands.wait(500)
    hands.choose("Settings")
    hands.wait(5000)
    hands.expect("\x18 Brightness")


def test_a_held_arrow_repeats_and_a_held_ok_is_back_once(box):
    hands = box(THREE)
    hands.hold("next", 650)
    hands.expect("\x18 Dice")
    hands.choose("Settings", "Brightness")
    hands.hold("ok", 5000)
    hands.expect("\x18 Brightness")


def test_play_goes_on_across_the_wrap_of_the_ticks(box):
    def play(start_ms):
        hands = box(prepare=lambda device: device.world.update(ticks_start_ms=start_ms))
        hands.new_game("race", players=["person", "bot"])
        frames = []
        for _ in range(12):
            hands.press("ok")
            hands.hold("next", 650)
            frames.append((hands.screen(), hands.device.now))
        hands.wait(61_000)
        return frames, hands.device.circuit.oled.contrast

    assert play(0) == play(2**30 - 9000) == play(2**30 - 60_000)


def test_a_broken_debouncer_is_caught(micropython):
    waiting = """elif settled and not button.rising:
            button.rising = True
            button.changed = now
        elif settled:"""
    hasty = broken("hardware/buttons.py", waiting, "else:")
    deaf = broken("hardware/buttons.py", "(blind and button.stirred)", "False")
    for fault in (hasty, deaf):
        with pytest.raises(AssertionError):
            assert taps_missed(400, fault) == 0


def test_the_self_test_reports_a_dead_button_and_a_failing_flash(box):
    hands = box(THREE)
    hands.choose("Settings", "Self-test")
    hands.press("ok")
    hands.press("next")
    hands.wait(12_000)
    hands.expect("1 not seen")
    report = hands.device.runtime.files()["data/self-test.txt"].decode()
    assert report.strip() == hands.device.console[-1]
    for part in (THREE, "KB free", "Storage: ok", "Full frame: 2", "SH1106 0x3C", "Not seen: prev"):
        assert part in report
    assert set(flash_image.contents(hands.device.runtime.image.read_bytes(), "data")) == {
        "data/self-test.txt"
    }
    hands.back()
    hands.device.world["flash_fails"] = True
    hands.press("ok")
    hands.wait(12_000)
    hands.expect("FAILED")
