"""`backup` and `restore`, pointed at the right things and the wrong ones."""

import random
import shutil
import zipfile

import pytest

from host_sim.backups import folders
from host_sim.backups.judging import judged
from host_sim.install import facts
from host_sim.records import saves
from host_sim.virtual import flash_image
from starkeeper.storage.settings import BRIGHTNESS, CONTROLLER
from tests.bench.budgets import BUDGETS
from tests.support import cuts, full_box
from tests.support.command import fails, starkeeper, succeeds
from tests.support.installing import RACE, TAXI, installed, planted, tree
from tests.support.paths import SAMPLES, SAVES

SALES = {"data/sales.csv": b"1,2\n"}
MARK = "data/starkeeper-restoring"
NO_BOARD = ("--port", "absent")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backup"


def backup_of(name):
    return tree(SAVES / name)


def test_a_backup_has_records_and_moves_the_one_before_it_aside(board, folder):
    planted(folder, {"notes.txt": b"mine", "probes.txt": b"mine too"})
    theirs, race = tree(folder), board(RACE)
    succeeds("backup", folder, "--port", race.port)
    first = tree(folder)
    assert first.keys() == theirs.keys() | RACE.keys() | {"race.txt"}
    assert folders.read(folder) == RACE and succeeds("replay", folder / "race.txt")
    succeeds("backup", folder, "--port", race.port)
    assert tree(folder) == first
    assert "earlier-1" in succeeds("backup", folder, "--port", board(TAXI).port)
    assert tree(folder / "earlier-1") == {**RACE, "race.txt": first["race.txt"]}
    assert folders.read(folder) == TAXI and theirs.items() <= tree(folder).items()


@pytest.mark.parametrize(
    "theirs",
    [SALES, {"data/results": b"3 to 1"}, {**TAXI, **SALES}, {"race.txt": b"mine"}, {"data": b"x"}],
    ids=["own folder", "our name", "mixed", "own record", "a file"],
)
def test_backup_moves_nothing_that_is_not_its_own(board, folder, theirs):
    said = fails("backup", planted(folder, theirs), "--port", board(RACE).port)
    assert str(folder / list(theirs)[-1]) in said
    assert tree(folder) == theirs


def test_a_users_file_is_not_taken_for_the_boards_file_of_the_same_name(board, folder):
    target = board({**RACE, "data/sales.csv": b"3,4\n"})
    assert "is not Starkeeper's" in fails("backup", planted(folder, SALES), "--port", target.port)
    assert tree(folder) == SALES


def test_an_empty_data_folder_is_filled_where_it_is(board, folder):
    (folder / "data" / "raw").mkdir(parents=True)
    succeeds("backup", folder, "--port", board(RACE).port)
    assert folders.read(folder) == RACE and (folder / "data" / "raw").is_dir()


def test_a_board_without_games_leaves_a_backup_in_place(board, folder):
    before = tree(planted(folder, backup_of("race-1")))
    assert "has no saves" in succeeds("backup", folder, "--port", board().port)
    just_started = board({"data/place": RACE["data/place"]})
    assert "has no saved game" in fails("backup", folder, "--port", just_started.port)
    assert tree(folder) == before


def test_a_backup_that_is_cut_off_leaves_the_one_before_it(board, folder, monkeypatch):
    before = tree(planted(folder, backup_of("race-1")))
    target = board(TAXI)
    target.cut_on = b"dump('data/taxi/1.2"
    assert "lost the board" in fails("backup", folder, "--port", target.port)

    def full(_):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space" in fails("backup", folder, "--port", target.port)
    assert tree(folder) == before


def test_a_damaged_board_is_copied_as_it_is_with_other_programs_files(board, folder):
    files = {**RACE, **SALES, "data/race/1.1": b"torn"}
    target = board(files)
    assert "data/race/1.1 is damaged" in starkeeper("backup", folder, "--port", target.port).err
    succeeds("backup", folder, "--port", target.port)
    assert folders.read(folder) == files


def test_a_sleeping_board_is_told_how_to_wake(board, folder, monkeypatch):
    monkeypatch.setattr(facts, "START_WAIT", 0.1)
    target = board(RACE)
    target.silent = True
    assert "press OK" in fails("backup", folder, "--port", target.port)
    assert not folder.exists()


