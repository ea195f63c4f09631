"""Teams, corrections after the end, turns and dice, and each kind of pad, by worked examples."""

from itertools import product

import pytest

from host_sim.errors import Failure
from host_sim.records.reading import referee
from starkeeper.game import AVERAGE, NO_MEASURE
from starkeeper.tools.scorepad.kinds import darts
from starkeeper.tools.scorepad.kinds.darts_finish import finish
from starkeeper.tools.scorepad.renewal import for_new_game, with_newer_rules
from tests.support.games import Example

PAD = "game scorepad;"
HEARTS = PAD + "rule entry rounds; rule ends on; rule wins lowest; players 3;"
SPADES = PAD + "players 4; rule bids spades; rule teams 1, 2, 1, 2;"
LIFE = PAD + "rule start 40; rule target 0; rule knockout on;"
DARTS = PAD + "rule entry rounds; rule exact on; rule target 0; rule darts on;"
DOUBLE_OUT = DARTS + "rule out double; players 1;"


def hand(bids, tricks):
    said = (("bid", bids), ("took", tricks))
    return "".join(f"{w} {seat} {n};" for w, ns in said for seat, n in enumerate(ns, 1))


def test_points_go_to_the_side_which_wins_whole():
    pad = Example(PAD + "players 4; rule teams 1, 2, 1, 2; score 1 5; score 3 2; adjust 4 6")
    assert pad.game.scores == [7, 6, 7, 6]
    assert pad.play("leave 3; end").game.winners() == [0, 2]
    assert [pad.game.rank(seat) for seat in range(4)] == [1, 2, 1, 2]
    assert pad.play("winners 2").game.winners() == [1, 3]


def test_the_last_side_left_wins():
    teams = "players 4; rule teams 1, 1, 2, 2;"
    assert Example(LIFE + teams + "score 3 -39; score 4 -1").game.winners() == [0, 1]
    pad = Example(PAD + teams + "leave 1; leave 3")
    assert not pad.game.over and pad.play("leave 4").game.winners() == [0, 1]


def test_one_side_wins_or_loses_together():
    together = "players 3; rule teams 1, 1, 1;"
    assert Example(PAD + together + "rule ends on; score 2 100").game.winners() == [0, 1, 2]
    lost = Example(LIFE + together + "score 1 -20; leave 2; score 3 -20").game
    assert lost.over and lost.is_cooperative() and lost.winners() == []
    assert Example(PAD + together + "winners 3").game.winners() == [0, 1, 2]


def test_two_swapped_cells_can_both_be_corrected():
    pad = Example(HEARTS + "score 1 88; score 2 0; score 3 10; score 1 0; score 2 20; score 3 6")
    assert pad.play("correct 4; score 1 20").game.winners() == [2]
    assert pad.play("correct 5; score 2 -20").game.winners() == [1]
    pad.refuses("score 1 5", "the game is over")
    pad.refuses("correct 7", "no such entry")
    game = pad.play("adjust 1 -9").game
    assert (game.over, game.turn, game.round) == (False, 0, 3)


@pytest.mark.parametrize(
    ("record", "correction", "turn"),
    [
        (LIFE + "score 2 -40", "adjust 2 1", 0),
        (
            LIFE + "rule counters P; rule lethal P 3; counter 1; score 2 3",
            "counter 1; score 2 -1",
            0,
        ),
        (DARTS + "rule start 40; score 1 -40", "correct 1; score 1 20", 1),
        (PAD + "rule rows A; rule ends on; row 1; score 1 100", "row 1; score 1 -1", 1),
        (SPADES + "rule ends on;" + hand([5, 1, 5, 1], [5, 1, 5, 2]), "correct 1; bid 1 4", 1),
    ],
)
def test_a_correction_takes_back_the_end(record, correction, turn):
    pad = Example(record)
    assert pad.game.over
    assert (pad.play(correction).game.over, pad.game.turn) == (False, turn)


def test_the_tables_own_end_stands():
    Example(PAD + "score 1 5; end").refuses("adjust 1 1", "the game is over")
    game = Example(PAD + "rule ends on; score 1 100; winners 2; adjust 1 -50; adjust 1 1").game
    assert (game.over, game.winners(), game.scores) == (True, [1], [51, 0])


