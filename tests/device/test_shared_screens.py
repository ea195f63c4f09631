"""What every game's lobby, pause menu and ending offer."""

import pytest

from host_sim.records.modes import every_mode
from host_sim.records.saves import store_in
from starkeeper.storage.settings import PACE
from starkeeper.table import TableGame
from starkeeper.ui import CURSOR, shape
from tests.support.games import save_into
from tests.support.user import THREE
from tests.tours.shared import end_the_game

AT_THE_TABLE = [mode for mode in every_mode() if issubclass(mode.rules, TableGame)]


@pytest.mark.parametrize("mode", AT_THE_TABLE, ids=lambda mode: mode.name)
def test_the_table_is_right(resume, mode):
    players = min(3, mode.rules.PLAYERS[-1])
    user = resume(f"game {mode.name}; {'mode table;' * mode.table} players {players}", THREE)
    user.pause("Correct a score", shape(1))
    user.press("next", 3)
    user.expect("0 +3 = 3")
    user.press("ok")
    user.pause("Skip a turn", "Skip it")
    user.pause("Someone leaves", shape(1), "Leave")
    user.power_cut()
    assert user.record(mode.name).splitlines()[-3:] == ["adjust 2 3", "skip", "leave 2"]
    game = user.saved(mode.name).game
    assert (game.scores[1], game.rank(1), game.over) == (3, players, players == 2)


def test_a_correction_that_the_rules_refuse_says_why(resume):
    user = resume("game race; mode table; players 3; leave 2")
    user.pause("Someone leaves", shape(1), "Leave")
    user.expect("Sorry, that player has left")
    assert user.saved("race").count == 1


def test_a_bot_takes_a_seat_and_gives_it_back(resume):
    user = resume("game race; roll 3; fly 4")
    person = user.saved("race").setup.players[1].name
    user.pause("Bots and people", shape(1), "Is a strong bot")
    user.power_cut()
    user.expect("Bot 2")
    user.press("ok")
    assert user.saved("race").count >= 4
    user.pause("Bots and people", shape(1), "Is a person")
    assert user.saved("race").setup.players[1].name == person


def test_a_hint_puts_the_cursor_on_the_strong_bots_move_and_changes_no_roll(resume):
    start = "game race; roll 5; fly 4; roll 1; fly 4; roll 4"
    by_bot = resume(start, levels=["strong"])
    user = resume(start)
    user.pause("Hint")
    user.expect("Hint", "Show me")
    user.press("ok", 3)
    by_bot.press("ok", 2)
    hinted = user.record("race").splitlines()
    at = hinted.index("roll 4")
    assert "\n".join(hinted[at : at + 3]) in by_bot.record("race")


def test_hints_can_be_switched_off(simulate):
    user = simulate()
    user.choose("Rocket Race", "New game", "Hints", "Start", shape(0))
    user.pause()
    assert user.shows("Undo") and not user.shows("Hint")


def test_back_keeps_a_setup_until_a_game_starts(simulate):
    user = simulate()
    user.choose("Rocket Race", "New game", "Players", "3")
    user.back()
    user.power_cut()
    user.choose("Rocket Race", "New game", "Start", shape(0))
    assert user.saved("race").game.players == 3
    assert b"race" not in user.device.runtime.files()["data/drafts"]


def test_a_match_has_a_game_for_each_starter_and_adds_them_up(simulate):
    user = simulate()
    user.new_game("race", table=True, players=["person"] * 3, match=True)
    starters = []
    for points in (1, 2, 3):
        starters.append(user.saved("race").setup.players[0].shape)
        user.pause("Correct a score", shape(points % 2))
        user.press("next", points)
        user.press("ok")
        end_the_game(user)
        user.press("ok", 3)
        if points < 3:
            user.choose("Home", "Rocket Race", "Continue")
            user.back()
            user.choose("Next game")
    assert starters == [0, 1, 2]
    user.expect("Match over", "wins with 4")
    user.press("ok")
    user.choose("Rematch")
    setup = user.saved("race").setup
    assert (setup.earlier_games, setup.totals) == (0, [0, 0, 0])


def test_each_mode_keeps_its_own_game(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, "game race; roll 3; fly 4"))
    user.pause("Home")
    user.new_game("race", table=True)
    user.pause("Home")
    user.choose("Rocket Race")
    user.expect(f"{CURSOR} Continue, box only", "Continue, real set")
    user.press("ok")
    assert user.saved("race").count == 2


def test_what_to_put_back_outlasts_a_power_cut(resume):
    user = resume("game race; roll 3; fly 4")
    user.pause("Undo")
    notice = user.screen()
    user.expect("Put back")
    user.power_cut()
    assert user.screen() == notice
    user.press("ok")
    user.power_cut()
    assert not user.shows("Put back")


