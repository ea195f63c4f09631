"""`load`, and the results that `backup` writes for a spreadsheet."""

import csv
import random
import re
import time

import pytest

from host_sim.backups import folders, judging
from host_sim.install import link
from host_sim.records import saves
from starkeeper.storage.names import Names
from starkeeper.tools.dice.presets import Presets
from starkeeper.tools.scorepad.pads import Pads
from tests.support import cuts, full_box, releases, results
from tests.support.command import fails, starkeeper, succeeds
from tests.support.installing import RACE, planted, tree
from tests.support.paths import ROOT, SAVES
from tests.support.user import powered
from tests.tours.dice import more

EXAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/loading.md").read_text("utf-8"), re.S)[1]
LOADED = (
    ["Charlotte", "Zoë"],
    {"Attack": "2d20kh1+5"},
    {
        "Birds": {"rows": "Cards,Bonus,Eggs"},
        "Rummy": {"entry": "rounds", "ends": "on", "target": 500},
    },
)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "box"


@pytest.fixture
def load(tmp_path):
    """load(text) is the start of the command."""

    def command(text):
        (tmp_path / "box.toml").write_bytes(text.encode())
        return "load", tmp_path / "box.toml"

    return command


def held(files):
    with saves.opened(files) as store:
        pads = {pad.name: pad.rules for pad in Pads(store).all if pad.stored}
        found = Names(store.settings).typed(), Presets(store.documents).spellings, pads
        assert not store.files.damaged
        return found


def test_the_box_offers_what_was_loaded(load, folder, simulate):
    assert "name Zoë, preset Attack, pad Birds" in succeeds(*load(EXAMPLE), "--data", folder)
    user = simulate(data=folder, monitor="text_monitor")
    user.choose("Dice")
    more(user, "Presets", "Attack")
    user.expect("2d20kh1+5")
    user.go_home()
    user.choose("Scorepad", "Birds", "\x10", "Zoë", "Start")
    user.expect("Zoë", "Eggs")