def test_rounds_have_a_number_and_a_usual_sum():
    pad = Example(HEARTS + "rule rounds 2; rule sum 26; score 1 3")
    assert pad.game.remainder() is None
    assert pad.play("score 2 13; correct 1; score 1 1").game.remainder() == 9
    assert pad.play("score 3 50; score 1 1; correct 1; score 1 1; score 2 1").game.remainder() == 24
    assert pad.play("score 3 0").game.winners() == [0]


def test_with_dice_noting_points_is_apart_from_ending_a_turn():
    pad = Example(PAD + "rule roll 2d6; rule rounds 1; roll 7; score 1 2; score 2 1")
    assert (pad.game.turn, pad.game.rolled, pad.game.has_rolled()) == (0, 7, True)
    pad.refuses("roll 13", "from 2 to 12")
    assert (pad.play("next").game.turn, pad.game.has_rolled()) == (1, False)
    assert pad.play("roll 2; next").game.winners() == [0]
    for line in ("next", "roll 7", "bid 1 1"):
        Example(PAD + "rule timer 60s").refuses(line, "no such move")


@pytest.mark.parametrize(
    ("dice", "possible", "impossible"),
    [
        ("d66", (11, 16, 21, 66), (17, 20)),
        ("4d6ro1dl1*5", (15, 20, 90), (16, 89)),
        ("10-d6r3*2", (-2, 2, 6, 8), (4, 5)),
        ("d6!", (5, 7, 13, 126), (6, 12)),
        ("2d4>=3*10+1", (1, 11, 21), (2, 20)),
    ],
)
def test_a_record_takes_only_a_total_that_the_dice_can_roll(dice, possible, impossible):
    header = f"game scorepad\nrule roll {dice}\n"
    for total in possible:
        assert referee(f"{header}roll {total}")[1].rolled == total
    for total in impossible:
        with pytest.raises(Failure, match=f"cannot roll {total}"):
            referee(f"{header}roll {total}")


def test_a_late_player_joins_on_the_starting_score():
    pad = Example(LIFE + "players 3; rule late 1; score 1 -3")
    pad.refuses("score 3 -1", "no such player")
    assert not pad.play("join; score 2 -40").game.over
    pad.refuses("join", "rule late")
    assert pad.play("score 3 -40").game.winners() == [0]
    assert Example(LIFE + "players 3; rule late 1; score 1 -40").game.winners() == [1]


def test_exact_bids():
    assert Example(PAD + "rule bids exact;" + hand([2, 0], [2, 3])).game.scores == [12, 0]
    own = "rule bids exact; rule hit 20; rule trick 10; rule miss -10; rule rounds 2;"
    game = Example(PAD + own + hand([0, 4], [0, 1]) + hand([1, 2], [3, 2])).game
    assert (game.scores, game.winners()) == ([0, 10], [1])


@pytest.mark.parametrize(
    ("bids", "tricks", "scores", "bags"),
    [
        ([3, 4, 2, 3], [4, 4, 2, 3], [51, 70], [1, 0]),
        ([3, 4, 3, 4], [5, 4, 1, 3], [60, -80], [0, 0]),
        ([0, 4, 4, 4], [0, 4, 5, 4], [141, 80], [1, 0]),
        ([0, 4, 4, 4], [2, 4, 3, 4], [-138, 80], [2, 0]),
        ([0, 0, 0, 9], [0, 0, 1, 12], [1, 193], [1, 3]),
        ([1, 1, 1, 0], [6, 1, 6, 0], [-70, 110], [0, 0]),
    ],
)
def test_a_hand_of_spades(bids, tricks, scores, bags):
    game = Example(SPADES + hand(bids, tricks)).game
    assert (game.scores, [game.bags(0), game.bags(1)]) == (scores * 2, bags)


def test_bags_carry_on_and_a_corrected_hand_is_as_if_it_had_been_right():
    later = hand([1, 3, 1, 3], [4, 3, 3, 3]) * 2
    right = Example(SPADES + hand([2, 3, 2, 3], [4, 3, 3, 3]) + later).game
    assert (right.scores[0], right.bags(0)) == (43 + 25 + 25 - 100, 3)
    mended = Example(SPADES + hand([0, 3, 2, 3], [4, 3, 0, 3]) + later)
    mended.play("correct 1; bid 1 2; correct 1; took 3 3")
    assert (mended.game.scores, mended.game.all_bags) == (right.scores, right.all_bags)


