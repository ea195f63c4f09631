"""Tears each program and erase on real littlefs, and boots the real firmware from what is left."""

import random
from collections import Counter
from functools import lru_cache

import pytest

from host_sim.records.saves import store_in
from host_sim.virtual.flash_image import contents
from host_sim.virtual.runtimes import DATA, read_folder, write_folder
from tests.bench.budgets import app_of, heap_of
from tests.support.cuts import flash_operation, switch_on_with, torn
from tests.support.games import save_into
from tests.support.mutants import broken
from tests.support.paths import SAMPLES, SAVES
from tests.support.stored import stored
from tests.support.user import User, powered
from tests.tours import every_tour
from tests.tours.dice import save_preset

pytestmark = pytest.mark.usefixtures("micropython")
PAD_AT_A_BOUNDARY = "game scorepad;" + "score 1 1;" * 77


def journal_of(play, **options):
    """The flash at the start, and each save's (name, move count, flash operations)."""
    saves = [("", -1, [])]

    def hear(kind, payload):
        saves[-1][2].extend(flash_operation(kind, payload))
        if kind == b"C" and payload.startswith(b"SAVING"):
            saves.append((payload.split()[1].decode(), int(payload.split()[2]), []))
        elif kind == b"C":
            saves.append(("", -1, []))

    with powered(monitor="save_monitor", **options) as user:
        start = user.device.runtime.image.read_bytes()
        user.device.listeners.append(hear)
        play(user)
    return start, [save for save in saves if save[2]]


def after_each_write(start, saves):
    flash = bytearray(start)
    for at, data in [operation for _, _, operations in saves for operation in operations]:
        flash[at : at + len(data)] = data
        yield flash


@lru_cache(maxsize=8)
def _stored(*files):
    """Most cuts leave the very same files."""
    return stored(dict(files))


def boot_from(image, device):
    """What players would see and what is stored, after power-on and after one press."""
    switch_on_with(image, device)
    first = device.screen()
    User(device).press("ok")
    return first, device.screen(), _stored(*device.runtime.files().items())


def cut_everywhere(play, share=1.0, only="", **options):
    """Returns how many cuts came out as the state before the save, and how many as after.

    In this `share` of the saves, each write is torn at a random byte.
    With `only`, that is just the first save of each document that has this in its name.
    """
    start, saves = journal_of(play, **options)
    flash, rng, tally = bytearray(start), random.Random(0), Counter()
    app = app_of(play) if play in every_tour().values() else "scorepad"  # which needs the most
    with powered(heap_kb=heap_of(app)) as user:
        device = user.device
        device.world["boots"] = 1  # the same random bytes at every boot
        device.world["hurry"] = True
        after, seen = None, set()
        for name, count, operations in saves:
            tested = only in name and name not in seen if only else rng.random() < share
            seen.add(name)
            before = after or (tested and boot_from(flash, device))
            images = []
            for at, data in operations:
                if tested:
                    images.append(torn(flash, (at, data), rng.randrange(len(data) + 1)))
                flash[at : at + len(data)] = data
            after = tested and boot_from(flash, device)
            if tested and count >= 0 and name != "self-test":
                assert len(stored(contents(flash, DATA))[name][1]) == count
            if tested and only:
                assert stored(contents(flash, DATA))[name], "what is compared leaves it out"
            for image in images:
                outcome = boot_from(image, device)
                assert outcome in (before, after), f"a cut while saving {name} ({count} moves)"
                tally["before" if outcome == before else "after"] += 1
    print(f"SIZE: {tally.total()} cuts: {dict(tally)}")
    return tally


def across_a_segment(user):
    for key in ("ok", "next", "ok"):
        user.press(key)
    user.pause("Undo")


def undo_replace_and_erase(user):
    across_a_segment(user)
    user.pause("Home")
    user.new_pad("Hearts")
    user.press("ok", 2)
    user.pause("End the game", "End it")
    user.finish()
    user.choose("Settings", "Brightness", "1", "Erase all data", "Erase")


@pytest.mark.soak
def test_cuts_during_undo_a_new_game_results_settings_and_erasing(tmp_path, size):
    data = save_into(tmp_path, PAD_AT_A_BOUNDARY)
    tally = cut_everywhere(undo_replace_and_erase, share=size(0.5, 1.0), data=data)
    assert tally["before"] and tally["after"]


def roll_and_keep_a_preset(user):
    user.choose("Dice")
    user.press("ok", 2)
    save_preset(user)


