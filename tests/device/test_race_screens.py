import pytest

from starkeeper.ui import TO, shape
from tests.support.games import save_into
from tests.support.hardware import KNOB
from tests.support.user import THREE

NAMES = ["Ada", "Bo", "Cy"]
TABLE = "game race; mode table; players 3;"


@pytest.fixture
def resume(simulate, tmp_path):
    def resume(record, *board, names=NAMES, levels=()):
        return simulate(*board, data=save_into(tmp_path, record, levels, names))

    return resume


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ("roll 2; fly 4", f"Ada flies 2 + star: 4{TO}9"),
        ("rule asteroid 5; roll 3; fly 4", f"Ada hits asteroids: 4{TO}5"),
        ("roll 3; fly 4; roll arrows; bust 1 7", f"Bo busts Ada: 7{TO}4"),
        ("roll arrows; pass", "Ada can't boost or bust"),
        ("roll 3; fly 4; roll arrows; pass", "Bo passes"),
        ("rule star 9; roll 5; fly 4", "Ada lands for 12"),
    ],
)
def test_a_move_is_told_with_who_and_why(resume, moves, line):
    resume("game race; players 3;" + moves).expect(line)


def test_a_bots_move_stays_in_view_until_the_shift_is_asked_for(resume):
    user = resume("game race; roll 1; fly 4; roll 3; fly 4", levels=["", "easy"])
    user.wait(20_000)
    user.expect(f"Bot 2 flies 3: 4{TO}7")
    user.press("ok")
    user.expect("Black hole!", "No rocket was lost")


def test_the_shift_names_who_lost_rockets_and_waits(resume):
    user = resume("game race; roll arrows; pass; roll 1; fly 4" + "; roll arrows; pass" * 6, THREE)
    user.wait(20_000)
    user.expect("Black hole!", "Lost: " + shape(0) * 3 + " " + shape(1) * 2)


def test_the_shift_rests_on_the_column_with_the_rockets_where_they_now_are(resume):
    user = resume("game race; roll 3; fly 4; roll 1; fly 4")
    user.expect("Black hole!", "No rocket was lost", "Bottom card goes to the top")
    shifted = user.screen()
    user.press("ok")
    # Ada's rocket has gone from 7 to 6, and has a trail on 7.
    assert [shifted.lit(58, 27), user.screen().lit(58, 27)] == [True, True]
    assert [shifted.lit(73, 28), user.screen().lit(73, 28)] == [True, False]


def test_a_move_that_nobody_chose_rests_with_its_player_and_its_roll(simulate, tmp_path):
    def die(user):
        return [user.screen().lit(x, y) for x in range(113, 128) for y in range(15)]

    def resume(name, moves):
        return simulate(data=save_into(tmp_path / name, "game race;" + moves, ["", "easy"], NAMES))

    user = resume("forced", "roll arrows")
    user.wait(20_000)
    assert user.shows("Ada", 0) and user.shows("Ada can't boost or bust")
    assert user.offers("Roll for the bot")
    assert die(user) == die(resume("choosing", "roll 3; fly 4; roll 1; fly 4; roll arrows"))


def test_a_knob_only_selects_and_a_push_scores(resume):
    user = resume(TABLE + "roll 4", KNOB)
    user.press("next", 3)
    assert user.offers(shape(0) + " Landed") and user.saved("race").count == 1
    user.press("prev")
    assert user.offers("Bo rolls")
    user.press("next")
    user.press("ok")
    user.expect("Ada lands for 12")


def test_undo_is_silent_about_a_shift_that_was_not_called(resume):
    user = resume("game race; roll 3; fly 4; roll 1; fly 4", levels=["", "easy"])
    user.pause("Undo", "Undo anyway")
    user.expect("Ada: 4, 4, 4", "Bot 2: 4, 4, 4")


@pytest.mark.parametrize("presses", [0, 1])
def test_undo_takes_back_a_shift_that_was_called(resume, presses):
    user = resume("game race; roll 3; fly 4; roll 1; fly 4")
    user.press("ok", presses)
    user.pause("Undo")
    user.expect("The shift is undone")
    user.press("ok")
    user.expect("Bo: 4, 4, 4")
    assert not user.shows("Ada")


