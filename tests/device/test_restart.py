"""A change of app restarts the interpreter, and nobody at the table can tell."""

import pytest

from tests.support.games import save_into
from tests.support.mutants import broken
from tests.support.stored import stored
from tests.support.user import SIX, THREE

RACE = "game race; roll 3; fly 4; roll 1; fly 4"


def restarts(user):
    """A list that gains the panel's picture at each soft reset."""
    screens = []
    user.device.listeners.append(lambda kind, _: kind == b"B" and screens.append(user.screen()))
    return screens


@pytest.mark.parametrize("runtime", ["micropython", "cpython"])
def test_only_a_change_of_app_restarts(simulate, runtime):
    user = simulate(runtime=runtime)
    screens = restarts(user)
    for _ in range(2):
        user.choose("StarTaxi")
        user.back()
    assert not screens
    user.choose("Rocket Race")
    user.expect("How to play")
    assert len(screens) == 1 and screens[0].shows("Rocket Race")


@pytest.mark.parametrize("board", [SIX, "heltec-v3", "feather-esp32-v2"])
def test_the_panel_stays_lit_and_is_drawn_whole(simulate, board):
    fresh, user = simulate(board), simulate(board)
    user.choose("Settings")
    user.back()
    lit = set()
    user.device.listeners.append(lambda *_: lit.add(bool(user.device.circuit.oled.contrast)))
    for box in (fresh, user):
        box.choose("StarTaxi")
    assert lit == {True} and user.screen() == fresh.screen()


@pytest.mark.parametrize("keys", [("prev", "next"), ("next", "ok")])
def test_keys_that_are_down_meanwhile_are_no_press_and_no_rescue(simulate, keys):
    user = simulate(THREE)
    user.choose("Settings")
    user.back()

    def hold(kind, _):
        for key in keys if kind == b"B" else ():
            user.device.set_key(key, True, -20)
            user.device.set_key(key, False, 3000)

    user.device.listeners.append(hold)
    user.point_at("StarTaxi")
    user.device.set_key("ok", True)
    user.device.set_key("ok", False, 30)
    user.wait(1000)
    opened = user.screen()
    user.wait(4000)
    fresh = simulate(THREE)
    fresh.choose("StarTaxi")
    assert opened == user.screen() == fresh.screen()


@pytest.mark.parametrize("board", [SIX, THREE])
def test_the_dice_come_back_to_the_same_screen(simulate, tmp_path, board):
    user = simulate(board, data=save_into(tmp_path, RACE))
    user.press("ok")
    user.pause("Continue")
    playing, screens = user.screen(), restarts(user)
    user.pause("Dice")
    user.press("ok")
    shown = []
    user.device.listeners.append(lambda kind, _: kind == b"W" and shown.append(user.screen()))
    user.back()
    user.wait(100)
    assert len(screens) == 2 and set(shown[-2:]) == {playing}


def test_a_power_cut_in_the_dice_returns_to_the_game(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, RACE))
    resumed = user.screen()
    user.pause("Dice")
    user.power_cut()
    assert user.screen() == resumed


def test_moves_that_wait_for_the_flash_hold_the_restart_back(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, RACE))
    screens = restarts(user)
    user.device.world["flash_fails"] = True
    user.press("ok", 2)
    user.pause("Dice")
    user.back()
    user.device.world["flash_fails"] = False
    user.wait(6000)
    assert not screens and user.saved("race").count > 4


def test_running_out_of_memory_restarts_and_harms_no_save(simulate, tmp_path):
    greedy = broken("ui/play/standings.py", "seats = in_order(game)", "seats = bytearray(1 << 28)")
    user = simulate(data=save_into(tmp_path, RACE), prepare=greedy)
    resumed, before, screens = user.screen(), stored(user.device.runtime.files()), restarts(user)

    def run_out():
        user.pause()
        user.point_at("Standings")
        user.device.press("ok")
        assert "MemoryError" in user.device.crash()
        user.device.console.clear()
        user.expect("ran out of memory")

    run_out()
    user.press("ok")
    assert user.screen() == resumed and stored(user.device.runtime.files()) == before
    run_out()
    user.back()
    user.expect("Starkeeper")
    assert len(screens) == 2


def test_a_games_lobby_opens_afresh_once_it_has_been_played(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, RACE))
    screens = restarts(user)
    user.pause("Home")
    user.choose("Rocket Race")
    user.expect("How to play")
    assert len(screens) == 1


@pytest.mark.parametrize("row", ["Undo", "Rematch"])
def test_a_games_screens_and_its_result_never_share_an_interpreter(simulate, tmp_path, row):
    """Their names together would outgrow the table of names."""
    user = simulate(data=save_into(tmp_path, RACE + "; end"), monitor="load_monitor")
    user.expect("Game over")
    user.back()
    user.choose(row)
    lives = "\n".join(user.device.console).split("LOAD /launcher")
    assert not user.saved("race").game.over
    assert "play/result" in lives[-2] and "race/screens" in lives[-1]
    assert not [life for life in lives if "play/result" in life and "race/screens" in life]
