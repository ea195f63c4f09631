"""The figures that are quick to take: bus bytes, flash, erases, presses and taps."""

import random
from difflib import SequenceMatcher
from statistics import median

from host_sim.boards import profiles
from host_sim.build import bundle
from host_sim.records.modes import every_mode
from host_sim.virtual import flash_image
from host_sim.virtual.standins import world
from starkeeper.flow import LEFT, OK, RIGHT
from tests.bench.budgets import app_of, watched_heap_of
from tests.support import full_box
from tests.support.hardware import leave_alone
from tests.support.user import SIX, THREE, User, powered

TAPPED = ("three", "encoder", "encoder-c3")  # the boxes on which taps are counted
_MS_A_BYTE = 9 / 400  # eight bits and an acknowledge, at 400 kHz
_STATUS_BYTES = 4  # to read the panel's status
_IDLE_MS = 10_000
_KEYS = {"prev": LEFT.name, "next": RIGHT.name, "ok": OK.name}


class Meter(User):
    """A user who counts what each press and each ten idle seconds put on the bus."""

    def __init__(self, device):
        super().__init__(device)
        self.bytes = self.block = self.longest_block = self.idle = 0
        self.cursor = []
        self.move_erases = self.moves = 0
        self._counts = {}
        self._saving_moves = False
        device.listeners.append(self._hear)

    def _hear(self, kind, payload):
        if kind in b"IJ":
            self.bytes += len(payload) + 1
            self.block = len(payload) + 1 + self.block * (kind == b"J")
            self.longest_block = max(self.longest_block, self.block)
        elif payload == b'["status"]':
            self.bytes += _STATUS_BYTES
        elif kind == b"E":
            self.move_erases += self._saving_moves
        elif payload.startswith(b"SAVING") and kind == b"C":
            _, name, count = payload.split()
            added = int(count) - self._counts.get(name, 0) if name != b"self-test" else 0
            self._counts[name] = int(count)
            self._saving_moves = added > 0
            self.moves += max(0, added)
        elif payload == b"SAVED":
            self._saving_moves = False

    def press(self, key, count=1):
        for _ in range(count):
            before, moves = self.bytes, self.moves
            super().press(key)
            points = key not in ("ok", "back") and self.moves == moves  # or it made a move
            if points and self.bytes > before + 2 * _STATUS_BYTES:
                self.cursor.append(self.bytes - before)

    def shot(self, name, still=True):
        is_new = name not in self.shots
        super().shot(name)
        if is_new and still:
            before = self.bytes
            # Whole milliseconds, or the wait would change how a later time on screen is rounded.
            self.device.world["look_us"] = 0
            leave_alone(self, _IDLE_MS)
            self.device.world["look_us"] = world.look_us
            self.idle = max(self.idle, self.bytes - before)

    def figures(self):
        return {
            "bus_bytes_idle": self.idle,
            "bus_bytes_cursor": median(self.cursor or [0]),
            "bus_block_ms": round(self.longest_block * _MS_A_BYTE, 2),
            "erases_per_move": round(self.move_erases / max(1, self.moves), 3),
        }


def watch(tour, board, runtime="micropython", in_its_heap=True):
    """Play a tour once, under every check that can watch it. Returns the Meter that played it."""
    heap_kb = watched_heap_of(app_of(tour)) if in_its_heap else None
    checks = {"monitor": "text_monitor save_monitor", "heap_kb": heap_kb}
    options = checks if runtime == "micropython" else {}
    with powered(board, runtime, user=Meter, **options) as meter:
        tour(meter)
        meter.expect("Starkeeper")
    return meter


def of_tour(tour, board):
    return watch(tour, board, in_its_heap=False).figures()


def of_flash():
    """Of the firmware and a full box's data. The simulator's own stand-ins are no part of it."""
    image = flash_image.build(bundle.files(profiles.load(SIX)) | full_box.files())
    return {"flash_kb": flash_image.blocks_in_use(image) * flash_image.BLOCK // 1024}


def of_presses(count):
    with powered() as user:
        return {count.__name__: round(count(user), 2)}


def taps_missed(wanted=1000, prepare=None, board=THREE):
    """Tap at random while bots play, until `wanted` taps have come while the box was busy.

    An encoder is turned by up to four detents in place of a tap, at 30 a second. A key that is
    down while the interpreter restarts is no press, so a tap that meets a restart may be missing.
    """
    games = [mode.name for mode in every_mode() if mode.rules.LEVELS]
    rng, monitors = random.Random(0), "key_monitor erase_monitor"
    wrong = busy = rounds = 0
    while busy < wanted:
        with powered(board, monitor=monitors, seed=rounds, prepare=prepare) as user:
            device = user.device
            user.new_game(games[rounds % len(games)], players=["easy bot", "easy bot"])
            sent, restarts, excused = [], [], 0
            device.listeners.append(lambda kind, _, met=restarts: kind == b"B" and met.append(kind))
            start = len(device.console)
            for _ in range(60):
                key = rng.choice(["ok", "ok", "next", "prev"])
                count = rng.randint(1, 4) if device.profile.encoder and key != "ok" else 1
                sent += [_KEYS[key]] * count
                # Not at once: the device has stopped just before a look at the buttons.
                delay = rng.uniform(0, 100)
                for _ in range(count):
                    device.set_key(key, True, delay)
                device.set_key(key, False, delay + 30)
                device.run(delay)
                busy += device.console[-1] != "RESTS"
                device.run(rng.uniform(200, 300))
                excused += count * bool(restarts)
                restarts.clear()
            device.run(100, settle=True)
            got = [line[4:] for line in device.console[start:] if line.startswith("KEY")]
        same = sum(
            run.size for run in SequenceMatcher(None, sent, got, False).get_matching_blocks()
        )
        wrong += max(0, len(sent) - same - excused) + len(got) - same
        rounds += 1
    return wrong
