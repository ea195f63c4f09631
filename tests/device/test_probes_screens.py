"""Space Probes by button: what stays hidden, and what each press does."""

import pytest

from starkeeper.games.probes.search import cell_label
from starkeeper.grid import cell_name
from tests.support.hardware import leave_alone
from tests.support.paths import RECORDS
from tests.support.user import SIX, THREE
from tests.tours.probes import aim, offers
from tests.unit.test_probes import BOTH, CHARTED, ROCKIES, STAR, SYSTEM, misses

OTHER_STAR = "place star 6G tall"
OTHER_SYSTEM = (
    "place star 1G tall; place giant 9A; place giant 9I; place rocky 3E; place rocky 5E;"
    "place rocky 1E; place moon 1D; place moon 2D; place moon 3D; place moon 4D; place moon 5D"
)
WIDEST = ("W" + "w" * 11, "M" + "m" * 11)
on_both_layouts = pytest.mark.parametrize("board", [SIX, THREE])


def film(user, *steps):
    """The panel every 20 ms while keys are tapped, animations included."""
    frames = [user.screen()]
    for step in steps:
        if step == "power":
            user.power_cut()
        else:
            user.device.set_key(step, True)
            user.device.set_key(step, False, 50)
        for _ in range(70):
            user.device.run(20)
            frames.append(user.screen())
    return frames


UNDO = ("back", "up", "ok")  # the menu opens on Hint


def test_the_second_player_sees_nothing_of_the_first_system(resume):
    steps = ("ok", "ok", "ok", "power", "ok", "down", "ok", "ok", "ok", *UNDO, "ok")
    one, other = (film(resume("game probes;" + s), *steps) for s in (SYSTEM, OTHER_SYSTEM))
    assert one == other
    assert any(frame.shows("Gas giant") for frame in one)


def test_probing_shows_nothing_of_either_system(resume):
    # The two systems give the same answers on 7G, 7H, 8G and 8H.
    steps = ("right", "ok", "down", "ok", "power", *UNDO, "down", "ok", "ok")
    records = (BOTH, f"game probes; {OTHER_SYSTEM}; {OTHER_SYSTEM}")
    one, other = (film(resume(record), *steps) for record in records)
    assert one == other
    assert any(frame.shows("8-G EMPTY") for frame in one)


@pytest.mark.parametrize("steps", [("ok", "ok", *UNDO), ("ok", "power"), ("ok", "back", "back")])
def test_a_half_placed_system_is_covered_after_undo_power_on_and_pause(resume, steps):
    one, other = (film(resume("game probes;" + star), *steps) for star in (STAR, OTHER_STAR))
    assert one[0] == other[0] == one[-1] == other[-1]
    assert one[0].shows("Owl, look away!")
    assert one != other


def test_the_box_is_handed_over_after_the_last_body_and_not_between_bodies(resume):
    user = resume("game probes;" + ROCKIES)
    user.press("ok", 6)
    user.expect("Hand the box to", "I am Owl")


@pytest.mark.parametrize("record", ["game probes;" + SYSTEM, BOTH])
def test_undo_does_not_enter_a_finished_system(resume, record):
    user = resume(record)
    user.back()
    user.expect("Continue")
    user.choose("Undo")
    user.expect("Nobody has made a choice")


def test_each_press_gives_another_system_and_the_one_shown_is_kept(resume):
    user = resume("game probes", levels=("", "easy"))
    seen = set()
    for _ in range(8):
        user.press("ok")
        seen.add(user.screen())
    assert len(seen) == 8
    shown = user.screen()
    user.press("next")
    user.press("ok")
    system = user.saved("probes").game.systems[0]
    for row in range(12):
        for column in range(12):
            assert shown.lit(4 + 5 * column, 3 + 5 * row) == bool(system[row << 4 | column] & 15)


@on_both_layouts
def test_an_illegal_spot_says_why_and_is_refused(resume, board):
    user = resume("game probes;" + ROCKIES, board, levels=("", "easy"))
    user.press("ok", board == THREE)
    for _ in user.until_shown("not beside"):
        user.press("next")
    user.press("ok")
    assert user.saved("probes").count == 6


