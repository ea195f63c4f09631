"""The scorepad by button."""

import pytest

from host_sim.records import saves
from host_sim.records.modes import Ruleset
from starkeeper.runtime.saved_game import CHOICE, MOVE_LIMIT
from starkeeper.tools.scorepad.kinds import five_dice
from starkeeper.tools.scorepad.moves import entry
from starkeeper.ui import shape
from tests.bench.budgets import watched_heap_of
from tests.support import results
from tests.support.games import save_into
from tests.support.user import SIX, THREE
from tests.tours.scorepad import count, on_the_list, type_in

WIDE = ["Wwwwwwwwwww" + last for last in "wmvwmvwm"]
LIFE = "game scorepad; rule start 40; rule target 0; rule knockout on;"


def scores(user):
    return user.saved("scorepad").game.scores


@pytest.mark.parametrize("board", [SIX, THREE])
def test_a_held_key_reaches_250_in_a_few_seconds_and_stops_at_the_limit(simulate, board, tmp_path):
    user = simulate(board, data=save_into(tmp_path, "game scorepad; rule start 40"))
    user.press("ok")
    user.press("next", 5)
    user.expect("40+5=45")
    user.hold("next", 3900)
    user.press("ok")
    assert 240 <= user.saved("scorepad").game.scores[0] - 40 <= 300
    user.press("ok")
    user.hold("prev", 20_000)
    user.expect("That is the limit", "-99999")


def test_the_turn_timer_keeps_it_awake_until_time_is_up(simulate, tmp_path):
    user = simulate(data=save_into(tmp_path, "game scorepad; rule timer 300s"))
    user.press("ok")
    bright = user.device.circuit.oled.contrast
    user.wait(290_500)
    user.expect("0:10")
    assert user.device.circuit.oled.contrast == bright
    user.wait(12_000)
    user.expect("Time!", "Fox")
    count(user, 1)
    user.expect("5:00")
    user.wait(5000)
    user.pause("Skip a turn", "Skip it")
    user.expect("5:00")


def test_the_timer_stands_still_while_the_dice_are_open(resume):
    user = resume("game scorepad; rule timer 60s")
    user.press("ok")
    user.wait(20_000)
    user.pause("Dice")
    user.wait(20_000)
    user.back()
    user.expect("0:40")


def test_a_full_pad_refuses_more_and_loses_nothing(simulate, tmp_path):
    store = saves.store_in(save_into(tmp_path, "game scorepad"))
    saves.replayed(store, Ruleset("scorepad")).play([entry(0, 1)] * (MOVE_LIMIT - 1), CHOICE)
    user = simulate(data=tmp_path, heap_kb=watched_heap_of("scorepad"), monitor="text_monitor")
    user.press("ok", 3)
    user.expect("No more room", str(MOVE_LIMIT))
    user.press("ok")
    assert not user.shows("Continue")
    user.choose("End the game", "End it")
    user.expect("Fox", "wins with 4999")


def test_a_chess_clock_adds_its_increment_and_comes_back_paused(resume):
    user = resume("game scorepad; rule clock chess; rule timer 90s; rule increment 20", THREE)
    user.press("ok")
    user.wait(30_000)
    count(user, 1)
    user.expect("1:30", "1:20")
    user.wait(10_000)
    user.pause()
    user.power_cut()
    user.wait(30_000)
    assert user.shows("1:20", 1) and user.offers("Start the clock")
    user.press("ok")
    user.wait(5000)
    assert user.shows("1:15", 1) and scores(user) == [1, 0]


def test_an_early_entry_is_corrected_without_undoing_the_later_ones(resume):
    user = resume("game scorepad; score 1 7;" + "score 2 1;" * 30)
    for shown in ("7", "17"):
        user.pause("Past entries")
        user.press("right")
        user.expect(shown, "1/8")
        for key in ("ok", "up", "ok"):
            user.press(key)
    assert scores(user) == [27, 30]
    user.expect("Entry corrected")
    user.pause("Undo")
    user.expect("Fox has 17 again")
    assert scores(user) == [17, 30]


@pytest.mark.parametrize(
    ("moves", "grid"), [("score 1 7", "Past entries"), ("rule rows A; row 1; score 1 7", "Score")]
)
def test_ok_alone_keeps_an_entry_and_a_typed_0_replaces_it(resume, moves, grid):
    user = resume("game scorepad;" + moves)
    user.pause(grid)
    user.press("ok", 3)
    assert scores(user) == [7, 0]
    for key in ("ok", "ok", "left", "ok", "ok"):
        user.press(key)
    assert scores(user) == [0, 0]


