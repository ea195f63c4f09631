"""Fight for Vacation by button: what the tours do not show."""

import pytest

from host_sim import records
from starkeeper.games.vacation.cards import KINDS
from tests.support.games import RECORDS, save_into
from tests.support.hands import SIX, THREE
from tests.tours.vacation import play_out

WIDE = ["Wwwwwwww"] * 4
MARKERS = "card blue-llama; card purple-llama; card orange-llama; card cyan-llama;"
TABLE = "game vacation; mode table;"
both_layouts = pytest.mark.parametrize("board", [SIX, THREE])


def dealt(buried="orange-planet"):
    """Red's blue stack starts a chain. `buried` lies under Blue's purple stack."""
    cards = (
        "blue-planet blue-teleporter blue-asteroid blue-asteroid "
        "blue-asteroid blue-asteroid cyan-asteroid cyan-asteroid "
        f"cyan-planet purple-asteroid {buried} purple-planet "
        "cyan-planet blue-ringworld orange-asteroid orange-planet"
    )
    return "game vacation;" + MARKERS * 2 + "".join(f"card {card};" for card in cards.split())


def watch(hands, *frames):
    """Let time pass until each of these sets of texts has been shown, in this order."""
    for texts in frames:
        for _ in range(40):
            if all(hands.shows(text) for text in texts):
                break
            hands.wait(100)
        hands.expect(*texts)


def test_a_chain_plays_out_bite_by_bite_and_again_after_a_power_cut(box, tmp_path):
    hands = box(data=save_into(tmp_path, dealt() + "card blue-star; eat 2 3"))
    hands.expect("Blue ringworld ate", "orange planet +1", "Draw 1")
    before = hands.screen().columns
    hands.back()
    hands.device.set_key("ok", True)
    hands.device.set_key("ok", False, 50)
    watch(
        hands,
        ("Blue's universe", "Blue teleporter ate", "blue ringworld"),
        ("Blue teleporter ate", "blue ringworld +1"),
        ("Blue ringworld ate", "purple planet +1"),
        ("Blue ringworld ate", "orange planet +1"),
    )
    hands.power_cut()
    assert hands.screen().columns == before
    assert hands.saved("vacation").game.scores == [4, 1]


def test_rama_offers_both_sides(box, tmp_path):
    record = dealt("cyan-rama") + "card purple-star; eat 1 1; eat 2 2"
    hands = box(THREE, data=save_into(tmp_path, record), watcher="text_watcher")
    hands.expect("Blue's universe", "Cyan rama eats", "all to its left")
    hands.press("next")
    hands.expect("all to its right")
    hands.press("ok")
    assert "side right" in hands.record("vacation")


def test_buried_cards_leave_no_trace_on_the_screen(box, tmp_path):
    seen = []
    for buried in ("orange-planet", "cyan-star"):
        folder = tmp_path / buried
        folder.mkdir()
        hands = box(data=save_into(folder, dealt(buried) + "card blue-star"))
        frames = []
        for key in ("next", "next", "next", "down", "ok", "next", "next", "ok"):
            hands.press(key)
            frames.append(hands.screen().columns)
        seen.append(frames)
    assert seen[0] == seen[1]


@both_layouts
def test_any_universe_can_be_looked_at_in_the_middle_of_a_choice(box, tmp_path, board):
    hands = box(board, data=save_into(tmp_path, dealt() + "card blue-star"))
    hands.pause("Look at universes")
    hands.expect("own universe", "Blue planet", "top of 1 on blue")
    hands.press("ok")
    hands.press("next", 2)
    hands.expect("Blue's universe", "Blue ringworld", "top of 2 on orange")
    hands.press("ok")
    hands.choose("Continue")
    hands.expect("Blue teleporter eats")


def test_undo_asks_and_the_same_card_is_drawn_again(box, tmp_path):
    hands = box(THREE, data=save_into(tmp_path, dealt() + "card blue-star; eat 2 3"))
    hands.press("ok")
    held = hands.saved("vacation").game.held
    hands.pause("Undo", "Undo anyway")
    hands.expect("Blue teleporter eats")
    hands.press("ok", 2)
    hands.power_cut()
    assert hands.offers("Place it") and hands.saved("vacation").game.held == held


@pytest.mark.parametrize("record", ["vacation-2", "vacation-3-house"])
def test_wide_names_fit_a_whole_game(box, tmp_path, record):
    lines = (RECORDS / f"{record}.txt").read_text().splitlines()[:45]
    data = save_into(tmp_path, "\n".join(lines), levels=["", "strong"], names=WIDE)
    play_out(box(THREE, data=data, watcher="text_watcher"), "")


def test_a_game_of_bots_can_be_paused_and_ended(box, tmp_path):
    hands = box(THREE, data=save_into(tmp_path, dealt(), levels=["easy", "strong"]))
    hands.pause("End the game", "End it")
    hands.expect("Game over")
    assert records.referee(hands.record("vacation"))[1].over


@both_layouts
@pytest.mark.parametrize(
    ("rules", "asteroid", "rama"),
    [
        ("", "one top card", "the top card"),
        ("rule asteroid below; rule rama stacks;", "that lay below", "the whole"),
    ],
)
def test_the_reference_is_one_press_away_and_follows_the_house_rules(
    box, tmp_path, board, rules, asteroid, rama
):
    data = save_into(tmp_path, TABLE + rules + "scores final")
    hands = box(board, data=data, watcher="text_watcher")
    hands.press("ok", 2)
    hands.press("prev")
    for kind in KINDS.split():
        hands.expect(kind, {"Asteroid": asteroid, "Rama": rama}.get(kind, kind))
        hands.press("next")
    hands.press("ok")
    hands.expect("Step 3 of 6")


def test_each_player_keeps_their_kind_of_turn_through_undo_and_a_power_cut(box, tmp_path):
    data = save_into(tmp_path, TABLE + "scores final; turn quick; turn guided")
    hands = box(THREE, data=data, watcher="text_watcher")
    hands.expect("Red", "Draw 2", "Pile: 52 now, 49 after")
    hands.press("ok")
    hands.power_cut()
    hands.expect("Blue", "Step 1 of 6")
    hands.pause("Undo")
    hands.expect("Red's turn again", "52")
    hands.press("ok")
    hands.expect("Red", "Draw 2")


def test_counting_can_start_early_and_fits_wide_names(box, tmp_path):
    record = TABLE + "players 4; scores running; turn quick; ate 60; ate 1; ate 1; ate 1"
    hands = box(THREE, data=save_into(tmp_path, record, names=WIDE), watcher="text_watcher")
    hands.press("ok", 5)
    hands.press("next")
    hands.pause("The pile is empty")
    hands.expect("Llamas do not count")
    hands.press("ok", 3)
    hands.press("next", 6)
    hands.press("ok")
    hands.expect("Game over", "wins with 64")


def test_a_guided_turn_outlasts_the_dice_and_ending_asks_for_the_counts(resume):
    hands = resume("game vacation; mode table; scores final")
    hands.press("ok", 2)
    hands.pause("Dice")
    hands.back()
    hands.expect("Step 3")
    hands.pause("End the game", "End it")
    hands.expect("Cards eaten in all?")