def run_the_clock(user):
    user.choose("Clock", "Chess clock", "Go to the clock")
    for _ in range(3):
        user.press("ok")
        user.wait(1500)
    user.back()


def leave_a_setup(user):
    user.choose("Rocket Race", "New game", "Players", "3 player")
    user.back()


def undo_at_the_table(user):
    user.new_game("race", table=True)
    user.press("ok")
    user.pause("Add a missed landing")
    user.press("ok")
    user.pause("Undo")


@pytest.mark.parametrize(
    ("play", "documents"),
    [
        (roll_and_keep_a_preset, "dice/"),
        (roll_and_keep_a_preset, "presets"),
        (run_the_clock, "clock"),
        (leave_a_setup, "drafts"),
        (undo_at_the_table, "progress"),
    ],
)
def test_cuts_while_a_document_is_written(play, documents):
    """Only the first write of each, since the soak cuts every write of every tour."""
    assert cut_everywhere(play, only=documents).total()


def test_cuts_in_some_moves_of_a_game_of_chance():
    assert cut_everywhere(every_tour()["race_four"], share=0.15).total() >= 10


@pytest.mark.soak_only
@pytest.mark.parametrize("tour", every_tour())
def test_cuts_at_every_write_of_a_tour(tour):
    tally = cut_everywhere(every_tour()[tour], seed=list(every_tour()).index(tour))
    assert tally["before"]


def opening_damaged(*labels):
    def play(user):
        user.go_home()
        user.choose(*labels)
        user.expect("Could not read")

    return play


def test_a_cut_while_a_document_is_repaired_keeps_its_good_rows(tmp_path):
    sound = read_folder(SAMPLES / "results-1")
    write_folder(tmp_path, sound)
    with (tmp_path / "data" / "results").open("ab") as results:
        results.write(b"damaged")
    good = stored(sound)["results"]
    start, saves = journal_of(opening_damaged("Results"), data=tmp_path)
    for flash in after_each_write(start, saves):
        assert stored(contents(flash, DATA))["results"] == good
    assert any(path.startswith("data/damaged/") for path in contents(flash, DATA))


def test_a_cut_while_a_file_moves_to_another_folder_hides_no_game(tmp_path):
    def boots_with_the_game(folder, prepare=None):
        save_into(folder, "game scorepad; score 1 1")
        store_in(folder).set_place("")
        (folder / "data" / "scorepad" / "1.0").write_text("damaged")
        start, saves = journal_of(
            opening_damaged("Scorepad", "Plain"), data=folder, prepare=prepare
        )
        with powered() as user:
            for image in after_each_write(start, saves):
                switch_on_with(image, user.device)
                user.choose("Scorepad")
                if user.shows("Could not read"):
                    user.press("ok")
                user.expect("in play")

    boots_with_the_game(tmp_path / "right")
    unrecovered = broken("storage/files.py", 'os.remove(root + ".none")', "pass")
    with pytest.raises(AssertionError, match="in play"):
        boots_with_the_game(tmp_path / "wrong", unrecovered)


def test_the_wrong_order_of_writes_is_caught(tmp_path):
    first_first = broken(
        "storage/save.py", "sorted(self._held, reverse=True)", "sorted(self._held)"
    )
    with pytest.raises(AssertionError, match="a cut while saving scorepad"):
        data = save_into(tmp_path, PAD_AT_A_BOUNDARY)
        cut_everywhere(across_a_segment, data=data, prepare=first_first)


@pytest.mark.soak
@pytest.mark.parametrize("sample", ["probes-table-1", "taxi-table-1", "vacation-table-1"])
def test_an_upgrade_from_release_1_can_be_cut_at_every_write(sample, tmp_path):
    write_folder(tmp_path, read_folder(SAVES / sample))
    operations, start = [], []

    def watch(device):
        start.append(device.runtime.image.read_bytes())
        device.listeners.append(lambda *heard: operations.extend(flash_operation(*heard)))

    with powered(data=tmp_path, prepare=watch) as user:
        upgrade, flash, rng = list(operations), bytearray(start[0]), random.Random(0)
        upgraded = user.screen(), stored(user.device.runtime.files())
        assert upgrade and upgraded[1]["place"] == [sample.removesuffix("-1")]
        for at, data in upgrade:
            reached = rng.randrange(len(data) + 1)
            switch_on_with(torn(flash, (at, data), reached), user.device)
            assert (user.screen(), stored(user.device.runtime.files())) == upgraded
            flash[at : at + len(data)] = data
