"""The commands, as a game's author uses them."""

import io
import json
import re
import shlex
import subprocess
import sys
from importlib import import_module

import pytest

from host_sim.authoring import folder, slips
from host_sim.paths import PACKAGE
from host_sim.records import statistics
from host_sim.virtual.standins import virtual_framebuf
from starkeeper.runtime.apps import APPS
from starkeeper.throws import Throws, faces_of, throw
from tests.support import full_box
from tests.support.command import fails, starkeeper, succeeds
from tests.support.own_games import PIG, TRIO, edit, pig_in
from tests.support.paths import ROOT

PAGE = (ROOT / "docs/adding-a-game.md").read_text()
TO_A_ROLL = "press next 4; press ok 6; "


@pytest.fixture(autouse=True)
def away(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def script(steps):
    with open("steps", "w") as file:
        file.write(steps.replace(";", "\n"))
    return "script", "steps"


def test_a_new_game_passes_its_test_and_is_what_the_manual_shows(tmp_path):
    succeeds("new", "my_game")
    assert "is not empty" in fails("new", "my_game")
    written = "".join(path.read_text() for path in tmp_path.glob("my_game/*.py"))
    for code in re.findall(r"```python\n(.*?)```", PAGE, re.S):
        assert "".join(code.split()) in "".join(written.split())
    edit(tmp_path / "my_game", "test_game.py", "from .rules", "from starkeeper.games.my_game.rules")
    edit(tmp_path / "my_game", "test_game.py", "cut()\n", "cut()\n    box.expect('Banked 9')\n")
    pytest_ = [sys.executable, "-m", "pytest", "-p", "starkeeper.testing", "-k", "not micropython"]
    said = subprocess.run(pytest_, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in said and "Banked 0, at stake 4 | OK: Roll again" in said


@pytest.mark.parametrize("name", ["race", "dice", "presets", "my-game", "2up", "class", "x" * 17])
def test_a_name_that_cannot_be_a_games_is_refused(name, tmp_path):
    assert name in fails("new", name)
    assert not (tmp_path / name).exists()


def test_no_game_can_have_the_name_of_a_stored_file():
    tops = {path.split("/")[1] for path in full_box.files()}
    assert set(filter(str.isidentifier, tops)) <= {*folder.STORED, *(app.name for app in APPS)}


def test_a_folder_as_an_editor_saves_it_plays_the_same_on_both_runtimes(tmp_path, micropython):
    pig = pig_in(tmp_path).rename(tmp_path / "Pig")
    for path in pig.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (pig / "__init__.py").unlink()
    for runtime in ("cpython", "micropython"):
        steps = script(TO_A_ROLL + f"press ok 3; expect Banked; shot {runtime}")
        succeeds(*steps, "--runtime", runtime, "--with", "Pig/", "--with", pig)
    assert (tmp_path / "cpython.png").read_bytes() == (tmp_path / "micropython.png").read_bytes()
    assert not list(pig.rglob("__pycache__"))
    assert "two games are named pig" in fails(*steps, "--with", pig, "--with", PIG)
    assert "no rules.py" in fails(*steps, "--with", tmp_path)


@pytest.mark.parametrize(
    ("runtime", "old", "new", "words"),
    [
        ("micropython", "self.banner(game.turn)", "canvas.text(5, 0, 0)", 'py", line 13'),
        ("micropython", "yield from self.linger", "yield self.linger", "`yield from`"),
        (
            "cpython",
            "[(yield from self.choose",
            "[(self.choose",
            "py, line 24: self.choose() needs",
        ),
    ],
)
def test_an_error_names_the_authors_line(tmp_path, micropython, runtime, old, new, words):
    pig = pig_in(tmp_path, "screens.py", old, new)
    steps = script(TO_A_ROLL + "press ok 9")
    status, _, said = starkeeper(*steps, "--runtime", runtime, "--with", pig)
    assert status and words in said.splitlines()[-1]
    assert str(pig / "screens.py") in said.splitlines()[-1]


def test_our_own_games_have_no_slip():
    for path in (*PACKAGE.glob("games/*/rules.py"), PIG / "rules.py", TRIO / "rules.py"):
        assert not slips.find(folder.GameFolder(path.parent.name, path.parent))


def test_print_breakpoint_and_a_failed_expect_tell_what_is_going_on(tmp_path, monkeypatch):
    probe = "print('pot', self.pot, sep='=', end='\\x1b\\n'); breakpoint(); self.pot += a"
    pig = pig_in(tmp_path, "rules.py", "self.pot += a", probe)
    monkeypatch.setattr(sys, "stdin", io.StringIO("p kind * 4321\n"))
    status, out, said = starkeeper(*script(TO_A_ROLL + "expect Hog"), "--with", pig)
    assert status and "pot=0\\x1b\n" in out and "4321" in out
    assert re.search(r"it shows: \w+ \| Banked 0, at stake \d \| OK: Roll", said)


def test_a_crash_in_selfplay_leaves_a_record_that_repeats_it(tmp_path):
    pig = pig_in(tmp_path, "rules.py", "self.pot += a", "self.pot += a + 0 // (self.pot < 12)")
    assert "pig-crash.txt" in (first := fails("selfplay", "pig", "--with", pig))
    again = fails("replay", "pig-crash.txt", "--with", pig)
    assert all(
        "ZeroDivisionError" in said and 'rules.py", line 26' in said for said in (first, again)
    )
    assert "pig, seat" in succeeds("replay", "pig-crash.txt", "--with", PIG)
    assert "pig" in fails("replay", "pig-crash.txt")


def test_selfplay_shows_the_first_players_advantage():
    words = "selfplay", "trio", "--with", TRIO, "--games", 400, "--alternate"
    report = json.loads(succeeds(*words, "--json"))
    assert report["by_seat"]["interval"][0][0] > 0.5 > report["interval"][0][0]
    bars = report["histogram"]
    assert sum(bar["games"] for bar in bars) == 400
    assert bars[0]["from"] <= report["moves"]["min"] <= bars[0]["to"]
    assert "whoever had seat 2" in succeeds(*words)


def test_the_interval_is_wilsons():
    assert statistics.interval(0.5, 100) == [0.4038, 0.5962]
    assert statistics.interval(0, 10) == [0, 0.2775]


@pytest.mark.parametrize("dice", range(1, 7))
def test_each_throw_is_one_move(dice):
    throws = Throws(1, dice)
    thrown = {tuple(faces_of(move)) for move in throws}
    assert len(thrown) == len(throws) == 6**dice and set(map(len, thrown)) == {dice}
    assert throws[-1] == throw(1, [6] * dice) < 1 << 22
    assert throw(1, [1] * (dice + 1)) not in throws and throw(2, [1] * dice) not in throws


def test_each_name_in_the_reference_is_there(monkeypatch):
    monkeypatch.setitem(sys.modules, "framebuf", virtual_framebuf)
    sections = re.findall(r"^### `starkeeper\.([\w.]+)`\n(.*?)\n\n(?=#)", PAGE, re.M | re.S)
    places = [(place, re.findall(r"^\| (.*?) \|", rows, re.M)) for place, rows in sections]
    others = re.findall(r"^\| `([\w.]+)` \| (.*)", PAGE.partition("### Other")[2], re.M)
    assert len(places) == 4 and others
    for place, cells in places + [(place, [cell]) for place, cell in others]:
        module, _, owner = (
            place.rpartition(".") if place.endswith(("Game", "Play")) else (place, 0, 0)
        )
        found = import_module("starkeeper." + module)
        if owner == "Game":
            found = found.Game(2, {})
        known = (
            [*dir(found.Play), "game", "context", "hint", "step"] if owner == "Play" else dir(found)
        )
        assert set(re.findall(r"(?:^| )`(\w+)", " ".join(cells))) <= set(known), place


FAULTS = {
    "load": ("screens.py", "import canvas", "import canvas, nothing"),
    "rules": ("rules.py", "if pack(kind, a, b) not in", "if a != 7 and pack(kind, a, b) not in"),
    "records": ("notation.py", '"a face", 1, 6', '"a face", 1, 5'),
    "bots": ("bot.py", "else AGAIN", "else 9"),
    "three buttons": (
        "screens.py",
        "(yield from self.choose(self.game.choices(), 0, self.preview))",
        "3 if (yield from self.key()).vertical else 2",
    ),
    "monkey": (
        "screens.py",
        "self.banner(game.turn)",
        "canvas.clear(); canvas.text(self.name(game.turn), 70, 0)",
    ),
    "heap": ("screens.py", "class Screens", "BALLAST = bytearray(40_000)\nclass Screens"),
}


@pytest.mark.parametrize(
    "name",
    ["load", *(pytest.param(name, marks=pytest.mark.soak_only) for name in list(FAULTS)[1:])],
)
def test_check_finds_a_fault_and_repeats_it(name, tmp_path, micropython):
    status, said, _ = starkeeper("check", pig_in(tmp_path, *FAULTS[name]))
    command = re.search(rf"FAIL  {name}: .*?Repeat it: starkeeper (.*?)\n", said, re.S)
    assert status and command, said
    repeated = starkeeper(*shlex.split(command[1]))
    assert repeated.status or name in ("rules", "records", "bots"), repeated


@pytest.mark.soak_only
@pytest.mark.parametrize("game", [PIG, TRIO], ids=lambda path: path.name)
def test_a_sound_game_passes_the_check(game, tmp_path, micropython):
    status, said, _ = starkeeper("check", game, "--out", tmp_path)
    assert not status and "on a blank box" in said and "the budget is 192 KB" in said, said
