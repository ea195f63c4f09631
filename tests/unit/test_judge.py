"""Which files are ours, what a backup lacks, and erasing, on the desktop's file system."""

import json
import os
import subprocess
from functools import partial
from itertools import count
from zlib import crc32

import pytest

from host_sim.backups import folders
from host_sim.backups.judging import judged
from host_sim.paths import PACKAGE
from host_sim.records.saves import store_in
from starkeeper.storage.erasing import erase
from starkeeper.storage.judge import Verdict, judge
from starkeeper.storage.settings import BRIGHTNESS, CONTROLLER, LANGUAGE
from tests.support.installing import RACE, TAXI, planted, tree
from tests.support.paths import SAMPLES

DOCUMENTS = ("settings", "results", "dice/history", "clock/timer", "tally", "chess/high.scores")
THEIRS = {
    "data/weather.csv": b"1,2\n",
    "data/log": b"deadbeef 1 started\n",
    "data/empty": b"",
    "data/notes.txt": b"Starkeeper is on the shelf",
    "data/2024/1.5": b"x",
    "data/wifi/setup": b"{}",
    "data/dice/faces.bin": b"x",
    "data/race/notes": b"x",
    "data/race/old/setup": RACE["data/race/setup"],
    "data/place.bak": RACE["data/place"],
    "data/damaged/1-photo.jpg": b"x",
}


def line(rest):
    return b"%08x %s\n" % (crc32(rest), rest)


@pytest.fixture
def box(tmp_path):
    """A folder with a game, reports, damage, and the documents of tools that we do not know."""
    leftovers = {"data/damaged/0-race-1.2": b"torn", "data/drafts.new": b""}
    store = store_in(planted(tmp_path / "box", RACE | leftovers))
    for name in DOCUMENTS:
        store.documents.store(name, [1, 2])
    store.files.store_text("crash.txt", "Starkeeper 3.0.0\n")
    return tmp_path / "box"


def test_ours_are_told_from_theirs_with_no_list_of_names(box):
    ours = tree(box)
    verdict = judged(ours | THEIRS)
    assert (verdict.ours, verdict.foreign, verdict.slots) == (ours, THEIRS, ["race"])
    assert not verdict.problems


@pytest.mark.parametrize("name", [*DOCUMENTS, *(path[5:] for path in RACE)])
def test_each_file_that_is_missing_or_damaged_is_named(box, name):
    files, path = tree(box), f"data/{name}"
    for damaged in (files[path][:-1], b"torn", b""):
        assert judged({**files, path: damaged}).problems == f"{path} is damaged"
    del files[path]
    assert judged(files).problems == f"{path} is missing"


@pytest.mark.parametrize("sample", ["pads-2", "results-2"])
def test_so_is_each_file_of_a_log(sample):
    files = folders.read(SAMPLES / sample)
    logged = [path for path in files if "-log/" in path]
    assert logged and not judged(files).problems
    for path in logged:
        assert judged({**files, path: b"torn"}).problems == f"{path} is damaged"
        assert judged({p: files[p] for p in files if p != path}).problems == f"{path} is missing"


def test_a_document_that_was_removed_is_not_missed(box):
    store_in(box).documents.remove("dice/history")
    assert not judged(tree(box)).problems and "data/dice/history" not in tree(box)


