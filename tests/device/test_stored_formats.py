"""A sample of each stored format, as backups. They must open whole for ever: never rewrite one."""

import json
import shutil

import pytest

from host_sim.records import saves
from host_sim.records.modes import every_mode
from host_sim.virtual.runtimes import read_folder
from starkeeper.chance import Stream
from starkeeper.storage.names import Names
from starkeeper.storage.settings import BRIGHTNESS, CONTROLLER, DICE, LANGUAGE
from starkeeper.tools.scorepad.pads import Pads
from tests.support.paths import SAMPLES, SAVES


@pytest.mark.parametrize("sample", sorted(SAVES.iterdir()), ids=lambda path: path.name)
def test_a_sample_opens_whole(sample, simulate, tmp_path):
    (record,) = sample.glob("*.txt")
    with saves.opened(read_folder(sample)) as store:
        assert saves.records(store) == {record.name: record.read_text()}
        assert not store.files.damaged
    user = simulate(data=shutil.copytree(sample, tmp_path / "copy"))
    assert not user.shows("Damaged file") and not user.shows("Starkeeper")
    assert user.record(record.stem).startswith(record.read_text())


def test_every_mode_has_a_sample():
    modes = {mode.name + "-table" * mode.table for mode in every_mode()}
    assert modes == {path.name.rpartition("-")[0] for path in SAVES.iterdir()}


def test_settings_of_version_1():
    with saves.opened(read_folder(SAVES / "scorepad-1")) as store:
        settings = store.settings
        assert (settings.get(BRIGHTNESS), settings.text(DICE)) == (2, "6,2,-1")
        assert Names(settings).typed() == ["Ada"]


def test_a_guided_game_keeps_its_pace_and_what_it_has_taught():
    with saves.opened(read_folder(SAVES / "race-guided")) as store:
        setup = store.saves.open("race").setup
    assert (setup.guided, setup.stepwise) == (True, True)
    assert {"goal", "fly"} <= set(setup.marks)


def test_a_match_a_draft_and_a_notice_of_version_1(simulate, tmp_path):
    user = simulate(data=shutil.copytree(SAMPLES / "match-1", tmp_path / "copy"))
    user.expect("Put back", "Owl: 3, 3, 4")
    saved = user.saved("race")
    setup = saved.setup
    assert (saved.count, setup.hints, setup.earlier_games, setup.totals) == (5, False, 1, [12, 0])
    user.go_home()
    user.choose("StarTaxi", "New game")
    user.expect("Bear")


def test_pads_of_version_1(simulate, tmp_path):
    sample = SAMPLES / "pads-1"
    with saves.opened(read_folder(sample)) as store:
        assert saves.records(store) == {
            path.name: path.read_text() for path in sample.glob("*.txt")
        }
        assert Pads(store).named("Ale").rules == {
            "halves": "on",
            "rows": "Malt,Hops",
            "timer": "60s",
        }
    user = simulate(data=shutil.copytree(sample, tmp_path / "copy"))
    user.expect("Hops", "3.5", "0:48")


@pytest.mark.parametrize("name", ["pads-2", "segments-2"])
def test_each_game_of_a_sample_has_its_moves_and_scores(name):
    """These have every kind of a pad's moves, and each mode's fingerprint."""
    with saves.opened(read_folder(SAMPLES / name)) as store:
        games = filter(None, (saves.replayed(store, mode) for mode in saves.modes_in(store)))
        found = {one.save.slot: [one.count, list(one.game.scores)] for one in games}
        assert found == json.loads((SAMPLES / name / "scores.json").read_text())
        assert not store.files.damaged


def test_pads_of_version_2(simulate, tmp_path):
    with saves.opened(read_folder(SAMPLES / "pads-2")) as store:
        assert Pads(store).named("Duel of champions").rules["lethal"] == "Poison 10"
    user = simulate(data=shutil.copytree(SAMPLES / "pads-2", tmp_path / "copy"))
    user.expect("316", "310", "309")
    user.pause()
    user.point_at("Sort by seat")


def test_a_language_of_version_1(simulate, tmp_path):
    user = simulate(data=shutil.copytree(SAMPLES / "language-1", tmp_path / "copy"))
    user.expect("Würfel")


def test_an_erase_of_version_1_is_finished_and_keeps_the_language():
    with saves.opened(read_folder(SAMPLES / "erasing-1")) as store:
        assert sorted(store.files.listing("")) == ["contents", "settings"]
        assert list(store.documents.read("settings")) == [[CONTROLLER, "sh1106"], [LANGUAGE, "de"]]


def test_a_restore_of_version_1_that_was_cut_off_opens_nothing_unless_told_to(simulate, tmp_path):
    user = simulate(data=shutil.copytree(SAMPLES / "restoring-1", tmp_path / "copy"))
    before = user.device.runtime.files()
    for key in ("ok", "ok", "back", "back", "next", "ok", "ok"):
        user.press(key)
        user.expect("Restore cut off")
    user.power_cut()
    assert user.device.runtime.files() == before
    user.press("ok")
    user.choose("Play anyway")
    user.power_cut()
    assert not user.shows("Restore cut off") and user.saved("race").count


def test_a_secret_rolls_the_same_for_ever():
    assert [Stream("secret", "chance", n).below(6) for n in range(8)] == [0, 3, 0, 3, 0, 0, 4, 3]


def test_a_reader_that_stops_early_leaves_no_file_open(monkeypatch):
    opened = []

    def spy(*arguments):
        opened.append(open(*arguments))  # noqa: SIM115
        return opened[-1]

    with saves.opened(read_folder(SAVES / "scorepad-1")) as store:
        monkeypatch.setattr("starkeeper.storage.formats.open", spy, raising=False)
        still_open = [
            sum(not file.closed for file in opened) for _ in store.documents.rows("results")
        ]
    assert opened and still_open == [0] * 51