def test_restore_keeps_the_saves_that_it_replaces_and_what_is_not_ours(board, kept):
    theirs = {**SALES, "data.old/mine": b"1", "data.new/mine": b"2"}
    target = board({**TAXI, **theirs})
    assert "--yes" in fails("restore", SAVES / "race-1", "--port", target.port)
    said = succeeds("restore", SAVES / "race-1", "--port", target.port, "--yes")
    assert target.files() == {**RACE, **theirs} and str(*kept()) in said
    succeeds("restore", *kept(), "--port", target.port, "--yes")
    assert target.files() == {**TAXI, **theirs}


@pytest.mark.parametrize("step", [b"race/1.2', 'wb'", b"for old, new"], ids=["copying", "the swap"])
def test_a_restore_that_is_cut_off_loses_nothing(board, kept, step):
    target = board(TAXI)
    target.cut_on = step
    assert "lost the board" in fails("restore", SAVES / "race-1", "--port", target.port, "--yes")
    assert in_data(target) == TAXI == tree(*kept())
    succeeds("restore", SAVES / "race-1", "--port", target.port, "--yes")
    assert target.files() == RACE


def in_data(target):
    return {path: data for path, data in target.files().items() if path.startswith("data/")}


def notes(folder, letter):
    """Documents of 10 blocks each."""
    for name in ("a", "b", "c/d"):
        saves.store_in(planted(folder, RACE)).documents.store(name, [letter * 3900] * 10)
    return folders.read(folder)


@pytest.mark.parametrize("blocks", [66, 48], ids=["room for one", "room for none"])
def test_with_no_room_for_both_the_saves_are_replaced_one_by_one(board, kept, tmp_path, blocks):
    old, new = notes(tmp_path / "old", "x"), notes(tmp_path / "new", "y")
    target = board(old, blocks=blocks)
    restore = ("restore", tmp_path / "new", "--port", target.port, "--yes")
    target.cut_on = b"data+b', 'wb'"
    assert "lost the board" in fails(*restore)
    left = {**old, "data/a": new["data/a"]}
    if blocks == 48:
        del left["data/b"]
    found = in_data(target)
    assert found.pop(MARK) and found == left and tree(*kept()) == old
    assert "An earlier restore was cut off" in succeeds(*restore)
    assert target.files() == new


@pytest.mark.parametrize("blocks", [64, 26], ids=["room for both", "one by one"])
def test_a_power_cut_in_a_restore_leaves_the_old_saves_or_the_new_or_a_mark(board, folder, blocks):
    old, new = (
        TAXI | folders.read(SAMPLES / "results-1"),
        folders.read(SAMPLES / "results-2") | RACE,
    )
    target = board(old, blocks=blocks)
    start = target.image.read_bytes()
    succeeds("restore", planted(folder, new), "--port", target.port, "--yes")
    left = [f for _, f in cuts.outcomes(start, target.writes(), random.Random(0), under="data/")]
    mixed = [files for files in left if files not in (old, new)]
    assert mixed and all(MARK in files for files in mixed) and target.files() == new


def test_a_mark_is_not_restored_and_stops_other_changes(board, folder):
    marked = folders.read(SAMPLES / "restoring-1")
    planted(folder, marked | {"more.toml": b'[dice]\nHit = "d6"'})
    target = board(marked)
    assert "restore was cut off" in fails("load", folder / "more.toml", "--port", target.port)
    assert "unfinished erase or restore" in fails("restore", folder, "--port", target.port)
    succeeds("restore", folder, "--port", target.port, "--yes")
    assert target.files().keys() == marked.keys() - {MARK}


def test_a_backup_that_cannot_fit_changes_nothing(board, tmp_path):
    notes(tmp_path / "new", "y")
    target = board(TAXI, blocks=32)
    assert "flash is full" in fails("restore", tmp_path / "new", "--port", target.port, "--yes")
    assert target.files() == TAXI


@pytest.mark.soak_only
@pytest.mark.parametrize("since", ["unchanged", "all changed", "erased"])
def test_a_full_box_restores_its_own_backup(board, folder, since):
    backup = folders.read(full_box.fill(folder))
    changed = {path: content + b"x" for path, content in backup.items() if len(content) != 128}
    held = {"unchanged": backup, "all changed": backup | changed, "erased": {}}[since]
    used = flash_image.blocks_in_use(flash_image.build(installed() | backup))
    filler = bytes(max(0, BUDGETS["flash_kb"] * 1024 - used * flash_image.BLOCK))
    others = {**installed(), "up to the budget": filler}
    target = board(others | held)
    with target.as_device() as port:
        succeeds("restore", folder, "--port", port, "--yes")
    assert target.files() == others | backup