def test_a_preset_at_hand_rolls_the_dice_that_replaced_it(load, folder):
    succeeds(*load('[dice]\nAttack = "d4"'), "--data", folder)
    with powered(data=folder, runtime="cpython") as user:
        user.choose("Dice")
        more(user, "Presets", "Attack")
    succeeds(*load('[dice]\nAttack = "d2+500"'), "--data", folder, "--replace")
    with powered(data=folder, runtime="cpython") as user:
        user.press("ok")
        assert user.shows("501") or user.shows("502")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXAMPLE.replace("\n", " \r\n\r\n"),
        EXAMPLE.replace("Zoë", " Zoe\u0308 ").replace('"Eggs"', '"Eggs "'),
        EXAMPLE.replace("2d20kh1+5", "5 + 2D20 KH").replace('"on"', "true"),
        re.sub(r"players|dice|pads\b|rows|entry|rounds", lambda word: word[0].upper(), EXAMPLE),
        EXAMPLE.replace('"Zoë"]', '"Zoë", "ZOË", "Fox"]'),
    ],
    ids=["windows", "blanks and accents", "spellings", "capitals", "names again"],
)
def test_a_file_is_read_as_people_type_it(load, folder, text):
    succeeds(*load(text), "--data", folder)
    assert held(folders.read(folder)) == LOADED


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# nothing", "no players"),
        ("player = []", "did you mean players?"),
        ('players = "Ada"', "players: it must be a list"),
        ("players = [7]", "players: a name must be in quotes"),
        ('players = ["Maximilianuss"]', "'Maximilianuss' has 13"),
        ('players = ["A,B"]', "cannot have the ','"),
        ('players = ["Ж"]', "cannot have the 'Ж' (cyrillic capital letter zhe)"),
        ('players = ["\\u001b[2J"]', "\\x1b"),
        (f"players = {[f'P{n}' for n in range(17)]}", "room for 16 more, not 17"),
        ('[dice]\nHit = "d6"\nMiss = "2d"', "dice.Miss: "),
        ("[dice]\nHit = 6", "dice.Hit: it must be dice in quotes"),
        ('[dice]\nHit = "d6"\nhit = "d8"', "dice.hit: it is given twice"),
        ("[dice]\n" + "".join(f'D{n} = "d6"\n' for n in range(21)), "holds 20 presets"),
        ('[dice]\nHit = "d6"\nlanguage = "de"', "dice.language: move it above the first ["),
        ('[pads.Go]\nplayers = ["Ada"]', "pads.Go: players: move it above the first ["),
        ("[pads]\ntarget = 5", "pads.target: a pad's rules go under"),
        ("[pads.Rummy]\ntraget = 5", "pads.Rummy: unknown rule 'traget'; did you mean target?"),
        ("[pads.Rummy]\ntarget = 1e9", "pads.Rummy: rule target must be"),
        ('[pads.Go]\nrows = ["碁"]', "pads.Go: rows: a name on the box cannot"),
        (f"[pads.Go]\nrows = {[f'R{n}' for n in range(25)]}", "at most 24"),
        ("".join(f"[pads.P{n}]\n" for n in range(31)), "holds 30 pads"),
        ("players = [\u201cAda\u201d]", "line 1: not valid TOML: it has curly quotes"),
        ('# mine\nplayers = ["Ada\u201d, "Ben"]', "line 2: not valid TOML: it has curly quotes"),
        ("players = [\u2018Ada\u2019]", "curly quotes"),
        ('players =\u00a0["Ada"]', "it has a no-break space"),
        ('\u200bplayers = ["Ada"]', "it has a zero width space"),
        ('players = [\n"D\u2019Arcy",\n  Ben,\n]', "line 3: not valid TOML: 'Ben' needs quotes"),
        ("[dice]\nHit = 2d6+1 # it's mine", "line 2: not valid TOML: '2d6+1' needs quotes"),
        ("[pads.Go]\nends = on", "'on' needs quotes"),
        ("[pads.Go]\nends = True", "write true in small letters"),
        ("[pads.Zoë]", "the name 'Zoë' needs quotes"),
        ('[dice]\nBig hit = "d6"', "the name 'Big hit' needs quotes"),
        ('players = ["Ada]', "a quote is not closed"),
        ("[pads.Go]\nstart: 5", "KEY = VALUE"),
        ("[pads.Go]\nstart = \u22125", "long dash"),
        ("[pads.Go]\nstart = 1,500", "write '1,500' with no comma"),
        ("[pads.Go]\nstart = 1.000", "'1.000' can be read as 1 or as 1000"),
        ('[pads.Go]\nstart = "1,500"', "'1,500' can be read as 1.5 or as 1500"),
        ("[pads.Go]\ntarget = 0x" + "f" * 5000, "pads.Go.target: the number has far too many"),
        ("players = [0o" + "7" * 9000 + "]", "players: the number has far too many"),
        ("target = " + "9" * 5000, "far too many digits"),
        ("a." * 20_000 + "a = 1", "limit of 200"),
        ("players = " + "[" * 20_000, "nested too deeply"),
        ("players = [", "not valid TOML"),
        ("#" * 60_001, "limit of 60,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_before_anything_is_touched(load, folder, text, said):
    assert said in fails(*load(text), "--data", folder)
    assert not folder.exists()


def test_what_the_box_has_is_kept_unless_it_is_to_be_replaced(load, folder, kept):
    succeeds(*load(EXAMPLE), "--data", planted(folder, RACE))
    before = tree(folder)
    assert RACE.items() <= before.items()
    assert "nothing to add" in succeeds(*load(EXAMPLE), "--data", folder)
    other = '[dice]\nattack = "d4"\n[pads.rummy]\n[pads.Hearts]\nstart = 5'
    outcome = starkeeper(*load(other), "--data", folder)
    assert outcome.err.count("--replace") == 3 and tree(folder) == before
    assert not kept()
    said = succeeds(*load(other), "--data", folder, "--replace")
    assert "Replaced preset" in said and str(*kept()) in said and tree(*kept()) == before
    pads = LOADED[2] | {"Rummy": {}, "Hearts": {"start": 5}}
    assert held(folders.read(folder)) == (LOADED[0], {"Attack": "d4"}, pads)


def test_a_box_with_no_room_for_one_part_takes_none(load, folder):
    before = tree(full_box.fill(folder, for_tours=True))
    text = '[dice]\nHit = "d6"\n[pads.A]\n[pads.B]\n[pads.C]'
    assert "room for 2 more, not 3" in fails(*load(text), "--data", folder)
    assert tree(folder) == before


@pytest.mark.parametrize(
    ("theirs", "said"),
    [({**RACE, "data/pads": b"torn"}, "pads is damaged"), ({"data/a.csv": b"1"}, "not Starkeeper")],
)
def test_damaged_and_foreign_files_are_left_alone(load, folder, theirs, said):
    assert said in fails(*load(EXAMPLE), "--data", planted(folder, theirs))
    assert tree(folder) == theirs


@pytest.mark.parametrize("cut_on", [b"data/pads.new', 'wb'", b"for old, new"])
def test_a_board_is_loaded_by_running_it_again_after_a_cut(load, board, cut_on):
    target = board(RACE)
    target.cut_on = cut_on
    assert "lost the board" in fails(*load(EXAMPLE), "--port", target.port)
    assert held(target.files())[1:] == ({}, {})
    succeeds(*load(EXAMPLE), "--port", target.port)
    assert held(target.files()) == LOADED and RACE.items() <= target.files().items()


def test_a_power_cut_in_a_load_leaves_each_document_old_or_new(load, board, folder):
    succeeds(*load(EXAMPLE), "--data", planted(folder, RACE))
    old = folders.read(folder)
    target = board(old)
    start = target.image.read_bytes()
    text = 'players = ["Ada"]\n[dice]\nAttack = "d4"\n[pads.Rummy]\nstart = 5\n[pads.Go]'
    succeeds(*load(text), "--port", target.port, "--replace")
    new, mixtures = target.files(), 0
    for _, files in cuts.outcomes(start, target.writes(), random.Random(0)):
        documents = {path: files[path] for path in files if not path.endswith(".new")}
        assert old.keys() <= documents.keys() and documents.items() <= old.items() | new.items()
        verdict = judging.judged(files)
        assert not verdict.problems and not verdict.foreign
        mixtures += documents not in (old, new)
    assert mixtures


@pytest.mark.parametrize("release", releases.RELEASES)
def test_a_box_of_an_earlier_release_is_to_be_upgraded_first(load, board, release):
    before = releases.lightly_used(release).files
    target = board(before)
    assert "`starkeeper flash` first" in fails(*load(EXAMPLE), "--port", target.port)
    assert target.files() == before


def test_adding_a_pad_moves_no_stored_file_away(load, board, monkeypatch):
    target, moved = board(RACE), []
    succeeds(*load(EXAMPLE), "--port", target.port)
    rename_all = link.Board.rename_all

    def watched(self, renames):
        moved.extend(old for old, _ in renames if old.startswith("data/"))
        rename_all(self, renames)

    before = target.files()
    monkeypatch.setattr(link.Board, "rename_all", watched)
    succeeds(*load("[pads.Another]\nstart = 5"), "--port", target.port)
    assert "Another" in held(target.files())[2]
    assert not [path for path in before if path.startswith(tuple(moved))]


@pytest.mark.parametrize("command", ["backup", "restore", "load"])
def test_the_boards_clock_is_set_to_local_time(load, board, folder, monkeypatch, command):
    words = {"backup": (command, folder), "restore": (command, SAVES / "race-1")}
    target = board(RACE)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "FAR-13:45")
        time.tzset()
        succeeds(*words.get(command, load(EXAMPLE)), "--port", target.port)
        is_right = target.clock_is_right()
    time.tzset()
    assert is_right


