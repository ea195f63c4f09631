"""Dice notation, rolling and odds."""

import subprocess
import sys
from collections import Counter
from itertools import accumulate, cycle
from math import comb

import pytest

from host_sim.paths import PACKAGE
from starkeeper.chance import Stream
from starkeeper.flow import finish
from starkeeper.tools.dice import labels, odds
from starkeeper.tools.dice.parser import BadDice, parse
from starkeeper.tools.dice.roll import Roll

CANONICAL = ["2d20kh1+5", "4d6dl1", "d8+2d6+3", "4dF", "3d6!", "8d10>=7", "10-d6", "-d4+d20-1"]
CANONICAL += ["33d20+330", "40d6", "2d6r<=2", "2d6ro<=2+4", "d20r1", "4d6ro1dl1", "5d4*10", "d66"]
CANONICAL += ["d6*11+d11-11", "8d10r1>=7*2", "4dFro0", "d6ro<=6", "2d66r<=26kh1", "d66>=5"]
TYPED = {
    "2D20KH + 5": "2d20kh1+5",
    " 4 d 6\tdl ": "4d6dl1",
    "1d6": "d6",
    "9+2d6": "2d6+9",
    "d20+-5": "d20-5",
    "d20 - -5": "d20+5",
    "+d20++5": "d20+5",
    "d20+5+2": "d20+7",
    "d6+0": "d6",
    "-1+d6": "d6-1",
    "2d%": "2d100",
    "4df": "4dF",
    "d20 \u2212 1": "d20-1",
    "8d10 \u2265 7": "8d10>=7",
    "5D4 \u00d7 10": "5d4*10",
    "d6*1": "d6",
    "2d6 RO <= 2": "2d6ro<=2",
    "2d6r\u22642": "2d6r<=2",
    "30d1000kl30-d2-d3-d4-9999": "30d1000kl30-d2-d3-d4-9999",
}
REFUSED = {
    "": "no dice",
    "7": "no dice",
    "d": "number of sides, % or F at the end",
    "dC": "number of sides, % or F at 'c'",
    "d\u0663": "number of sides",
    "0d6": "number of dice must be from 1 to 40, not 0",
    "41d6": "from 1 to 40, not 41",
    "d1": "sides must be from 2 to 1000, not 1",
    "d1001": "from 2 to 1000, not 1001",
    "2d6 3": "expected + or - at '3'",
    "1 0d6": "expected + or - at '0d6'",
    "d6+1.5": "fractions",
    "d20+5>=15": "comparing a total",
    "3d6!5": "exploding on other faces",
    "3d6!>5": "exploding on other faces",
    "3d6e6": "exploding is written !",
    "3d6!p": "penetrating",
    "2d6/2": "division",
    "(2d6+3)*2": "brackets",
    "2d(1d4)": "brackets",
    "{4d6,3d8}kh1": "groups of rolls",
    "d{1,2,4}": "list of faces",
    "2d6[fire]": "labels",
    "2d6, d8": "lists of rolls",
    "2d6 fire": "labels",
    "2W6": "written with d",
    "2d6%2": "remainders",
    "d6^2": "powers",
    "d20+@str": "variables",
    "d20 adv": "2d20kh1",
    "8d6min2": "minimum",
    "d20cs>19": "critical",
    "8d10>=7f1": "failures",
    "8d10<=3": "counting low",
    "8d6s": "sorting",
    "5d4x10": "write * or !",
    "2*d6": "after a term of dice",
    "d6+2*3": "after a term of dice",
    "d6*d6": "dice by dice",
    "d6*-1": "negative multiplier",
    "d6*2*3": "second multiplier",
    "4d6*2dl1": "goes last",
    "d6*": "the number to multiply by at the end",
    "d6*0": "after * must be from 1 to 1000, not 0",
    "2d6r<2": "whether r<2 includes the 2",
    "2d6ro<3": "whether r<2 includes the 2",
    "2d6r>5": "rerolling high faces",
    "2d6r": "the face to roll again at the end",
    "2d6r1r2": "second reroll",
    "2d6r<=6": "would never stop",
    "2d6r<=7": "would never stop",
    "4dFr<=1": "would never stop",
    "2d6r7": "after r must be from 1 to 6, not 7",
    "4d6dl1r1": "a reroll goes before",
    "3d6r1!": "exploding dice with a reroll",
    "2d6+": "dice or a number at the end",
    "d6+--1": "dice or a number at '-1'",
    "4d6d1": "write dh or dl",
    "4d6k3": "write kh or kl",
    "8d10>7": "whether >7 includes the 7",
    "8d10>=": "the face to reach",
    "8d10>=11": "after >= must be from 1 to 10, not 11",
    "2d20kh3": "after kh must be from 1 to 2, not 3",
    "2d20kl0": "from 1 to 2, not 0",
    "4d6dl4": "after dl must be from 1 to 3, not 4",
    "d6dh": "would drop the only die",
    "4d6!kh3": "only one of kh, kl",
    "3d6!!": "compounding",
    "d4+d6+d8+d10+d12": "5 terms of dice are more than the limit of 4",
    "d6+10000": "constant must be from -9999 to 9999",
    "d" + "9" * 5000: "limit of 200 characters",
}


