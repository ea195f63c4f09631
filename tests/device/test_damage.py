"""Damaged files, and a flash that is full or failing, on real MicroPython."""

import random
from binascii import crc32

import pytest

from host_sim.virtual.runtimes import read_folder, write_folder
from tests.support.games import save_into
from tests.support.hardware import leave_alone
from tests.support.installing import fill_flash
from tests.support.mutants import broken
from tests.support.paths import SAVES
from tests.support.stored import stored
from tests.support.user import powered

pytestmark = pytest.mark.usefixtures("micropython")
SAMPLE = SAVES / "scorepad-1"
NAMES = sorted(read_folder(SAMPLE))


def newer(name, data, rng):
    if name[-1].isdigit():
        return (body := b"\x03" + data[1:-4]) + crc32(body).to_bytes(4, "big")
    rows = [b"2" + line[10:] for line in data.splitlines()]
    return b"".join(b"%08x %s\n" % (crc32(row), row) for row in rows)


def flipped(name, data, rng):
    at = rng.randrange(len(data))
    return data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]


DAMAGE = {
    "missing": lambda name, data, rng: None,
    "empty": lambda name, data, rng: b"",
    "short": lambda name, data, rng: data[: rng.randrange(1, len(data))],
    "flipped": flipped,
    "newer": newer,
}


def survives(folder, name, damage, seed, prepare=None):
    sound = read_folder(SAMPLE)
    bad = DAMAGE[damage](name, sound[name], random.Random(seed))
    write_folder(
        folder, {path: data for path, data in {**sound, name: bad}.items() if data is not None}
    )
    told = False
    with powered(data=folder, prepare=prepare, monitor="text_monitor") as user:
        for place in ("Results" if "results" in name else "Scorepad", None):
            for _ in user.while_shown("Could not read"):
                told = True
                user.press("ok")
            user.go_home()
            if place:
                user.choose(place)
    after = read_folder(folder)
    before, now = stored(sound), stored(after)

    # A missing file that a new device lacks too cannot be told from a new device.
    assert told == (bad is not None or "scorepad" in name)
    assert bad is None or bad in [data for path, data in after.items() if "damaged" in path]
    for subject in ("settings", "results"):
        lost = [row for row in before[subject] if row not in now[subject]]
        assert len(lost) <= (0 if subject not in name else 2 if damage == "flipped" else 99)
    setup, moves = before["scorepad"]
    if "setup" not in name:
        keeps = 39 * int(name[-1]) if name[-1].isdigit() else len(moves)
        assert now["scorepad"] == (setup, moves[:keeps])
    elif "scorepad" in now:
        assert now["scorepad"] == (setup, moves)
    else:
        assert {sound[path] for path in sound if path[-1].isdigit()} <= set(after.values())


@pytest.mark.soak
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_file_is_reported_and_set_aside(tmp_path, name, damage, size):
    for seed in range(size(1, 6) if damage in ("short", "flipped") else 1):
        survives(tmp_path, name, damage, seed)


def test_a_broken_checksum_is_caught(tmp_path):
    unchecked = broken("storage/formats.py", "startswith(sound)", 'startswith(b"")')
    with pytest.raises(AssertionError):
        for seed in range(5):
            survives(tmp_path, "data/scorepad/1.1", "flipped", seed, unchecked)


def add_points(user, entries):
    for _ in range(entries):
        user.press("ok")
        user.press("next")
        user.press("ok")


def test_play_goes_on_while_the_flash_fails_and_saving_catches_up(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, "game scorepad; score 1 5"))
    user.device.world["flash_fails"] = True
    add_points(user, 45)
    user.pause("Undo")
    user.press("ok")
    user.pause("Home")
    user.choose("Scorepad", "Plain", "Continue")
    leave_alone(user, 3_600_000)
    assert not user.device.asleep  # or the game would be gone
    user.press("next")
    user.expect("NOT SAVED", "27")
    assert user.saved("scorepad").count == 1
    user.device.world["flash_fails"] = False
    user.wait(6000)
    assert not user.shows("NOT SAVED")
    user.power_cut()
    assert user.saved("scorepad").game.scores == [27, 22]


def test_a_full_flash_keeps_the_old_game_and_shows_the_sign(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, "game race; roll 3; fly 4"), prepare=fill_flash)
    user.pause("Home")
    user.new_pad()
    add_points(user, 3)
    user.expect("NOT SAVED", "Fox +1")
    assert user.saved("race").count == 2


def test_a_crash_keeps_the_game_and_its_traceback(simulate, tmp_path):
    fault = broken("games/race/board.py", "y = _row(seat, players) + 6", "y = 1 // 0")
    user = simulate(
        data=save_into(tmp_path, "game race; roll 3; fly 4; roll arrows"), prepare=fault
    )
    assert "ZeroDivisionError" in user.device.crash()
    user.expect("Something went wrong")
    user.device.console.clear()
    user.press("ok")
    user.expect("Starkeeper")
    assert b"ZeroDivisionError" in user.device.runtime.files()["data/crash.txt"]
    assert user.saved("race").count == 3