def test_two_players_see_their_tricks_and_bags_and_past_hands_open_on_a_bid(resume):
    hand = "bid 1 4; bid 2 5; took 1 6; took 2 7;"
    user = resume("game scorepad; rule bids spades;" + hand + "bid 2 8")
    assert "Fox D 2 42\nOwl 8 2 52" in user.text()
    user.pause("Past hands")
    assert user.offers("Correct")


def test_a_bust_is_corrected_from_nothing_to_what_was_thrown(resume):
    darts = "game scorepad; rule entry rounds; rule exact on; rule start 50; rule target 0"
    user = resume(darts + "; skip; score 2 -60", THREE)
    user.pause("Past entries")
    count(user, 6)
    assert user.record("scorepad").endswith("correct 1\nscore 2 -6\n")


def test_a_new_pad_that_counts_down_is_won_by_whoever_gets_there(simulate):
    user = simulate()
    user.choose("Scorepad", "Plain", "Scoring", "Ends", "at the target", "Start at")
    user.press("up", 12)
    user.press("ok")
    user.point_at("Winner")
    user.expect("first there")
    user.back()
    user.choose("Players", "3")
    user.back()
    user.power_cut()
    user.choose("Scorepad", "Plain", "Start")
    user.press("up")
    user.press("ok")
    user.press("up", 3)
    user.press("ok")
    assert scores(user) == [120, 120, 90] and user.saved("scorepad").game.winners() == [2]


def test_pads_keep_their_own_games_and_results_name_theirs(simulate):
    user = simulate(THREE)
    user.new_pad("Life 40")
    on_the_list(user, -3)
    user.pause("Home")
    user.new_pad("Rounds")
    user.pause("End the game", "End it")
    user.expect("No winner")
    user.finish()
    assert not results.on(user)
    user.choose("Scorepad", "Life 40", "Continue")
    user.power_cut()
    user.expect("37")
    user.pause("End the game", "End it")
    assert results.on(user)[-1][1] == "scorepad-Life 40"
    user.finish()
    user.choose("Scorepad", "Life 40", "Reset this pad", "Reset it")
    assert not any("life40/" in path for path in user.device.runtime.files())


def test_the_keypad_offers_the_latest_entries_and_refuses_past_the_limit(resume):
    user = resume("game scorepad; rule entry rounds; score 1 99000; score 2 1250", THREE)
    user.press("ok")
    user.press("prev", 7)
    user.expect("1250", "Past the limit")
    user.press("ok")
    user.press("next", 7)
    type_in(user, "-350")
    assert scores(user) == [98650, 1250]


def test_the_picture_and_the_arrows_turn_toward_whoever_enters(resume):
    user = resume("game scorepad; rule entry rounds; rule facing on")
    user.press("right")
    user.press("ok")
    assert not user.shows("Round 1")
    user.press("left", 2)
    user.press("ok")
    user.expect("Round 2")
    assert scores(user) == [1, 2]


def test_the_sheet_scores_the_dice_and_undo_gives_the_same_again(resume):
    def throw():
        user.press("ok", 2)
        user.press("next")
        user.press("ok")
        return user.screen()

    user = resume("game scorepad; rule dice box")
    rows = throw()
    user.choose("Any dice")
    total = scores(user)[0]
    assert 5 <= total <= 30 and user.saved("scorepad").game.turn == 1
    user.pause("Undo")
    user.press("ok")
    assert throw() == rows
    user.choose("Sixes")
    sixes = scores(user)[0] // 6
    assert 5 + 5 * sixes <= total <= 25 + sixes


def test_the_tables_own_dice_earn_the_bonus(resume):
    rows = "".join(f"row {row}; score 1 {3 * row};" for row in range(1, 6))
    user = resume("game scorepad; players 1; rule dice own;" + rows, THREE)
    user.press("ok")
    user.choose("Sixes", "18")
    assert scores(user) == [five_dice.BONUS_AT + five_dice.BONUS]