@pytest.mark.parametrize(
    ("files", "refusal"),
    [
        (RACE | THEIRS, ""),
        ({"data/log": THEIRS["data/log"]}, "no Starkeeper saves"),
        ({"data/place": RACE["data/place"]}, "data/race/setup is missing"),
        (TAXI | {"data/race": b"x"}, "data/race is in the way"),
        (TAXI | {"data/race": RACE["data/race/setup"]}, "data/race is in the way"),
        (TAXI | {"data/settings/mine": b"x"}, "data/settings/mine is in the way"),
        (TAXI | {"data/settings": line(b"2 later") + line(b"2 end")}, "settings is damaged"),
        (TAXI | {"data/starkeeper-erasing": line(b"1 end")}, "unfinished erase"),
        ({path: data.replace(b"\n", b"\r\n") for path, data in TAXI.items()}, "is damaged"),
    ],
)
def test_micropython_judges_as_the_desktop_does(tmp_path, micropython, files, refusal):
    root = str(planted(tmp_path, files) / "data")
    verdict = json.loads(judge(root))
    said = Verdict(root).problems() if verdict["ours"] else "no Starkeeper saves"
    assert refusal in said and bool(refusal) == bool(verdict["faults"] or not verdict["ours"])
    program = f"from starkeeper.storage.judge import judge; print(judge({root!r}))"
    said = subprocess.check_output([micropython, "-c", program], cwd=PACKAGE.parent, timeout=60)
    assert json.loads(said) == verdict and tree(tmp_path) == files


class PowerCut(BaseException):
    pass


def cut_at(calls, monkeypatch):
    """The power fails before this many changes to the folders are made."""
    made = count()

    def risky(real, path, *more):
        if os.path.exists(path) and next(made) >= calls:
            raise PowerCut
        real(path, *more)

    for name in ("remove", "rename", "rmdir"):
        monkeypatch.setattr(os, name, partial(risky, getattr(os, name)))


@pytest.mark.parametrize("theirs", [{}, THEIRS], ids=["alone", "shared"])
def test_erasing_is_all_or_nothing_and_leaves_only_what_is_not_ours(box, monkeypatch, theirs):
    settings = store_in(box).settings
    settings.set(BRIGHTNESS, 1)
    settings.set_text(CONTROLLER, "sh1106")
    settings.set_text(LANGUAGE, "de")
    before = tree(box) | theirs | {"data/race/1.1": b"torn", "data/tally": b"torn"}
    for calls in range(100):
        folder = planted(box.with_name(str(calls)), before)
        store = store_in(folder)
        with monkeypatch.context() as patch:
            cut_at(calls, patch)
            try:
                store.erase_all()
                is_done = True
            except PowerCut:
                is_done = False
        kept = list(store_in(folder).documents.read("settings"))
        left = tree(folder)
        if not calls:
            assert before.items() <= left.items()
            continue
        assert kept == [[CONTROLLER, "sh1106"], [LANGUAGE, "de"]]
        assert left.keys() == {"data/settings", "data/contents", *theirs}
        assert theirs.items() <= left.items() and os.listdir(folder) == ["data"]
        assert all(any(path.iterdir()) for path in folder.rglob("*") if path.is_dir())
        if is_done:
            break
    assert is_done and calls > 10


def test_nothing_is_saved_while_an_erase_waits_for_the_flash(box, monkeypatch):
    def fail(_):
        raise OSError("the flash")

    store = store_in(box)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="unfinished"):
        patch.setattr(os, "remove", fail)
        store.erase_all()
    store.documents.store("tally", [7])
    assert list(store_in(box).documents.read("tally")) == [7] and not judged(tree(box)).slots


def test_the_trash_of_release_2_is_erased_too_but_for_others_files(tmp_path):
    trash = {path.replace("data", "data.starkeeper-trash"): data for path, data in RACE.items()}
    theirs = {"data.starkeeper-trash/weather.csv": b"1"}
    store_in(planted(tmp_path, trash | theirs)).erase_all()
    assert tree(tmp_path) == theirs
    (tmp_path / min(theirs)).unlink()
    store_in(tmp_path).erase_all()
    assert os.listdir(tmp_path) == ["data"]


def test_erasing_a_game_and_reporting_a_crash_leave_others_files(tmp_path):
    theirs = {"data/race/notes": b"x", "data/crash.txt": b"mine"}
    files = store_in(planted(tmp_path, RACE | theirs)).files
    erase(files, "race")
    files.store_text("crash.txt", "Starkeeper 3.0.0\n")
    assert judged(folders.read(tmp_path)).foreign == {
        "data/race/notes": b"x",
        "data/crash.txt.1.bak": b"mine",
    }
    assert os.listdir(tmp_path / "data" / "race") == ["notes"]
