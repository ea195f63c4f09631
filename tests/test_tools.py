"""Dice, scorepad, names, results and settings."""

from collections import Counter

import pytest

from host_sim import saves
from host_sim.runtimes import read_folder, write_folder
from starkeeper.chance import Stream
from starkeeper.match import CHOICE, MOVE_LIMIT
from starkeeper.tools import throws
from starkeeper.tools.scorepad.rules import entry
from tests.support.games import RECORDS, Example, save_into
from tests.support.hands import SIX, THREE

KINDS = range(throws.TAXI + 1)


@pytest.mark.parametrize("sides", sorted({len(throws.faces(kind)) for kind in KINDS}))
def test_no_face_is_favoured_by_the_mapping_from_random_bytes(sides):
    stream, words = Stream("", "", 0), iter(range(65536))
    stream.word = lambda: next(words)
    counts = Counter()
    with pytest.raises(StopIteration):
        while True:
            counts[stream.below(sides)] += 1
    assert counts == dict.fromkeys(range(sides), 65536 // sides)


def is_even(counts, cells):
    """A chi-squared test that a fair source fails about once in 30,000 seeds."""
    expected = counts.total() / cells
    statistic = sum(count**2 for count in counts.values()) / expected - counts.total()
    spread = 2 / (9 * (cells - 1))
    return statistic < (cells - 1) * (1 - spread + 4 * spread**0.5) ** 3


@pytest.mark.soak
@pytest.mark.parametrize("kind", KINDS, ids=throws.name)
def test_faces_are_even_and_unlinked(kind, size):
    sides, count = len(throws.faces(kind)), size(50_000, 1_000_000)
    singly = [throws.throw(kind, 1, str(press))[0] for press in range(count)]
    together = [face for press in range(count // 10) for face in throws.throw(kind, 10, str(press))]
    for rolls in (singly, together):
        assert set(rolls) == set(throws.faces(kind))
        assert is_even(Counter(rolls), sides)
        assert is_even(Counter(zip(rolls[::2], rolls[1::2])), sides**2)
    assert not is_even(Counter(singly + singly[:1] * (count // 20)), sides)


def test_dice_keep_their_setup_and_the_last_ten_rolls(box):
    hands = box(THREE)
    hands.choose("Dice")
    hands.press("next")
    hands.choose("Die", "d20", "How many", "2", "Done")
    hands.press("ok", 12)
    hands.press("prev")
    hands.expect("Last rolls", "2d20", "1/2")
    hands.power_cut()
    hands.expect("2d20")
    assert hands.offers("Roll")


def test_the_pause_menu_reaches_the_dice_and_returns(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game race; roll 3; fly 4; roll 1; fly 4"))
    hands.press("ok")
    playing = hands.screen()
    hands.pause("Dice")
    hands.press("ok")
    hands.back()
    assert hands.screen() == playing


def test_rounds_go_in_turn_and_a_target_ends_with_the_round():
    pad = Example(
        "game scorepad; rule entry rounds; rule ends on; rule target 50; rule wins lowest"
    )
    pad.refuses("score 2 5", "another player")
    assert not pad.play("score 1 60").game.over
    assert pad.play("score 2 -3").game.winners() == [1]


def test_counting_down_ends_at_once():
    pad = Example("game scorepad; players 3; rule start 20; rule ends on; rule target 0")
    assert pad.play("score 3 -19; score 3 -1").game.winners() == [0, 1]


def test_scores_stop_at_five_digits_and_corrections_need_an_entry():
    pad = Example("game scorepad; score 1 99999; score 2 -99999")
    pad.refuses("score 1 1", "five digits")
    pad.refuses("score 2 -1", "five digits")
    pad.refuses("score 3 1", "no such player")
    pad.refuses("correct 3", "no such entry")
    assert pad.play("correct 1; score 1 -9").game.turn == 0


@pytest.mark.parametrize("board", [SIX, THREE])
def test_a_held_key_reaches_250_in_a_few_seconds_and_stops_at_the_limit(box, board, tmp_path):
    hands = box(board, data=save_into(tmp_path, "game scorepad; rule start 40"))
    hands.press("ok")
    hands.press("next", 5)
    hands.expect("40 +5 = 45")
    hands.hold("next", 3900)
    hands.press("ok")
    assert 240 <= hands.saved("scorepad").game.scores[0] - 40 <= 300
    hands.press("ok")
    hands.hold("prev", 20_000)
    hands.expect("That is the limit", "-99999")


def test_an_early_entry_is_corrected_without_undoing_the_later_ones(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game scorepad; score 1 7;" + "score 2 1;" * 30))
    for shown in ("+7", "+17"):
        hands.pause("Past entries", "Earlier entries")
        hands.point_at("1. Red")
        hands.expect(shown)
        hands.press("ok")
        hands.press("up")
        hands.press("ok")
    assert hands.saved("scorepad").game.scores == [27, 30]
    hands.expect("Entry corrected")
    hands.pause("Undo")
    hands.expect("Red has 17 again")
    assert hands.saved("scorepad").game.scores == [17, 30]


def test_the_turn_timer_keeps_it_awake_until_time_is_up(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game scorepad; rule timer 300s"))
    bright = hands.device.circuit.oled.contrast
    hands.wait(290_500)
    hands.expect("0:10")
    assert hands.device.circuit.oled.contrast == bright
    hands.wait(12_000)
    hands.expect("Time!", "Red")
    hands.press("ok", 2)
    hands.expect("5:00")


def test_a_full_pad_refuses_more_and_loses_nothing(box, tmp_path):
    with saves.opened(read_folder(save_into(tmp_path, "game scorepad"))) as folder:
        saves.replayed("scorepad").play([entry(0, 1)] * (MOVE_LIMIT - 1), CHOICE)
        write_folder(tmp_path, read_folder(folder))
    hands = box(data=tmp_path, heap_kb=128, watcher="text_watcher")
    hands.press("ok", 2)
    hands.expect("No more room", str(MOVE_LIMIT))
    hands.press("ok")
    assert not hands.shows("Continue")
    hands.choose("End the game", "End it")
    hands.expect("Red", "wins with 4999")


def test_a_typed_name_is_offered_in_every_game(box):
    hands = box()
    hands.choose("Scorepad", "New game", "\x11", "Type a new name")
    hands.press("next")
    hands.press("ok", 9)
    hands.expect("Bbbbbbbb")
    hands.power_cut()
    hands.choose("Rocket Race", "New game")
    hands.expect("\x11 Bbbbbbbb")
    hands.choose("\x10", "Change name", "Bbbbbbbb")
    hands.expect("\x10 Bbbbbbbb", "\x11 Blue")


def test_the_starter_leads_in_clockwise_order_and_a_rematch_rotates(box):
    def seated():
        return [player[:2] for player in hands.saved("race").setup["players"]]

    hands = box()
    hands.choose("Rocket Race", "New game", "Players", "3", "Start", "\x12")
    assert seated() == [["Green", 2], ["Red", 0], ["Blue", 1]]
    hands.pause("End the game", "End it")
    hands.press("ok", 2)
    hands.choose("Rematch")
    assert seated() == [["Red", 0], ["Blue", 1], ["Green", 2]]


def test_replacing_an_unfinished_game_asks_first(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game race; roll 3; fly 4"))
    hands.pause("Home")
    hands.choose("Rocket Race", "New game")
    hands.press("ok")
    hands.choose("Continue")
    hands.expect("Red flew")


def test_a_result_counts_once_through_power_cuts_and_undo(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game scorepad; score 1 5; end"))
    hands.power_cut()
    hands.back()
    hands.choose("Undo")
    hands.press("ok")
    hands.press("up")
    hands.press("ok")
    hands.pause("End the game", "End it")
    hands.finish()
    hands.choose("Results")
    hands.expect("Blue")
    assert not hands.shows("Red") and hands.device.runtime.files()["data/results"].count(b"\n") == 2


def press_on_to_the_end(hands):
    for _ in range(3):
        if not hands.shows("Game over"):
            hands.press("ok")
    hands.expect("Game over")


@pytest.mark.parametrize("stop", ["declining", "a power cut"])
def test_a_result_stays_when_its_undo_is_not_carried_out(box, tmp_path, stop):
    hands = box(data=save_into(tmp_path, (RECORDS / "taxi-2.txt").read_text()))
    press_on_to_the_end(hands)
    listed = hands.device.runtime.files()["data/results"]
    hands.back()
    hands.choose("Undo")
    hands.expect("Undo anyway")
    hands.back() if stop == "declining" else hands.power_cut()
    press_on_to_the_end(hands)
    assert hands.device.runtime.files()["data/results"] == listed


def test_erasing_asks_and_then_leaves_a_new_device(box, tmp_path):
    hands = box(data=save_into(tmp_path, "game race; roll 3; fly 4"))
    hands.pause("Home")
    hands.choose("Settings", "Brightness", "4", "Erase all data", "No")
    assert hands.device.circuit.oled.contrast == 255 and hands.saved("race")
    hands.choose("Erase all data", "Erase")
    assert hands.device.runtime.files() == {} and hands.device.circuit.oled.contrast < 255


def test_animation_speed_and_skipping(box):
    def roll_ms():
        hands.choose("Dice")
        began = hands.device.now
        hands.press("ok")
        took = (hands.device.now - began) // 1000
        hands.back()
        return took

    hands = box()
    normal = roll_ms()
    hands.choose("Settings", "Animation speed", "slow")
    hands.back()
    assert roll_ms() > normal + 300


def test_a_bots_win_is_not_a_persons(resume):
    hands = resume("game scorepad; score 1 5; end", names=["Ada", "Bo"])
    assert b'["Ada",5,true]' in hands.device.runtime.files()["data/results"]
    hands = resume((RECORDS / "race-2.txt").read_text(), levels=["", "strong"], names=["Ada", "Bo"])
    while not hands.shows("Game over"):
        hands.press("ok")
    assert b'["Bot",23,true]' in hands.device.runtime.files()["data/results"]


def test_the_timer_stands_still_while_the_dice_are_open(resume):
    hands = resume("game scorepad; rule timer 60s")
    hands.wait(20_000)
    hands.pause("Dice")
    hands.wait(20_000)
    hands.back()
    hands.expect("0:40")
