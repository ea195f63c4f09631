"""The turn timer and the chess clock, by button."""

import shutil

import pytest

from host_sim.records import saves
from starkeeper.storage.settings import BLANK, SLEEP
from starkeeper.tools.clock import controls
from starkeeper.tools.clock.times import Control
from starkeeper.ui import shape
from tests.support.paths import SAMPLES
from tests.support.user import SIX, THREE
from tests.tours.clock import set_time
from tests.tours.dice import set_number


def seconds_left(user, kind):
    """Of each seat, as a boot would find them on flash, to the nearest second."""
    with saves.opened(user.device.runtime.files()) as store:
        game, control = controls.load(store.documents, "clock/" + kind, Control([300, 300]))
        rows = [row for row in store.documents.read("clock/" + kind) if row[1] == game]
    return [round(ms / 1000) for ms in rows[0][4]] if rows else control.seconds


@pytest.mark.parametrize("board", [SIX, THREE])
def test_a_paused_timer_of_90_seconds_keeps_its_time_through_sleep_and_power_off(
    simulate, tmp_path, board
):
    settings = saves.store_in(tmp_path).settings
    settings.set(BLANK, 60)
    settings.set(SLEEP, 600)
    user = simulate(board, data=tmp_path)
    user.choose("Clock", "Turn timer")
    set_time(user, "Length", 0, 30)
    user.choose("Go to the clock")
    user.press("ok")
    bright = user.device.circuit.oled.contrast
    user.wait(70_000)
    assert user.device.circuit.oled.contrast == bright
    user.press("next")
    paused = user.screen()
    user.wait(700_000)
    assert user.screen() != paused
    user.press("ok")
    assert user.screen() == paused
    user.power_cut()
    assert user.screen() == paused and seconds_left(user, "timer") == [20]
    user.press("ok")
    user.wait(19_000)
    assert not user.shows("Time is up")
    user.wait(3000)
    user.expect("Time is up")
    user.press("ok")
    assert seconds_left(user, "timer") == [90] and user.shows("Pause")


@pytest.mark.parametrize(("key", "seconds"), [("down", 5), ("up", 3600)])
def test_a_turn_is_from_5_seconds_to_an_hour(simulate, key, seconds):
    user = simulate()
    user.choose("Clock", "Turn timer", "Length")
    for _ in range(2):
        user.press(key, 7)
        user.press("ok")
    assert seconds_left(user, "timer") == [seconds]


def test_a_chess_clock_adds_its_increment_and_skips_whoever_ran_out(simulate):
    user = simulate()
    user.choose("Clock", "Chess clock", "Players", "3", "Increment")
    user.press("next", 2)
    user.press("ok")
    set_time(user, "Time each", -5, 15)
    user.choose("Go to the clock")
    for ms in (5000, 22_000, 1000, 3000):
        user.press("ok")
        user.wait(ms)
    user.press("ok")
    assert seconds_left(user, "chess") == [16, 0, 21] and user.shows("Bear", 1)
    user.back()
    user.choose("Reset", "No")
    assert seconds_left(user, "chess")[1] == 0
    user.choose("Reset", "Reset it")
    assert seconds_left(user, "chess") == [20] * 3


def test_a_power_cut_gives_a_running_clock_at_most_15_seconds(simulate):
    user = simulate()
    user.choose("Clock", "Chess clock", "Go to the clock")
    user.press("ok")
    user.wait(44_000)
    user.power_cut()
    user.expect("Paused", "Fox")
    assert 256 <= seconds_left(user, "chess")[0] <= 271
    user.press("back", 2)
    user.press("ok")
    user.expect("Time each")


def test_a_clock_that_was_paused_for_a_week_still_saves_as_it_runs(simulate):
    user = simulate(monitor="week_monitor")
    user.choose("Clock", "Chess clock", "Go to the clock")
    user.press("ok")
    user.wait(200_000)
    user.power_cut()
    assert 100 <= seconds_left(user, "chess")[0] <= 115


@pytest.mark.parametrize(("board", "shown"), [(SIX, "Owl"), (THREE, "Go to the clock")])
def test_a_slow_ok_ends_the_turn_unless_it_is_the_only_way_back(simulate, board, shown):
    user = simulate(board)
    user.choose("Clock", "Chess clock", "Go to the clock")
    user.press("ok")
    user.hold("ok", 700)
    user.expect(shown)
    if board == SIX:
        user.hold("ok", 3000)
        user.expect("Fox", "Pause")
        user.back()
        user.expect("Go to the clock")


def test_a_players_time_is_a_handicap_before_the_start_and_a_correction_after(simulate):
    user = simulate(THREE)
    user.choose("Clock", "Chess clock", "One player")
    set_time(user, shape(1), -3, 0)
    user.back()
    user.choose("Go to the clock")
    user.press("ok")
    user.wait(9700)
    user.back()
    user.choose("One player")
    set_time(user, shape(1), 1, 0)
    user.power_cut()
    assert seconds_left(user, "chess") == [290, 180]
    user.choose("Chess clock", "Reset", "Reset it")
    assert seconds_left(user, "chess") == [300, 120]
    set_time(user, "Time each", 0, 0)
    assert seconds_left(user, "chess") == [300, 300]


def test_a_delay_comes_first_and_overtime_counts_on(simulate):
    user = simulate()
    user.choose("Clock", "Chess clock", "At zero")
    set_number(user, "Delay", 5)
    set_time(user, "Time each", -5, 15)
    user.choose("Go to the clock")
    user.press("ok")
    for ms, words in ((2500, "Delay 3"), (13_000, "Time is low"), (16_500, "Overtime")):
        user.wait(ms)
        user.expect(words)
    user.expect("-0:07")
    user.press("ok")
    user.wait(25_200)
    user.press("ok")  # while the alarm flashes
    user.expect("Fox", "Delay 5")
    assert seconds_left(user, "chess") == [-7, 0]


def test_the_sample_of_version_1_opens_whole(simulate, tmp_path):
    user = simulate(data=shutil.copytree(SAMPLES / "clock-1", tmp_path / "copy"))
    user.expect("Owl", "Paused", "5:00", "4:52")
    user.back()
    user.expect("2 s")
    user.back()
    user.choose("Turn timer")
    user.expect("1:30")
    user.choose("Go to the clock")
    user.press("ok", 2)
    user.power_cut()
    assert seconds_left(user, "timer") == [90], "the length outlasts the first write"


def test_the_sample_of_version_2_opens_whole(simulate, tmp_path):
    user = simulate(data=shutil.copytree(SAMPLES / "clock-2", tmp_path / "copy"))
    user.expect("Fox", "Paused", "-0:05")
    assert seconds_left(user, "chess") == [297, -5]
    user.back()
    user.expect("differs", "2 s")
    user.point_at("Delay")
    user.expect("3 s", "at 15 s", "counts on")


@pytest.mark.parametrize("row", [[0, 60, 0, 2, 9, 9], [0, 60, 0, 0, "9"], [0, 0, 0, 0, 0], 7])
def test_a_row_that_is_no_clock_leaves_it_full(simulate, tmp_path, row):
    saves.store_in(tmp_path).documents.store("clock/timer", [row])
    user = simulate(runtime="cpython", data=tmp_path)
    user.choose("Clock", "Turn timer", "Go to the clock")
    user.expect("Ready")
