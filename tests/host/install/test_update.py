"""Installing on a board that runs MicroPython, with the real mpremote."""

import re
import subprocess
import sys

import pytest

from host_sim.build import bundle
from host_sim.install import facts
from host_sim.paths import PACKAGE
from host_sim.virtual import flash_image
from tests.support.command import fails, succeeds
from tests.support.installing import RACE, flash, installed, tree, with_flash
from tests.support.paths import ROOT
from tests.support.user import SIX, THREE

MINE = b"print('mine')"


def play_from(target, simulate, name):
    user = simulate(name, prepare=with_flash(target.image.read_bytes()))
    user.new_game("race")
    user.press("ok", 8)
    assert user.saved("race").count


def mpremote(target, *words):
    with target.as_device() as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, *words]
        return subprocess.check_output(command, cwd=ROOT, text=True)


def test_a_cut_install_is_repaired_and_then_plays(board, simulate):
    target = board()
    target.cut_after = 60_000
    assert "run this again" in fails(*flash(target, name=THREE))
    assert target.files() and "main.py" not in target.files()
    assert "restarted" in succeeds(*flash(target, name=THREE))
    assert target.files() == installed(THREE)
    assert target.restarts == 1
    play_from(target, simulate, THREE)


def test_an_update_keeps_what_is_not_ours_and_removes_stale_modules(board, small_firmware, kept):
    theirs = {**RACE, "boot.py": b"#", "lib/other.py": b"x", "notes.txt": b"y"}
    stale = {
        "lib/starkeeper/game.py": (PACKAGE / "game.py").read_bytes(),
        "lib/starkeeper/gone/a.mpy": b"",
        "lib/starkeeper/__init__.mpy": b"M?",
    }
    target = board({**installed(), **theirs, **stale})
    assert "2 files written" in succeeds(*flash(target))
    assert target.files() == {**installed(), **theirs}
    assert not kept()
    assert "up to date" in succeeds(*flash(target))


def test_sources_that_someone_edited_are_kept_before_they_go(board, small_firmware, kept):
    edited = {
        "starkeeper/game.py": MINE,
        "lib/starkeeper/games/race/rules.py": MINE,
        "lib/starkeeper_board.py": b"BOARD = 'mine'",
        "main.py": facts.MAIN_MARK + b"\n" + MINE,
    }
    target = board({**installed(), **edited})
    said = succeeds(*flash(target))
    assert target.files() == installed()
    assert tree(*kept()) == edited and str(*kept()) in said


def test_a_forks_game_stays_without_a_yes(board, small_firmware):
    before = {**installed(), "lib/starkeeper/games/pig/rules.mpy": b"M"}
    target = board(before)
    assert "pig; add --yes" in fails(*flash(target))
    assert target.files() == before


def test_a_foreign_main_is_replaced_only_after_a_yes_and_is_kept(board, small_firmware):
    before = {**installed(), "main.py": MINE, "main.py.1.bak": b"older"}
    target = board(before)
    assert "--yes" in fails(*flash(target))
    assert target.files() == before and target.restarts == 1
    assert "main.py.2.bak" in succeeds(*flash(target, "--yes"))
    assert target.files() == {**before, **installed(), "main.py.2.bak": MINE}


def test_a_chip_that_has_no_profile_is_named(board, small_firmware):
    target = board(RACE, machine="Generic ESP32S2 module with ESP32S2")
    assert "has an ESP32S2" in fails(*flash(target, "--yes"))


@pytest.mark.soak_only
def test_the_room_that_a_full_board_is_asked_for_is_enough_for_any_update(board):
    full = board(RACE, blocks=64)
    kb = int(re.search(r"remove (\d+) KB", fails(*flash(full)))[1])
    assert full.files() == RACE
    target = board(RACE, blocks=64 + kb * 1024 // flash_image.BLOCK)
    succeeds(*flash(target))
    older = {path: content[::-1] for path, content in bundle._modules().items()}
    blocks = target.image.stat().st_size // flash_image.BLOCK
    target.image.write_bytes(flash_image.build(target.files() | older, blocks))
    succeeds(*flash(target))
    assert target.files() == {**installed(), **RACE}


def test_a_file_system_that_will_not_mount_is_not_taken_for_an_empty_one(board, tmp_path):
    target = board()
    target.image.write_bytes(bytes(40960))
    assert "cannot mount" in fails("backup", tmp_path / "backup", "--port", target.port)


def test_mip_installs_a_box_that_plays_and_spares_a_foreign_main(board, simulate):
    autostart = ("exec", "import starkeeper_autostart")
    target = board({"main.py": MINE, "lib/starkeeper/__init__.py": b"# release 2"})
    said = mpremote(target, "mip", "install", "./package.json", "+", *autostart)
    assert "rm -r :lib/starkeeper" in said
    assert "Rename it" in mpremote(target, "rm", ":lib/starkeeper/__init__.py", "+", *autostart)
    assert target.files()["main.py"] == MINE
    mpremote(target, "exec", "import os; os.rename('main.py', 'mine.py')", *autostart)
    assert target.files()["main.py"] == installed()["main.py"]
    play_from(target, simulate, SIX)
