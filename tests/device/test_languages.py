"""The box in each language. `make test` plays a sample of the tours, and the soak all of them."""

import random
import re
from itertools import product

import pytest

from host_sim import languages as host_languages
from host_sim.testing.monkey import burst
from starkeeper.ui import GLOBE
from tests.support import languages
from tests.support.games import save_into
from tests.support.languages import LANGUAGES, NO_LETTERS
from tests.support.stored import stored
from tests.support.user import SIX, THREE
from tests.tours import every_tour

pytestmark = pytest.mark.usefixtures("micropython")
SAMPLE = {"de": "setup_and_settings", "es": "race_table", "fr": "clock", "it": "scorepad"}
# The same in every language: names of things, dice notation, and the keyboard's rows of letters.
NO_WORDS = re.compile(
    r"Starkeeper|OK|S(SD|H)1\d+|SPI|0x3[CD]|English|Deutsch|Español|Français|Italiano|a/A"
    r"|(?<![A-Za-z])\d*d[\dF%][\dkhdlro!<>=*+F-]*"
)
ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def runs(codes, is_quick):
    for tour, board, code in product(every_tour(), (SIX, THREE), codes):
        marks = () if is_quick(tour, board, code) else pytest.mark.soak_only
        yield pytest.param(tour, board, code, marks=marks)


@pytest.mark.parametrize(
    ("tour", "board", "code"),
    list(runs(LANGUAGES, lambda tour, board, code: (SAMPLE.get(code), THREE) == (tour, board))),
)
def test_nothing_is_clipped_or_shortened_but_a_name(tour, board, code):
    assert not languages.replayed(tour, board, code).faults


@pytest.mark.parametrize(
    ("tour", "board", "code"),
    list(runs([NO_LETTERS], lambda tour, board, _: tour in SAMPLE.values() and board == THREE)),
)
def test_all_text_passes_the_catalogue(tour, board, code):
    known = " ".join([ALPHABET, *languages.recorded(tour, board).typed]).lower()
    drawn = languages.replayed(tour, board, code).drawn
    assert any("''" in text for text in drawn)
    assert not {
        text
        for text in drawn
        for word in re.findall("[A-Za-z]{2,}", NO_WORDS.sub("", text))
        if word.lower() not in known
    }


def test_a_change_of_language_changes_no_save_and_is_undone_by_following_the_globe(
    simulate, tmp_path
):
    def follow_the_globe(name):
        for _ in range(2):
            for _ in user.until(lambda: user.shows(GLOBE, user.cursor_row())):
                user.press("next")
            user.press("ok")
        user.choose(name)

    user = simulate(THREE, data=save_into(tmp_path, "game race; roll 3; fly 4"))
    english, before = user.screen(), stored(user.device.runtime.files())["race"]
    user.pause("Home")
    follow_the_globe("Deutsch")
    user.expect("Einstellungen")
    user.power_cut()
    user.press("ok", 2)
    assert user.screen() != english and stored(user.device.runtime.files())["race"] == before
    user.back()
    user.press("prev")
    user.press("ok")
    follow_the_globe("English")
    user.expect("Settings")


@pytest.mark.parametrize(
    "pad",
    [
        "rule entry free",
        "rule rows Cards, Eggs; rule worth 3, 1; row 1",
        "rule start 20; rule target 0; rule knockout on; rule damage 21",
    ],
    ids=["tally", "sheet", "lives"],
)
def test_half_points_have_a_comma_in_german(simulate, tmp_path, pad):
    save_into(tmp_path, f"game scorepad; players 3; rule halves on; {pad}; score 1 2.5")
    host_languages.preset_in(tmp_path, "de")
    user = simulate(data=tmp_path, monitor="steady_monitor wording_monitor")
    rng = random.Random(pad)
    for _ in range(4):
        burst(user, rng, mishaps=(0, 0, 0))
    assert any("2,5" in line for line in user.device.console)
    assert not list(filter(languages.DECIMAL_POINT.search, user.device.console))


def test_a_language_that_this_release_lacks_is_english(simulate):
    simulate(prepare=languages.speaking("tlh")).expect("Rocket Race")
