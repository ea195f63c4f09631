"""Results by button: dates, the figures on the screen, changes, and the upgrade."""

import shutil

import pytest

from host_sim.records import saves
from starkeeper.dates import Now
from starkeeper.flow import finish
from starkeeper.game import AVERAGE, NO_MEASURE
from starkeeper.storage.names import Names
from starkeeper.storage.results import KEPT
from starkeeper.storage.results.inbox import MOST_WAITING
from starkeeper.storage.results.log import Log, has_new
from starkeeper.storage.settings import BLANK, SLEEP
from starkeeper.ui.key_groups import DONE, ERASE
from tests.bench.budgets import BUDGETS
from tests.support import full_box, results
from tests.support.games import save_into
from tests.support.paths import RECORDS, SAMPLES
from tests.support.user import THREE

DUEL = [("Ada", 5, True), ("Bo", 3, False)]
HOUR = 3_600_000


def shows_row(user, y, *cells):
    return all(user.shows(cell, y) for cell in cells)


def days(user):
    return [day for day, _, _ in results.on(user)]


def sleepy(folder):
    store = saves.store_in(folder)
    store.settings.set(BLANK, 60)
    store.settings.set(SLEEP, 600)
    return store


def note_again(user):
    user.choose("Note a game")
    user.press("ok", 3)


def test_figures_of_the_old_file_follow_a_deletion(simulate, tmp_path):
    data = shutil.copytree(SAMPLES / "results-1", tmp_path / "copy")
    user = simulate(THREE, data=data, monitor="text_monitor")
    user.choose("Results", "Players", "Zoë")
    user.expect("3 played", "2 (67%)", "1 (best 1)")
    assert not user.shows("Mean")
    user.press("ok")
    user.choose("Game by game", "Hearts")
    assert shows_row(user, 38, "Best", "7.5") and shows_row(user, 47, "Mean", "36.2")
    user.press("ok")
    user.choose("Each result")
    user.expect("No date")
    user.press("ok", 2)
    user.choose("Delete this result", "Delete it")
    user.choose("Zoë")
    user.press("ok")
    user.choose("Game by game", "Hearts")
    assert shows_row(user, 38, "Best", "21") and shows_row(user, 47, "Mean", "50.5")
    assert len(results.on(user)) == 3


def test_darts_show_the_average_and_lives_no_score(simulate, tmp_path):
    darts = (20261224, "scorepad-Darts 501", [("Ada", 61.5, True), ("Bo", 40.5, False)], AVERAGE)
    data = results.planted(tmp_path, darts, (0, "scorepad", DUEL, NO_MEASURE))
    user = simulate(data=data, monitor="text_monitor")
    user.choose("Results", "Games", "Darts 501")
    user.expect("Best average", "61.5, Ada", "51.0")
    user.back()
    user.choose("Plain")
    assert user.shows("Most wins") and not user.shows("Best")


def test_a_board_with_no_clock_asks_once_an_evening(simulate, tmp_path):
    results.finish_game(sleepy(tmp_path), "a", Now(20261130, 20261130), "race", DUEL)
    user = simulate(data=tmp_path)
    user.set_date("none")
    user.choose("Results")
    note_again(user)
    user.expect("What day is it?", "30 Nov 2026")
    user.press("ok")
    user.wait(HOUR)
    assert user.device.asleep
    user.press("ok")
    user.choose("Results")
    note_again(user)
    user.choose("Tonight")
    assert user.shows("Tonight", 1) and days(user) == [20261130, 0, 0]
    user.choose("Date")
    user.press("next", 2)
    user.press("ok")
    assert days(user) == [20261130, 20261202, 20261202]
    user.power_cut()
    user.choose("Results", "Tonight")
    user.expect("Last evening")
    user.back()
    note_again(user)
    user.expect("2 Dec 2026")
    user.press("next")
    user.press("ok")
    user.choose("Tonight")
    assert shows_row(user, 11, "Ada leads", "3"), "the same day is the same evening"


