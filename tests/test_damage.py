"""Damaged files, and a flash that is full or failing, on real MicroPython."""

import random
from binascii import crc32
from pathlib import Path

import pytest

from host_sim import flash_image
from host_sim.runtimes import read_folder, write_folder
from tests.support.games import save_into
from tests.support.hands import powered
from tests.support.mutants import broken
from tests.support.stored import stored

pytestmark = pytest.mark.usefixtures("micropython")
SAMPLE = Path(__file__).parent / "saves" / "scorepad-1"
NAMES = sorted(read_folder(SAMPLE))


def newer(name, data, rng):
    if name[-1].isdigit():
        return (body := b"\x02" + data[1:-4]) + crc32(body).to_bytes(4, "big")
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
    with powered(data=folder, prepare=prepare, watcher="text_watcher") as hands:
        for place in ("Results", "Scorepad", None):
            while hands.shows("Could not read"):
                told = True
                hands.press("ok")
            hands.go_home()
            if place:
                hands.choose(place)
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
    for seed in range(size(1, 20) if damage in ("short", "flipped") else 1):
        survives(tmp_path, name, damage, seed)


def test_a_broken_checksum_is_caught(tmp_path):
    unchecked = broken("storage/save.py", "_seal(self._head(index, length) + segment)):", 'b""):')
    with pytest.raises(AssertionError):
        for seed in range(5):
            survives(tmp_path, "data/scorepad/1.1", "flipped", seed, unchecked)


def add_points(hands, entries):
    for _ in range(entries):
        hands.press("ok")
        hands.press("next")
        hands.press("ok")


def test_play_goes_on_while_the_flash_fails_and_saving_catches_up(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game scorepad; score 1 5"))
    hands.device.world["flash_fails"] = True
    add_points(hands, 45)
    hands.pause("Undo")
    hands.press("ok")
    hands.pause("Home")
    hands.choose("Scorepad", "Continue")
    hands.wait(3_600_000)
    assert not hands.device.asleep  # or the game would be gone
    hands.press("next")
    hands.expect("NOT SAVED", "27")
    assert hands.saved("scorepad").count == 1
    hands.device.world["flash_fails"] = False
    hands.wait(6000)
    assert not hands.shows("NOT SAVED")
    hands.power_cut()
    assert hands.saved("scorepad").game.scores == [27, 22]


def test_a_full_flash_keeps_the_old_game_and_shows_the_sign(box, tmp_path):
    def fill(device):
        image = device.runtime.image.read_bytes()
        for size in (32, 8, 2, 1):
            with pytest.raises(Exception, match="NOSPC"):
                for number in range(999):
                    image = flash_image.add(image, {f"x{size}-{number}": bytes(size * 4000)})
        device.runtime.image.write_bytes(image)

    hands = box(data=save_into(tmp_path, "game race; roll 3; fly 4"), prepare=fill)
    hands.pause("Home")
    hands.new_game("scorepad")
    add_points(hands, 3)
    hands.expect("NOT SAVED", "Red +1")
    assert hands.saved("race").count == 2


def test_a_crash_keeps_the_game_and_its_traceback(box, tmp_path):
    fault = broken("games/race/board.py", "x, y = self._corner(seat, start)", "x, y = 1 // 0")
    hands = box(data=save_into(tmp_path, "game race; roll 3; fly 4; roll arrows"), prepare=fault)
    assert "ZeroDivisionError" in hands.device.crash()
    hands.expect("Something went wrong")
    hands.device.console.clear()
    hands.press("ok")
    hands.expect("Starkeeper")
    assert b"ZeroDivisionError" in hands.device.runtime.files()["data/crash.txt"]
    assert hands.saved("race").count == 3