def test_restore_never_replaces_another_programs_file(board, folder):
    planted(folder, {**RACE, **SALES, "data/gone.csv": b"5"})
    theirs = {"data/sales.csv": b"newer", "data/race/notes": b"mine", "data/log": b"mine too"}
    target = board({**TAXI, **theirs})
    succeeds("restore", folder, "--port", target.port, "--yes")
    assert target.files() == {**RACE, **theirs, "data/gone.csv": b"5"}


def test_a_file_in_the_way_of_a_restore_is_kept_under_another_name(board):
    target = board({"data/race": b"mine"})
    assert "--yes" in fails("restore", SAVES / "race-1", "--port", target.port)
    assert "race.1.bak" in succeeds("restore", SAVES / "race-1", "--port", target.port, "--yes")
    assert target.files() == {**RACE, "data/race.1.bak": b"mine"}


@pytest.mark.parametrize(("boards", "backups"), [("", "sh1106"), ("sh1106", "")])
def test_a_board_keeps_its_type_of_panel(board, tmp_path, boards, backups):
    for name, controller in (("board", boards), ("backup", backups)):
        settings = saves.store_in(planted(tmp_path / name, RACE)).settings
        settings.set_text(CONTROLLER, controller)
    settings.set(BRIGHTNESS, 1)
    target = board(folders.read(tmp_path / "board"))
    succeeds("restore", tmp_path / "backup", "--port", target.port, "--yes")
    with saves.opened(target.files()) as store:
        assert (store.settings.text(CONTROLLER), store.settings.get(BRIGHTNESS)) == (boards, 1)


def test_restore_says_what_a_backup_with_no_contents_lacks(board, folder):
    whole = folders.read(SAVES / "scorepad-1")
    target = board(whole)
    succeeds("backup", folder, "--port", target.port)
    (folder / "data" / "settings").unlink()
    outcome = starkeeper("restore", folder, "--port", target.port)
    assert "lacks what the board has under these names: settings." in outcome.out
    (folder / "data" / "results").unlink()
    assert "(data/results is missing)" in fails("restore", folder, "--port", target.port)
    assert target.files() == whole


@pytest.mark.parametrize("files", [{}, SALES, {"data/results": b"3 to 1"}, {"data/2024/1.5": b"x"}])
def test_restore_refuses_what_is_no_backup(folder, files):
    assert "holds no backup" in fails("restore", planted(folder, files), *NO_BOARD, "--yes")


def test_the_inside_of_a_backup_is_named_as_such():
    assert f"name {SAVES / 'race-1'} " in fails("restore", SAVES / "race-1" / "data", *NO_BOARD)


def test_a_partial_backup_is_restored_after_a_yes(board, folder):
    partial = {path: RACE[path] for path in RACE if not path.endswith("1.3")}
    target = board()
    assert "1.3 is missing" in fails("restore", planted(folder, partial), *NO_BOARD)
    outcome = starkeeper("restore", folder, "--port", target.port, "--yes")
    assert "1.3 is missing" in outcome.err and target.files() == partial


@pytest.mark.parametrize("sample", sorted(SAVES.iterdir()), ids=lambda path: path.name)
def test_every_stored_format_is_known_as_ours_and_whole(sample):
    verdict = judged(folders.read_backup(sample))
    assert not verdict.foreign and not verdict.problems


@pytest.mark.parametrize("inside", [".", "race"], ids=["bare", "in a folder"])
def test_restore_takes_a_zip_as_file_managers_make_it(board, folder, inside):
    litter = {"__MACOSX/._data": b"x", f"{inside}/data/.DS_Store": b"x"}
    planted(planted(folder, litter) / inside, backup_of("race-1"))
    target = board()
    succeeds("restore", shutil.make_archive(folder, "zip", folder), "--port", target.port)
    assert target.files() == RACE


def test_a_bad_zip_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "saves.zip"
    path.write_text("not a zip")
    assert "cannot unpack" in fails("restore", path, *NO_BOARD)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("data/place", RACE["data/place"])
        archive.writestr("data/../outside", "x")
    assert "file names" in fails("restore", path, *NO_BOARD)
    for odd in ("data/place/inside", "data/" + "a/" * 5000 + "z"):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("data/place", RACE["data/place"])
            archive.writestr(odd, "x")
        assert "file names" in fails("restore", path, *NO_BOARD)
    monkeypatch.setattr(folders, "MOST_BYTES", 10)
    assert "more than a board can" in fails("restore", path, *NO_BOARD)