def test_bids_come_in_any_order_and_the_dealer_moves_on():
    pad = Example(PAD + "players 3; rule bids exact; bid 2 1")
    assert (pad.game.dealer, pad.game.turn) == (2, 2)
    pad.refuses("bid 2 0", "has bid")
    pad.refuses("took 2 1", "bids come first")
    pad.refuses("score 1 5", "'bid' and 'took'")
    pad.play("bid 1 0; bid 3 0; took 3 0; took 2 1").refuses("bid 1 0", "tricks come next")
    assert pad.game.scores == [0, 0, 0]
    game = pad.play("leave 1").game
    assert (game.scores, game.dealer, game.turn, game.round) == ([0, 11, 10], 1, 2, 2)


def test_a_lethal_counter_and_one_opponents_damage_put_a_seat_out():
    rules = "players 4; rule counters Energy, Bad luck; rule lethal bad luck 10; rule damage 21;"
    pad = Example(LIFE + rules + "counter 1; score 1 50; counter 2; score 1 10")
    pad.play("from 3; score 2 -20; from 4; score 2 -5; score 2 -1")
    assert (pad.game.out, pad.game.scores) == ([0], [40, 14, 40, 40])
    assert pad.play("from 3; score 2 -1").game.out == [0, 1]
    assert pad.play("correct 1; score 2 1").game.out == [0]
    game = pad.play("from 3; score 2 -1; score 3 -39; from 3; score 4 -21").game
    assert (game.winners(), game.measure()) == ([2], NO_MEASURE)
    Example(LIFE).refuses("from 1", "rule damage")


DART_SCORES = {0, 25, 50} | {face * times for face in range(1, 21) for times in (1, 2, 3)}
DOUBLES = {50} | set(range(2, 41, 2))


def test_the_limits_of_darts_are_those_of_the_board():
    totals = set(map(sum, product(DART_SCORES, repeat=3)))
    outs = set(map(sum, product(DART_SCORES, DART_SCORES, DOUBLES)))
    assert {points for points in range(-5, 400) if darts.is_total(points)} == totals
    assert {score for score in range(1, 400) if darts.has_double_out(score)} == outs


@pytest.mark.parametrize("double_out", [False, True])
def test_every_score_that_can_be_finished_has_a_way_with_the_fewest_darts(double_out):
    def worth(dart):
        return 50 if dart == "Bull" else int(dart.lstrip("DT")) * {"D": 2, "T": 3}.get(dart[0], 1)

    lasts = DOUBLES if double_out else DART_SCORES - {0}
    within = [set(map(sum, product(lasts, *[DART_SCORES] * more))) for more in range(3)]
    for score in range(1, 182):
        way = finish(score, double_out)
        assert len(way) == next((n + 1 for n in range(3) if score in within[n]), 0)
        assert not way or sum(map(worth, way)) == score
        assert not (way and double_out) or way[-1][0] in "DB"
    assert finish(170, double_out) == ["T20", "T20", "Bull"]


def test_darts_refuse_what_cannot_be_thrown_and_bust_on_what_cannot_be_finished():
    pad = Example(DOUBLE_OUT + "rule start 501; score 1 -180; score 1 -180; score 1 -137")
    for line in ("score 1 -400", "score 1 5", "score 1 -179"):
        pad.refuses(line, "three darts")
    assert pad.play("score 1 -3").game.scores == [4]
    pad.play("correct 1").refuses("score 1 1", "three darts")
    game = pad.play("score 1 0; score 1 -4").game
    assert (game.winners(), game.result(0), game.measure()) == ([0], 100.2, AVERAGE)
    for start in (159, 168, 171, 180):
        assert Example(DOUBLE_OUT + f"rule start {start}; score 1 -{start}").game.scores == [start]
        assert Example(DARTS + f"rule start {start}; score 1 -{start}").game.over