def test_a_life_commits_itself_as_one_move_and_the_cursor_stays(resume):
    user = resume(LIFE + "rule facing on")
    for key in ("left", "ok", "left", "ok"):
        user.press(key)
    assert scores(user) == [38, 40]
    user.press("left", 3)
    user.expect("35", "Owl", "40")
    user.wait(2000)
    assert user.record("scorepad").endswith("score 1 -1\nscore 1 -3\n")
    user.press("right")
    user.back()
    assert user.is_paused() and scores(user) == [36, 40]


def test_three_buttons_reach_damage_and_a_lethal_counter_can_be_taken_back(resume):
    rules = "rule damage 21; rule counters Poison; rule lethal Poison 2"
    user = resume(LIFE + rules, THREE)
    user.press("ok", 2)
    user.choose("From")
    user.press("next", 2)
    user.wait(2000)
    user.press("next")
    user.press("ok")
    assert user.saved("scorepad").game.damage[0] == [0, 3] and scores(user) == [37, 40]
    user.pause("Poison")
    on_the_list(user, 2)
    user.press("ok", 2)
    user.choose("Poison")
    on_the_list(user, -1)
    user.expect("P1")
    assert not user.saved("scorepad").game.over


def test_both_of_two_swapped_cells_are_corrected_and_the_wrong_result_goes(resume):
    rounds = "score 1 88; score 2 50; score 1 0; score 2 20"
    user = resume("game scorepad; rule entry rounds; rule ends on; rule wins lowest;" + rounds)
    user.expect("Owl +20, now round 3")
    user.pause("Past entries")
    for key in ("left", "ok", "up", "up", "ok"):
        user.press(key)
    user.expect("wins with 70")
    user.press("ok", 2)
    user.choose("Past entries")
    for key in ("ok", "down", "down", "ok"):
        user.press(key)
    user.expect("wins with 50")
    user.press("ok", 2)
    user.choose("Correct a score", shape(0))
    user.press("down")
    user.press("ok")
    assert scores(user) == [98, 50] and user.offers("Add points")
    user.pause("Past entries")
    user.expect("+/-", "-10")
    user.pause("Home")
    user.choose("Results")
    assert not user.shows("Plain")


def test_noting_points_leaves_the_turn_and_its_time_and_undo_gives_the_same_roll(resume):
    user = resume("game scorepad; players 3; rule roll 3d100; rule timer 60s", THREE)
    user.press("ok", 2)
    user.wait(10_000)
    user.press("prev")
    on_the_list(user, 2)
    assert user.shows("0:50", 1) and user.shows("Fox", 1) and scores(user) == [0, 0, 2]
    user.press("ok")
    record = user.record("scorepad")
    assert user.shows("Owl", 1) and user.shows(record.split()[-1])
    user.pause("Undo", "Undo anyway")
    user.press("ok", 2)
    assert user.record("scorepad") == record


@pytest.mark.parametrize(
    ("record", "choices", "winners"),
    [
        ("game race; mode table", [shape(1)], [1]),
        ("game scorepad; players 4; rule teams 1,2,2,1", [shape(1)], [1, 2]),
        ("game scorepad; players 3", ["More than one", shape(0), shape(2), "Done"], [0, 2]),
        ("game scorepad; rule teams 1,1", ["The game was lost"], []),
    ],
)
def test_the_table_says_who_won(resume, record, choices, winners):
    user = resume(record, THREE)
    user.pause("Who won", *choices)
    game = user.saved(record.split()[1].rstrip(";")).game
    assert (game.over, game.winners()) == (True, winners)
    user.press("ok", 2)
    user.choose("Who won")
    user.press("ok")
    assert 0 in user.saved(record.split()[1].rstrip(";")).game.winners()


def test_a_newcomer_joins_a_side_and_a_rematch_keeps_the_sides(resume):
    user = resume(LIFE + "players 3; rule teams 1,1,2; score 3 -5")
    user.pause("Someone joins", shape(3), "With " + shape(2))
    user.power_cut()
    assert scores(user) == [40, 40, 35, 35]
    user.pause("End the game", "End it")
    user.press("ok", 3)
    saved = user.saved("scorepad")
    sides = dict(zip([player.shape for player in saved.setup.players], saved.game.sides))
    assert (saved.game.players, sides) == (4, {0: 1, 1: 1, 2: 2, 3: 2})