class Loaded:
    """A stream that gives these faces of a numbered die, over and over."""

    def __init__(self, *faces):
        self.faces = cycle(faces)

    def pick(self, options):
        return options[next(self.faces) - 1]


def expected(text):
    return finish(odds.expected(parse(text)))


@pytest.mark.parametrize(("typed", "spelling"), [*zip(CANONICAL, CANONICAL), *TYPED.items()])
def test_what_people_type_has_one_spelling(typed, spelling):
    assert str(parse(typed)) == spelling == str(parse(spelling))


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:20])
def test_a_bad_expression_is_told_what_is_wrong(typed):
    with pytest.raises(BadDice) as refusal:
        parse(typed)
    assert REFUSED[typed] in str(refusal.value)


@pytest.mark.parametrize("spelling", ["dC", "3dC+2", "dR", "dT"])
def test_the_coin_and_the_games_dice_can_be_stored(spelling):
    assert str(labels.expression_of(spelling)) == spelling


@pytest.mark.parametrize(
    ("text", "faces", "total", "uncounted"),
    [
        ("2d20kh1+5", [7, 12], 17, [0]),
        ("2d20kl1", [7, 12], 7, [1]),
        ("4d6dl1", [2, 5, 2, 6], 13, [0]),
        ("4d6dh2", [2, 5, 2, 6], 4, [1, 3]),
        ("d8-2d6+3", [8, 1, 2], 8, []),
        ("4dF", [1, 2, 3, 3], 1, []),
        ("2d6!", [6, 6, 1, 5], 18, []),
        ("d6!", [6], 6 * 21, []),
        ("4d10>=7", [6, 7, 10, 1], 2, [0, 3]),
        ("5-2d10>=7", [7, 8], 3, []),
        ("2d6r1", [1, 1, 4, 2], 6, []),
        ("2d6ro<=2", [2, 1, 3], 4, []),
        ("2d6r<=2", [1, 4], 9, []),  # of the four faces that are left
        ("4d6ro1dl1", [1, 6, 2, 3, 4], 13, [1]),
        ("2d4*10-d6*2+1", [1, 3, 5], 31, []),
        ("2d66", [1, 36], 77, []),
        ("d66", [7], 21, []),
    ],
)
def test_totals(text, faces, total, uncounted):
    roll = Roll(parse(text))
    assert roll.finish(Loaded(*faces).pick) == total and not roll.faces()
    assert [at for at, counts in enumerate(roll.counted()) if not counts] == uncounted


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("4d6dl1+2", 5, 20),
        ("2d6r<=2-d4*10", -34, 2),
        ("d6r6+d6ro1", 2, 11),
        ("3d10>=7", 0, 3),
        ("d6!", 1, 126),
        ("2dF+d66", 9, 68),
        ("d6*11+d11-11", 1, 66),
    ],
)
def test_the_lowest_and_the_highest_total(text, low, high):
    assert parse(text).totals() == range(low, high + 1)


def test_held_dice_stay_and_the_others_begin_anew():
    roll = Roll(parse("2d6!+2d8ro1"))
    roll.finish(Loaded(6, 1, 2, 1, 1, 8).pick)
    assert list(roll.values) == [7, 2, 1, 8]
    roll.again(0b1010)
    assert roll.finish(Loaded(3, 1, 5).pick) == 18 and list(roll.values) == [3, 2, 5, 8]