def test_legs_start_again_with_the_next_player():
    pad = Example(DARTS + "rule start 40; rule legs 2; score 1 -40")
    assert (pad.game.scores, pad.game.turn, pad.game.legs(0)) == ([40, 40], 1, 1)
    pad.refuses("correct 1", "leg is over")
    assert pad.play("score 2 -40; score 1 -10; score 2 -39").game.rank(1) == 1
    assert pad.play("score 1 -30").game.winners() == [0]


def test_a_legs_rounds_begin_with_its_first_thrower():
    pad = Example(DARTS + "players 3; rule start 40; rule legs 2; score 1 -40")
    moves = ("score 2 -1", "score 3 -1", "score 1 -1", "score 2 -1", "skip", "leave 1")
    assert [pad.play(move).game.round for move in moves] == [1, 1, 2, 2, 2, 3]


def test_a_sheet_does_its_sums():
    rows = "rule rows A, B, C, D; rule worth 3, -2, 1/3, -1 1 4; rule bonus 1-2 5 10, 4 4 1;"
    pad = Example(PAD + rows + "row 1; score 1 3; row 3; score 1 8; row 4; score 2 0")
    assert pad.game.scores == [9 + 10 + 2, -1]
    assert pad.play("row 2; score 1 3; row 4; score 2 7").game.scores == [9 - 6 + 2, 4 + 1]
    pad.play("row 4").refuses("score 2 -8", "counts from 0")


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("teams 1, 2, 1", "each of the 2 seats"),
        ("teams 1, x", "teams are numbers"),
        ("rounds 3", "rounds needs entry in rounds"),
        ("sum 26", "sum needs entry in rounds"),
        ("hit 5", "cannot use hit"),
        ("bids spades; rule miss 5", "miss needs exact bids"),
        ("bids exact; rule rows A", "cannot use rows"),
        ("lethal Poison 10", "counter's name"),
        ("darts on", "need a start"),
        ("roll 2x6", "roll: "),
        ("roll 40d1000*9", "65535"),
        ("roll 9d6; rule hold on", "up to 8 dice"),
        ("hold on", "hold needs dice"),
        ("rows A, B; rule worth 3", "each of the 2 rows"),
        ("rows A; rule worth 1/0", "worth needs"),
        ("rows A; rule bonus 1-2 5 5", "bonus is"),
        ("late 2", "leave a player"),
    ],
)
def test_a_rule_that_cannot_do_what_it_says_is_refused(rules, reason):
    with pytest.raises(Failure, match=reason):
        Example(PAD + "rule " + rules)


def test_records_keep_the_idle_rules_of_earlier_releases():
    idle = "rule target 5; rule clock chess; rule increment 3; rule rows A; rule entry rounds;"
    assert not Example(PAD + idle + "row 1; score 2 9").game.over
    old_darts = PAD + "rule start 501; rule target 0; rule exact on; score 1 -500; score 2 5"
    assert Example(old_darts).game.scores == [1, 506]


def test_a_new_game_gets_what_its_pad_has_gained():
    old = {"entry": "rounds", "start": 701, "ends": "on", "target": 0, "exact": "on"}
    assert with_newer_rules("scorepad-darts501", old) == old | {"darts": "on", "out": "double"}
    for unlike in (
        old | {"exact": "off"},
        old | {"halves": "on"},
        old | {"darts": "off", "out": "any"},
    ):
        assert with_newer_rules("scorepad-darts501", unlike) == unlike
    assert for_new_game({"timer": "60s"})["entry"] == "turns"
    assert "entry" not in for_new_game({"timer": "60s", "dice": "box"})


def test_a_counter_alone_decides_a_game():
    pad = Example(LIFE + "rule counters Poison; rule lethal Poison 10; counter 1; score 1 10")
    assert pad.game.winners() == [1] and pad.game.leaves_result()


@pytest.mark.parametrize(("start", "entered", "left"), [(170, 1, 0), (180, 140, 40)])
def test_a_corrected_visit_finishes_from_the_score_before_it(start, entered, left):
    pad = Example(DOUBLE_OUT + f"rule start {start}; score 1 {-entered}")
    assert pad.play(f"correct 1; score 1 {entered - start}").game.scores == [left]