@on_both_layouts
def test_the_cursor_starts_by_the_last_probe_and_skips_what_is_used(resume, board):
    user = resume(BOTH + "; probe 7K; probe 1A; probe 7J; probe 1B; probe 7H; probe 1C", board)
    user.expect("Row 7" if board == THREE else "Probe 7-I", "1-C DETECTION")
    aim(user, 0, 1)
    assert cell_name(user.saved("probes").game.latest[0]) == "7L"


def test_back_returns_from_the_column_to_the_row(resume):
    user = resume(BOTH, THREE)
    user.press("ok")
    user.back()
    assert offers(user, "Row 7")


def test_the_last_cell_of_a_chart_is_probed_for_the_player(resume):
    names = [cell_name(row << 4 | column) for row in range(12) for column in range(12)]
    probes = "".join(f"; probe {name}" * 2 for name in names if name != "5I")
    user = resume(BOTH + probes)
    user.expect("Moon", "Discovery!")
    assert user.saved("probes").game.winners() == [0]


def test_two_bots_play_by_themselves_and_can_be_paused(resume):
    user = resume("game probes", levels=("easy", "strong"))
    user.press("ok", 2)
    user.expect("Game over")
    user.press("ok", 2)
    rematch = film(user, "ok", "left", "left", "back")
    assert rematch[-1].shows("Undo")


@pytest.mark.parametrize("cut", [4, 14, -2])
def test_the_widest_names_fit_on_the_device(resume, cut):
    lines = (RECORDS / "probes.txt").read_text().splitlines()
    user = resume("\n".join(lines[:cut]), THREE, names=WIDEST)
    user.press("ok", 3)
    assert any(user.shows(name[:3]) for name in WIDEST)


def test_the_widest_names_fit_at_the_table(resume):
    user = resume("game probes; mode table" + "; answer finding" * 130, THREE, names=WIDEST)
    user.press("prev")
    user.press("ok")
    user.expect("w. places a white peg", "65", "of 67")


@pytest.mark.parametrize(
    ("keys", "peg"), [(["prev", "ok"], "white"), (["next", "ok"], "blue"), (["ok"], "red")]
)
def test_an_answer_takes_two_presses_at_most_and_names_the_peg(resume, keys, peg):
    user = resume("game probes; mode table; answer empty; answer empty", THREE)
    for key in keys:
        user.press(key)
    user.expect(f"Fox places a {peg} peg", "Owl")


def test_the_count_that_is_kept_up_looks_like_the_one_drawn_afresh(resume):
    user = resume("game probes; mode table" + "; answer finding" * 17)
    for keys in ("ok", "prev ok", "next ok", "ok"):
        for key in keys.split():
            user.press(key)
        kept = user.screen()
        user.pause("Continue")
        assert user.screen() == kept


def test_an_earlier_answer_can_be_corrected(resume):
    user = resume(CHARTED + "; probe 5E detection; probe 1A empty")
    user.pause("Correct an answer", "\x10")
    user.expect("5-E", "Detection")
    user.press("ok", 2)
    assert user.record("probes").endswith("probe 1A empty\ncorrect 5E 1 finding\n")


def test_an_answer_that_leaves_no_room_is_questioned(resume):
    user = resume(f"{CHARTED}; {misses(33)}")
    for key in ("ok", "prev"):
        user.press(key)
    user.expect("An answer is wrong")
    assert user.saved("probes").count == 66


def test_a_blank_panel_wakes_to_the_hand_over_screen(resume):
    user = resume("game probes")
    user.press("ok", 2)
    user.expect("Keep this")
    leave_alone(user, 301_000)
    assert not any(frame.shows("Keep this") for frame in film(user, "next"))
    user.expect("Hand the box to")


def test_the_answer_to_a_probe_stays_through_the_bots_turn(resume):
    user = resume(BOTH + "; probe 1A; probe 1A", levels=("", "beginner"))
    user.press("ok")
    cell = cell_label(user.saved("probes").game.latest[0])
    user.wait(5000)
    user.expect(cell + " empty", "Bot 2")
    assert user.saved("probes").count == 26