def every_total(text):
    """The chance of each total, by following every throw that can be made."""
    expression, chances, waiting = parse(text), Counter(), [((), 1.0)]
    for thrown, chance in waiting:
        roll = Roll(expression)
        for face in thrown:
            roll.add(face)
        faces = roll.faces()
        if not faces:
            chances[roll.total()] += chance
        elif chance > 1e-8:
            waiting += [((*thrown, face), chance / len(faces)) for face in faces]
    return chances


@pytest.mark.parametrize(
    "text",
    [
        *["3d6", "2d20kh1+5", "4d6dl1", "5d4kl2", "4d5dh1", "4dF", "4dFkh2", "3d10>=7"],
        *["d8-2d4kh1-3", "2d6ro<=2", "2d6r<=2", "2d6r3", "3d4ro1dl1", "3d4r<=1kl2", "3d4ro4>=3"],
        *["3d4*10+5", "d6*11+d11-11", "d4*6-2d4kh1*4", "d66", "2d66kl1", "d66ro<=25", "2d66>=41"],
        *["2d6!", "d2!-dF!"],
    ],
)
def test_the_odds_are_those_of_every_possible_roll(text):
    chances, found = every_total(text), expected(text)
    for total in range(min(chances) - 2, max(chances) + 3):
        assert found.between(total, total) == pytest.approx(chances[total], abs=2e-5)
    assert "!" in text or parse(text).totals() == range(min(chances), max(chances) + 1)


@pytest.mark.parametrize(("count", "sides"), [(33, 20), (40, 100), (2, 1000)])
def test_the_odds_of_many_dice_are_exact_to_the_digit_that_shows(count, sides):
    def ways_up_to(total):
        terms = range(min(count, (total - count) // sides) + 1)
        return sum((-1) ** k * comb(count, k) * comb(total - k * sides, count) for k in terms)

    found = expected(f"{count}d{sides}+330")
    for total in range(count, count * sides, count * sides // 50):
        exact = ways_up_to(total) / sides**count
        assert found.between(0, total + 330) == pytest.approx(exact, abs=1e-4)


@pytest.mark.parametrize(
    "text", ["3d1000", "40d1000kh20", "d6*1000+d6", "40d12dl1+40d12dh1+40d12dl2"]
)
def test_odds_that_would_not_fit_the_box_are_not_guessed(text):
    with pytest.raises(odds.TooLarge):
        expected(text)


@pytest.mark.soak
@pytest.mark.parametrize(
    "text",
    [
        *["d997+d4", "40d6r1", "d20-d100", "40d66", "40d100ro<=50"],
        *["4dF!", "d100!", "9d2!", "40d10!*3"],
        *["2d1000kl1", "40d20ro<=5kh20", "40d12dl1", "30d20kh3", "15d10dh2"],
    ],
)
def test_large_odds_agree_with_many_rolls(text, size):
    count = size(300, 20_000)
    expression, stream, found = parse(text), Stream("odds", text, 0), expected(text)
    totals = Counter(Roll(expression).finish(stream.pick) for _ in range(count))
    seen = zip(sorted(totals), accumulate(totals[total] for total in sorted(totals)))
    gap = max(abs(found.between(-9999, total) - so_far / count) for total, so_far in seen)
    assert gap < 0.001 + 1.95 / count**0.5  # Kolmogorov's bound at 0.1%


def test_micropython_reads_rolls_and_reckons_the_same(micropython):
    program = f"""
from starkeeper.chance import Stream
from starkeeper.tools.dice import odds, parser
from starkeeper.tools.dice.roll import Roll

def report(expression):
    roll = Roll(expression)
    total = roll.finish(Stream("same", "dice", 0).pick)
    found = yield from odds.expected(expression)
    chance = round(1000 * found.between(-99999, total))
    print(expression, total, list(roll.counted()), expression.totals()[0], chance)

for text in {[*CANONICAL, *TYPED, *REFUSED]!a}:
    try:
        list(report(parser.parse(text)))
    except (parser.BadDice, odds.TooLarge) as error:
        print(error)
"""
    said = [
        subprocess.check_output([runtime, "-c", program], cwd=PACKAGE.parent).splitlines()
        for runtime in (micropython, sys.executable)
    ]
    assert said[0] == said[1] and len(said[0]) == len(CANONICAL) + len(TYPED) + len(REFUSED)
