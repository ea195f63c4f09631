"""Pads as people write them in a file for `load`."""

import pytest

from host_sim.backups import additions
from host_sim.errors import Failure
from host_sim.records import saves
from starkeeper.tools.scorepad import options, usage
from starkeeper.tools.scorepad.kinds import sums
from starkeeper.tools.scorepad.pads import MOST_PADS, Pads
from tests.support import full_box
from tests.support.paths import EXAMPLE_PADS


def read(lines):
    return additions.read("[pads.P]\n" + lines.replace(";", "\n")).pads["P"]


def test_a_pad_reads_as_people_write_it():
    rules = read('Start = 501; ends = true; target = "0"; ENTRY = "Rounds"; counters = [" A  b "]')
    expected = {"start": 501, "ends": "on", "target": 0, "entry": "rounds", "counters": "A b"}
    assert rules == expected | {"wins": "lowest"}
    assert options.seconds(usage.in_full(read("timer = 90"))) == 90


@pytest.mark.parametrize(
    ("before", "key", "spellings", "stored"),
    [
        ("", "teams", ["[1, 2, 1]", '"1,2,1"'], "1,2,1"),
        ('counters = ["Rad"];', "lethal", ["{ rad = 9 }", '["Rad 9"]', '"Rad 9"'], "Rad 9"),
        ('rows = ["A", "B"];', "worth", ["{ b = [0, 4] }", '[1, "0 4"]', '"1,0 4"'], "1,0 4"),
        (
            'rows = ["A", "B"];',
            "bonus",
            ['{ from = "a", To = "B", at = 5, points = 2 }', '["1-2 5 2"]'],
            "1-2 5 2",
        ),
    ],
)
def test_a_list_is_written_by_name_or_as_in_a_record(before, key, spellings, stored):
    assert {read(f"{before}{key} = {spelling}")[key] for spelling in spellings} == {stored}


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("targt = 5", "did you mean target"),
        ("target = 1.5", "target must be a whole number"),
        ('rows = "Cards"', "rows must be a list"),
        ('rows = ["a,b"]', "rows: .* cannot have the ','"),
        (f"rows = {list('abcdefghijklmnopqrstuvwxy')}", "rows are at most 24"),
        (f"rows = ['{'a' * 25}']", "rows: a name has 1 to 24"),
        (f"counters = {list('abcdefg')}", "counters are at most 6"),
        ('timer = "4s"', "timer is off, or from 5s to 3600s"),
        ('timer = "1:30"', "timer is off"),
        ("exact = true; knockout = true", "cannot use exact"),
        ("ends = true; Ends = false", "ends is given twice"),
        ("target = 500", "target needs an ending"),
        ("target = 100", "target needs an ending"),
        ('clock = "chess"', "clock needs a timer"),
        ("timer = 60; increment = 5", "increment needs a chess clock"),
        ('rows = ["A"]; entry = "rounds"', "cannot use entry rounds"),
        ('exact = true; wins = "highest"; start = 301; target = 0', "wins cannot go with exact"),
        ("hit = 10", "cannot use hit"),
        ("darts = true; start = 501; target = 100", "target of darts is 0"),
        ("late = 1", "late"),
        (f"teams = {[1] * 9}", "teams has 9 seats"),
        ('rows = ["A"]; worth = { B = 2 }', "worth: 'B' must name exactly one of the rows"),
        ('rows = ["A"]; bonus = { from = "A" }', "a bonus has the keys"),
        ("roll = [2]", "roll cannot have a list"),
    ],
)
def test_a_rule_does_what_it_says_or_is_refused_by_name(lines, reason):
    with pytest.raises(Failure, match=reason):
        read(lines)


def test_what_is_so_anyway_may_be_said():
    read('exact = true; ends = true; wins = "lowest"; start = 301; target = 0; halves = false')
    read('bids = "spades"; entry = "rounds"; halves = false')


def test_the_example_pads_use_every_kind():
    pads = additions.read(EXAMPLE_PADS.read_text()).pads.values()
    kinds = {options.TALLY, options.SHEET, options.BIDS, options.LIVES, options.DARTS}
    assert set(map(options.kind_of, pads)) == kinds


def test_a_file_can_fill_the_box_to_its_limits():
    rows = full_box.long_names(sums.MOST_ROWS, "R", 24)
    names = full_box.long_names(MOST_PADS, "S", 24)
    text = "".join(f"[pads.'{name}']\nrows = {rows}\n" for name in names)
    with saves.opened({}) as store:
        additions.add(additions.read(text), store, False)
        assert Pads(store).named(names[-1]).rules == {"rows": ",".join(rows)}