@on_both_layouts
def test_a_players_own_system_is_shown_only_after_the_hand_over(resume, board):
    shown = []
    for theirs in (SYSTEM, OTHER_SYSTEM):
        user = resume(f"game probes; {SYSTEM}; {theirs}; probe 7G; probe 3C", board)
        user.pause("See your system", "\x10")
        user.expect("Owl, look away!")
        user.press("ok")
        user.expect("1 found")
        shown.append(user.screen())
    assert shown[0] == shown[1]
    # 3C has been found, so its middle is dark. 3D has not.
    assert (shown[0].lit(14, 14), shown[0].lit(19, 14)) == (False, True)
    leave_alone(user, 301_000)
    assert not any(frame.shows("1 found") for frame in film(user, "next"))


def test_both_systems_are_shown_at_the_end(resume):
    user = resume(f"game probes; {SYSTEM}; {OTHER_SYSTEM}; probe 3I")
    user.pause("End the game", "End it")
    for name, found, has_star_at_3c in (("Fox", 0, True), ("Owl", 1, False)):
        user.expect(name, "hid this", f"{found} found")
        assert user.screen().lit(13, 13) == has_star_at_3c
        user.press("ok")
    user.expect("Game over")


@on_both_layouts
def test_a_hint_puts_the_cursor_beside_an_open_finding(resume, board):
    user = resume(BOTH + "; probe 3C; probe 1A; probe 3D; probe 1B; probe 12F; probe 1G", board)
    user.pause("Hint")
    user.expect("partly found body")
    user.press("ok", 3 if board == THREE else 2)
    cell = user.saved("probes").game.latest[0]
    assert cell_name(cell) in ("2C", "2D", "3B", "3E", "4C", "4D")


@pytest.mark.parametrize("header", ["game probes; mode table", CHARTED])
def test_a_short_game_at_the_table_goes_on_after_shared_moves(resume, header):
    user = resume(header + "; rule short on; adjust 1 -12; adjust 2 29; skip")
    user.press("ok")
    for _ in user.until_shown("Game over"):
        user.press("ok")
    assert user.saved("probes").game.scores == [-12, 30]


@pytest.mark.parametrize(
    ("record", "undo"),
    [
        (BOTH + "; probe 3C; probe 1A; probe 3D", "Undo anyway"),
        ("game probes; mode table; answer finding; answer empty; answer finding", ""),
        (CHARTED + "; probe 5E finding; probe 1A empty; correct 5E 1 empty", ""),
    ],
    ids=["box", "table", "coordinates"],
)
def test_an_undo_outlasts_a_power_cut(resume, record, undo):
    user = resume(record)
    user.pause("Undo")
    user.choose(undo) if undo else user.press("ok")
    before = user.screen()
    user.power_cut()
    assert user.screen() == before
    assert user.saved("probes").game.scores == [1, 0]


def test_the_first_turn_at_the_table_says_what_to_do(resume):
    user = resume("game probes; mode table")
    user.expect("Lay out the game")
    user.press("ok", 3)
    user.expect("Fox", "probes", "Call a cell")


@pytest.mark.parametrize(
    ("record", "keys"),
    [
        ("game probes; mode table; answer empty", "next next ok"),
        (CHARTED + "; probe 1A empty", "ok up"),
    ],
)
def test_a_discovery_is_one_entry_and_can_be_corrected(resume, record, keys):
    user = resume(record)
    for key in keys.split():
        user.press(key)
    user.choose("Rocky planet")
    assert user.record("probes").endswith(" finding\ndiscovered 2 rocky 1\n")
    user.pause("Correct discoveries", "\x11", "Rocky planet", "0")
    assert user.saved("probes").game.missing(1) == [1, 2, 3, 5]
    for _ in range(2):
        user.pause("Undo")
    user.expect("Owl takes out the red peg")
    assert user.saved("probes").count == 1


def test_with_coordinates_the_cursor_waits_beside_a_finding_and_an_arrow_answers(resume):
    user = resume(CHARTED + "; probe 5E finding; probe 1A empty; probe 5F empty; probe 1B empty")
    user.expect("4-E")
    user.press("ok")
    user.press("next")
    assert user.record("probes").endswith("probe 4E detection\n")