@pytest.mark.soak_only
def test_a_game_asks_for_the_date_after_its_winner_and_a_clock_runs_through_sleep(simulate):
    user = simulate()

    def play():
        user.new_pad()
        user.press("next")
        user.press("ok")
        user.pause("End the game", "End it")

    user.set_date("none")
    play()
    user.press("ok", 2)
    user.expect("What day is it?")
    user.press("ok")
    user.choose("Home")
    user.set_date("2027-02-28")
    user.wait(24 * HOUR)
    user.press("ok")
    play()
    user.finish()
    assert days(user) == [0, 20270301]


def test_a_result_deleted_in_the_middle_of_a_match_stays_deleted(simulate, tmp_path):
    store = saves.store_in(save_into(tmp_path, (RECORDS / "race-2.txt").read_text()))
    save = store.saves.open("race")
    save.setup.totals = [0, 0]
    save.store_setup()
    user = simulate(data=tmp_path)
    for _ in user.until_shown("Game over"):
        user.press("ok")
    user.go_home()
    user.choose("Results", "Each result")
    user.press("ok", 2)
    user.choose("Delete this result", "Delete it")
    user.go_home()
    user.choose("Rocket Race", "Continue")
    for _ in user.until_shown("Game over"):
        user.press("ok")
    assert results.on(user) == []


@pytest.mark.parametrize(("way", "then"), [("Home", "Starkeeper"), ("Rematch", "Owl")])
def test_a_box_that_never_opens_results_files_them_between_games(simulate, tmp_path, way, then):
    store = saves.store_in(save_into(tmp_path, "game scorepad; score 1 5; end"))
    for key in range(MOST_WAITING - 1):
        results.finish_game(store, str(key), Now(20261224, 20261224), "race", DUEL)
    user = simulate(data=tmp_path)
    user.press("ok", 2)
    user.choose(way)
    user.expect(then)
    with saves.opened(user.device.runtime.files()) as store:
        assert Log(store).count() == MOST_WAITING and not finish(has_new(store))
        assert store.place == ("" if way == "Home" else "scorepad")


def test_a_new_name_reaches_the_seat_and_the_unfinished_game(simulate, tmp_path):
    save_into(tmp_path, "game race; roll 3", names=["Ada", "Bo"])
    store = saves.store_in(results.planted(tmp_path, (0, "race", DUEL)))
    Names(store.settings).give(0, "Ada")
    store.set_place("")
    user = simulate(data=tmp_path, monitor="text_monitor")
    user.choose("Results", "Players", "Ada")
    user.press("ok")
    user.choose("Merge with another", "Bo")
    user.expect("same game")
    user.press("ok")
    user.choose("Rename")
    user.type("m")
    assert results.on(user) == [(0, "race", [("Adam", 5, True), DUEL[1]])]
    assert [player.name for player in user.saved("race").setup.players] == ["Adam", "Bo"]
    with saves.opened(user.device.runtime.files()) as store:
        assert (Names(store.settings).of(0), Names(store.settings).typed()) == ("Adam", ["Adam"])


def open_every_screen(user):
    user.choose("Results", "Tonight")
    user.press("ok", 3)
    user.choose("Head-to-head")
    user.press("ok")
    user.go_home()
    user.choose("Results", "Games")
    user.press("ok", 4)
    user.press("prev", 2)
    user.press("ok")
    user.choose("Each result")
    user.press("ok", 3)
    user.choose("Nobody")
    user.go_home()
    user.choose("Results", "Players")
    user.press("ok", 2)
    user.choose("Game by game")
    user.press("ok", 2)
    user.choose("Head-to-head")
    for _ in range(4):
        user.back()
    user.choose("Merge with another")
    user.press("prev")
    user.press("ok")
    user.choose("Merge them")
    user.press("ok", 2)
    user.choose("Rename")
    user.type("", then=ERASE + DONE)
    user.go_home()
    user.choose("Results", "Note a game", "An earlier game")
    user.press("ok")
    user.choose("An earlier player")
    user.press("prev")
    user.press("ok", 3)
    user.go_home()


@pytest.mark.soak_only
def test_every_screen_opens_again_and_again_with_everything_at_its_limit(simulate):
    user = simulate(prepare=full_box.install(), heap_kb=BUDGETS["heap_kb"])
    for _ in range(3):
        open_every_screen(user)
    assert len(results.on(user)) == KEPT
