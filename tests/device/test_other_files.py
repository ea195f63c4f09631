"""Other programs' files under data/, on real MicroPython and littlefs."""

import random

import pytest

from host_sim.virtual import flash_image
from tests.bench.budgets import BUDGETS
from tests.soak.test_power_cuts import journal_of
from tests.support import full_box
from tests.support.cuts import switch_on_with, torn
from tests.support.installing import RACE, TAXI, fill_flash, planted
from tests.support.user import powered


@pytest.mark.parametrize(
    "theirs", ["data/race", "data/place/notes", "data/settings", "data/race/2024.1"]
)
def test_a_file_in_our_way_is_kept_and_the_game_is_saved(simulate, tmp_path, theirs):
    files = {} if "place" in theirs else {"data/place": RACE["data/place"]}  # so it opens the race
    user = simulate(data=planted(tmp_path, files | {theirs: b"theirs"}))
    user.go_home()
    user.new_game("race")
    user.press("ok", 8)
    assert not user.shows("NOT SAVED") and user.saved("race").count
    erase_all(user)
    assert list(user.device.runtime.files().values()) == [b"theirs"]


def erase_all(user):
    user.go_home()
    user.choose("Settings", "Erase all data", "Erase")
    user.expect("Erased.")


@pytest.mark.soak_only
def test_a_full_box_is_erased_within_the_heap_and_with_no_free_block(simulate, tmp_path):
    theirs = {"data/weather.csv": b"1,2", "data/scorepad/notes": b"x"}
    folder = planted(full_box.fill(tmp_path), theirs)
    user = simulate(data=folder, prepare=fill_flash, heap_kb=BUDGETS["heap_kb"])
    erase_all(user)
    assert user.device.runtime.files() == theirs


@pytest.mark.soak
def test_a_torn_write_in_an_erase_leaves_all_or_only_what_is_not_ours(tmp_path, micropython, size):
    theirs = {"data/weather.csv": b"1,2", "data/taxi/notes": b"x"}
    before = TAXI | RACE | theirs
    del before["data/place"]  # or a bot would move
    start, saves = journal_of(erase_all, data=planted(tmp_path, before))
    writes = [write for _, _, operations in saves for write in operations]
    flash, rng, outcomes = bytearray(start), random.Random(0), []
    every = size(12, 1)
    with powered() as user:
        for number, (at, data) in enumerate(writes):
            if number % every == 0:
                reached = rng.randrange(len(data))
                switch_on_with(torn(flash, (at, data), reached), user.device)
                files = flash_image.contents(user.device.runtime.image.read_bytes(), "data")
                is_erased = files == theirs
                assert is_erased or before.items() <= files.items()
                outcomes.append(is_erased)
            flash[at : at + len(data)] = data
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}