def test_a_newcomer_in_the_middle_of_a_hand_is_refused_before_any_question(resume):
    user = resume("game scorepad; rule bids exact; bid 1 1; bid 2 0; took 1 1")
    user.pause("Someone joins")
    user.expect("Not possible")
    assert len(user.saved("scorepad").setup.players) == 2


def test_sorting_is_no_rule_and_outlasts_the_power(resume):
    user = resume("game scorepad; score 2 5")
    record = user.record("scorepad")
    user.pause("Sort by score")
    user.power_cut()
    assert user.shows("Owl", 18) and user.record("scorepad") == record


def test_a_long_game_is_paged_to_its_first_entry(resume):
    user = resume(
        "game scorepad; rule entry rounds; score 1 77; score 2 0;" + "score 1 1; score 2 2;" * 79
    )
    user.pause("Past entries")
    user.press("up", 36)
    user.expect("11/20", "44")
    user.press("down", 37)
    user.expect("77", "1/20")


def test_the_scoring_menu_shows_only_what_the_kind_can_use(simulate):
    def offered():
        seen = set()
        for _ in range(15):
            seen |= {row for row in ("Half points", "Legs to win", "For a hit") if user.shows(row)}
            user.press("next")
        return seen

    user = simulate()
    user.choose("Scorepad", "Rounds", "Scoring")
    assert offered() == {"Half points"}
    for kind, rows in (("darts", {"Legs to win"}), ("bids", {"For a hit"})):
        user.choose("Kind", kind)
        assert offered() == rows
    user.choose("Done", "Start")
    assert user.offers("Bid 0")


WIDEST = {
    "tally": "rule halves on; score 1 -8.5",
    "sheet": f"rule rows {'W' * 24}, B; rule worth -999, 1; row 2; score 1 -8",
    "dice": "rule roll 40d1000; roll 39999",
    "lives": "rule knockout on; rule target 0; rule damage 999; from 1; score 1 998",
    "bids": "rule bids spades; bid 1 99",
    "darts": "rule darts on; rule legs 21; rule start 99999; score 1 -180",
}


@pytest.mark.parametrize(
    ("kind", "players"),
    [
        pytest.param(
            kind, players, marks=() if players == 4 + at % 2 * 4 else pytest.mark.soak_only
        )
        for at, kind in enumerate(WIDEST)
        for players in range(1, 9)
    ],
)
def test_the_widest_names_and_scores_fit(resume, kind, players):
    header = f"game scorepad; players {players}; rule clock chess; rule timer 10800s;"
    header += "rule start -99990;" * (kind != "darts")
    counters = "rule counters Wwwwwwwwwwww, M; counter 1; score 1 999; counter 2; score 1 999;"
    user = resume(header + counters + WIDEST[kind], names=WIDE)
    user.press("ok", 3)
    user.press("next", 2)
    user.press("ok")
    user.pause("Wwww")
    user.press("ok")
    user.pause({"sheet": "Score sheet", "bids": "Past hands"}.get(kind, "Past entries"))
    user.press("ok")
    user.press("next", 7)


DARTS = "game scorepad; rule entry rounds; rule darts on; rule out double; rule start 301;"


def test_a_winning_visit_that_is_corrected_to_a_bust_counts_nothing(resume):
    user = resume(DARTS + "score 1 -180; score 2 -26; score 1 -121")
    user.press("ok", 2)
    user.choose("Past entries")
    user.press("ok")
    user.press("prev")
    user.expect("121-120: bust")
    user.press("ok")
    assert scores(user) == [121, 275] and not user.saved("scorepad").game.over


def test_a_new_leg_shows_whole_averages_and_no_entry_of_the_last(resume):
    user = resume(DARTS + "rule legs 2; score 1 -180; score 2 -26; score 1 -121")
    user.expect("Round 1", "Leg 2", "1 150.5")
    assert not user.shows("121")


def test_the_rounds_of_a_leg_begin_with_its_first_thrower(resume):
    leg = "rule legs 2; score 1 -180; score 2 -26; score 1 -121; "
    user = resume(DARTS + leg + "score 2 -45; score 1 -60")
    user.expect("Fox -60", "round 2")
    user.pause("Past entries")
    assert "1 >60 45" in user.screen().lines()


def test_one_press_passes_the_turn_and_throws_dice_that_are_held(resume):
    user = resume("game scorepad; rule roll 6d6; rule hold on; roll 20")
    user.press("ok")
    user.expect("Owl", "Throw 1")