def test_one_press_lands_a_rocket_and_a_second_asks_whose(resume):
    user = resume(TABLE + "roll 4", THREE)
    user.expect("Ada", "Fly 4", "Bo rolls")
    user.press("next")
    user.expect("Ada lands for 12")
    user.press("next")
    user.expect("Who landed for 11?")
    user.back()
    assert user.saved("race").game.scores == [12, 0, 0]


def test_a_late_entry_leaves_the_roll_on_the_screen(resume):
    user = resume(TABLE + "roll 4; roll 2")
    user.pause("Add a missed landing", "\x10")
    user.expect("Fly 2", "Ada lands for 12")
    user.press("prev")
    user.choose("\x12")
    user.expect("Fly 2", "Cy loses a rocket")


def test_undo_at_the_table_says_all_that_goes_back(resume):
    user = resume(TABLE + "roll 4; land 1; roll 2; roll 3")
    user.pause("Undo", "Undo anyway")
    for words in ("The shift is undone", "2 turns are undone", "Ada's rocket"):
        user.expect(words)
        user.press("ok")
    user.expect("Fly 4")


@pytest.mark.parametrize(
    "moves",
    ["roll 1; skip", "roll 1; roll 1; leave 3", "adjust 1 -8000; adjust 3 8000; adjust 2 100"],
)
def test_the_table_plays_on_after_a_correction(micropython, simulate, tmp_path, moves):
    data = save_into(tmp_path, TABLE + moves, names=["Charlotte", "Maximilian", "Bo"])
    user = simulate(data=data, runtime="micropython", monitor="text_monitor")
    user.press("ok", 3)
    user.press("prev")
    user.press("ok")
    user.expect("loses a rocket")


def test_a_table_with_its_own_die_enters_the_throw(simulate):
    user = simulate(THREE)
    user.new_game("race", table=True, own_die=True)
    user.press("ok", 2)
    user.expect("What did you throw?")
    user.press("next", 2)
    user.press("ok")
    user.expect("Fly 3")


def test_a_hint_puts_the_cursor_on_its_move(resume):
    user = resume("game race; roll 1; fly 4; roll 1; fly 4; roll 1", THREE)
    user.expect(f"3{TO}4")
    user.pause("Hint")
    user.expect("Fly from 4 to 8. It rides")
    user.press("ok")
    user.expect(f"flies 1 + star: 4{TO}8")


def test_a_bots_roll_is_not_offered_as_the_players_own(resume):
    user = resume("game race", levels=["", "easy"])
    user.press("ok", 2)
    assert user.offers("Roll for the bot")


def test_a_long_name_is_shortened_only_beside_the_black_hole(resume):
    user = resume(TABLE + "roll 1; land 1", names=["Maximilianus", "Bo", "Cy"])
    user.expect("Maximilianus lands for 12")


def test_accents_on_capitals_keep_clear_of_the_fourth_lane(simulate, tmp_path):
    """A cell on the bottom card is drawn inverted, down to the row of the accents."""
    names = ["ÀÉ", "ÉÖ", "ÖÜ", "ÜÀ"]
    data = save_into(tmp_path, "game race; players 4", ["", "strong", "strong", "strong"], names)
    simulate(data=data, monitor="text_monitor").press("ok", 60)


@pytest.mark.parametrize("own_die", [False, True])
def test_an_undo_promises_the_same_roll_only_of_the_boxs_die(simulate, own_die):
    user = simulate()
    user.new_game("race", table=True, own_die=own_die)
    user.press("ok", 2 + own_die)
    user.press("right")
    user.press("ok", 1 + own_die)
    user.pause("Undo", *["Undo anyway"] * (not own_die))
    user.expect("The shift is undone")
    user.press("ok")
    user.expect("One turn is undone")
    assert user.shows("The roll will be") != own_die