def test_the_step_of_a_guided_turn_outlasts_a_power_cut(resume):
    user = resume("game vacation; mode table; scores final; turn guided")
    user.press("ok", 2)
    user.power_cut()
    user.expect("Step 3 of 6")


def test_with_animation_off_a_message_stays_and_a_roll_shows(simulate, tmp_path):
    store_in(save_into(tmp_path, "game race; roll 3; fly 4")).settings.set(PACE, 0)
    user = simulate(data=tmp_path)

    def frames():
        """One for each 50 ms of the next second."""
        for _ in range(20):
            user.device.run(50)
            yield user.screen()

    user.pause("Home")
    user.choose("Rocket Race")
    user.device.set_key("ok", True)
    user.device.set_key("ok", False, 30)
    assert sum(screen.shows("First, the last move again") for screen in frames()) >= 15
    user.device.run(3000, settle=True)
    before = user.screen()
    user.device.set_key("ok", True)
    user.device.set_key("ok", False, 30)
    shown = list(frames())
    assert sum(screen not in (before, shown[-1]) for screen in shown) >= 2


@pytest.mark.parametrize("row", ["Hint", "Undo", "What happened"])
def test_continue_leads_back_to_the_game(resume, row):
    user = resume("game race")
    user.press("ok")
    game = user.screen()
    user.pause(row)
    assert user.offers("Continue")
    user.press("ok")
    assert user.screen() == game


def test_the_pace_is_offered_with_a_bot_and_then_no_event_passes_by_itself(simulate):
    user = simulate(monitor="text_monitor")
    user.choose("Fight for Vacation", "New game")
    assert not user.shows("Pace")
    user.choose(shape(1), "Is an easy bot", "Pace", "Start", shape(1))
    seen = []
    for _ in user.until(lambda: user.offers("Colour card")):
        count = user.saved("vacation").count
        user.wait(5000)
        assert user.offers("Next") and user.saved("vacation").count == count
        seen.append(user.screen())
        user.press("ok")
    # At the least: its turn, the colour, two bites, the meal, the draw and the placing.
    assert len(set(seen)) == len(seen) >= 7
    user.power_cut()
    assert user.offers("Next")
    user.pause("Bots and people", "Pace")
    assert user.offers("Colour card") and not user.saved("vacation").setup.stepwise


def test_what_happened_goes_back_to_the_readers_last_turn(resume):
    moves = "roll 1; fly 4; roll 3; fly 4; roll 4; fly 4; roll 5; fly 3; roll 1; fly 3"
    user = resume("game race; players 3;" + moves, levels=["", "easy", ""])
    user.pause("What happened")
    user.expect("1/2", "Bear rolls 4", "The black hole pulls")
    user.press("ok")
    user.expect("Fox rolls 5", "Bot 2 rolls 1")


def test_the_rematch_of_a_guided_game_is_an_ordinary_one(simulate):
    user = simulate()
    user.choose("Space Probes", "Learn by playing")
    assert user.saved("probes").game.rules["short"] == "on"
    for _ in user.until(lambda: user.saved("probes").setup.marks):
        user.press("ok")
    user.pause("End the game", "End it")
    for _ in user.until_shown("Rematch"):
        user.press("ok")
    user.choose("Rematch")
    saved = user.saved("probes")
    assert (saved.setup.guided, saved.setup.marks, saved.game.rules["short"]) == (False, {}, "off")


def test_a_rule_is_told_once_through_undo_and_a_power_cut(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, "game race; players 4; rule star 9; end"))
    user.go_home()
    user.choose("Rocket Race", "Learn by playing")
    user.press("ok")
    user.expect("Fly your three rockets")
    user.power_cut()
    user.press("ok")
    user.expect("Fly your three rockets")
    user.press("ok")
    user.power_cut()
    user.press("ok")
    assert user.offers("Roll")
    for _ in user.until(lambda: user.offers("Fly")):
        user.press("ok")
    choice = user.screen()
    user.press("ok")
    user.pause("Undo")
    if user.shows("Undo anyway"):
        user.choose("Undo anyway")
    for _ in user.while_shown("Put back"):
        user.press("ok")
    assert user.screen() == choice
    # The family's own setup is still there for the next game.
    user.go_home()
    user.choose("Rocket Race", "New game", "Replace it", "Start", shape(0))
    setup = user.saved("race").setup
    assert (len(setup.players), setup.rules["star"], setup.guided) == (4, 9, False)


def test_a_second_player_of_one_name_is_told_apart(simulate):
    user = simulate(monitor="text_monitor")
    user.choose("Rocket Race", "New game, real set")
    for seat in (0, 1):
        user.choose(shape(seat), "Type a new name")
        user.type("Alex")
    user.expect(f"Call {shape(1)} Alex 2", f"Call {shape(0)} Fox")
    user.press("ok")
    user.expect(shape(0) + " Alex", shape(1) + " Alex 2")
