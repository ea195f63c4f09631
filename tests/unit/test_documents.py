"""Documents, settings and a match's moves, on the desktop's file system."""

import shutil

import pytest

from host_sim.records.modes import Ruleset
from host_sim.records.saves import store_in
from starkeeper.game import Illegal
from starkeeper.runtime.saved_game import CHOICE
from starkeeper.storage.formats import LONGEST_ROW
from starkeeper.storage.settings import BRIGHTNESS
from starkeeper.tools.scorepad.pads import Pads
from tests.support.games import begin
from tests.support.paths import SAMPLES


def test_a_row_that_can_be_written_can_be_read(tmp_path):
    longest = "x" * (LONGEST_ROW - 2)
    store_in(tmp_path).documents.store("long", [longest])
    store = store_in(tmp_path)
    with pytest.raises(ValueError, match="at most"):
        store.documents.store("long", [longest + "x"])
    assert (list(store.documents.read("long")), store.files.damaged) == ([longest], [])


def test_an_unknown_setting_is_kept(tmp_path):
    store_in(tmp_path).documents.store("settings", [["from later", [1]], ["brightness", 2]])
    store = store_in(tmp_path)
    assert (store.settings.get(BRIGHTNESS), store.files.damaged) == (2, [])
    store.settings.set(BRIGHTNESS, 1)
    assert ["from later", [1]] in store_in(tmp_path).documents.read("settings")


@pytest.mark.parametrize("name", ["settings", "results"])
def test_a_missing_document_is_reported_once(tmp_path, name):
    store_in(tmp_path).documents.store(name, [])
    (tmp_path / "data" / name).unlink()
    for reported in ([name], []):
        store = store_in(tmp_path)
        store.documents.check(name)
        assert store.files.damaged == reported


def test_several_moves_are_made_all_or_none(tmp_path):
    mode = Ruleset("race", False)
    saved = begin(store_in(tmp_path), mode, 2)
    moves = [mode.notation.read(line) for line in ("roll 3", "fly 4", "fly 7")]
    with pytest.raises(Illegal):
        saved.play(moves, CHOICE)
    assert (saved.count, saved.save.count, saved.game.rockets[0]) == (0, 0, [4, 4, 4])
    saved.play(moves[:2], CHOICE)
    assert (saved.count, saved.save.count, saved.game.turn) == (2, 2, 1)


def test_a_rewrite_that_the_flash_refuses_waits_whole(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(28)

    store = store_in(tmp_path)
    documents = store.documents
    documents.store("drafts", [1, 2])
    with monkeypatch.context() as full:
        full.setattr("os.rename", refuse)
        for added in (b"3", b"4"):
            documents.rewrite("drafts", lambda added=added: [*documents.rows("drafts"), added])
        assert list(store_in(tmp_path).documents.read("drafts")) == [1, 2]
    store.files.retry()
    assert list(store_in(tmp_path).documents.read("drafts")) == [1, 2, 3, 4]


def test_a_pad_of_release_2_keeps_its_rules_until_the_flash_takes_the_new(tmp_path, monkeypatch):
    def full(_):
        raise OSError("a new folder takes two blocks")

    def rules_after_a_cut():
        return Pads(store_in(folder)).named("Ale").rules

    folder = shutil.copytree(SAMPLES / "pads-1", tmp_path / "copy")
    store, before = store_in(folder), rules_after_a_cut()
    with monkeypatch.context() as patch:
        patch.setattr("os.mkdir", full)
        Pads(store).put("Ale", {"start": 5})
        assert store.files.unsaved and rules_after_a_cut() == before
    for _ in range(2):
        store.files.retry()
    assert not store.files.unsaved and rules_after_a_cut() == {"start": 5}