def test_what_is_replaced_on_a_board_is_kept_first(load, board, kept):
    target = board({**RACE, "data/weather.csv": b"1"})
    succeeds(*load(EXAMPLE), "--port", target.port, "--replace")
    before = target.files()
    succeeds(*load('[dice]\nAttack = "d4"'), "--port", target.port, "--replace")
    assert held(target.files())[1] == {"Attack": "d4"}
    succeeds("restore", *kept(), "--port", target.port, "--yes")
    assert target.files() == before


def test_a_backup_has_the_results_with_accents_and_no_formula(board, folder, tmp_path):
    scores = [("Zoë", 7.5, True), ("=1+1", -3, False)]
    results.planted(planted(tmp_path / "device", RACE), (20261224, "scorepad-@Birds", scores))
    succeeds("backup", folder, "--port", board(folders.read(tmp_path / "device")).port)
    first = (folder / "results.csv").read_bytes()
    assert list(csv.reader(first.decode().splitlines()))[1:] == [
        ["1", "'@Birds", "Zoë", "7.5", "1", "2026-12-24"],
        ["1", "'@Birds", "'=1+1", "-3", "0", "2026-12-24"],
    ]
    succeeds("backup", folder, "--port", board(RACE).port)
    assert (folder / "earlier-1/results.csv").read_bytes() == first
    assert not (folder / "results.csv").exists()


def test_a_users_own_results_beside_a_backup_of_release_1_stay(board, folder):
    theirs = {**tree(SAVES / "scorepad-1"), "results.csv": b"mine"}
    target = board(folders.read(SAVES / "scorepad-1"))
    said = fails("backup", planted(folder, theirs), "--port", target.port)
    assert "results.csv is not from a backup" in said and tree(folder) == theirs


def test_results_are_added_to_a_board_and_printed_from_it(board, tmp_path):
    (tmp_path / "log.csv").write_text("result,game,player,won,date\n1,Go,Zoe,1,2026-12-24\n")
    target = board(folders.read(SAVES / "scorepad-1"))
    assert "Added 1 result." in succeeds(
        "results", "--port", target.port, "--add", tmp_path / "log.csv"
    )
    lines = succeeds("results", "--port", target.port).splitlines()
    assert len(lines) == 51 and lines[-1].split() == ["2026-12-24", "Go", "*Zoe"]
