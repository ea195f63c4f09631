"""The rules of both modes, and the bot."""

import copy
import statistics

import pytest

from host_sim.records import selfplay
from host_sim.records.modes import Ruleset
from starkeeper.chance import Stream
from starkeeper.games.probes.hints import advise
from starkeeper.games.probes.rules import PROBE, Rules
from starkeeper.games.probes.search import DETECTION, DISCOVERED, EMPTY, FINDING, grid
from starkeeper.games.probes.system import cells
from tests.support.games import Example, share

MODE = Ruleset("probes")

# The star's findings are rows 2 to 6: columns B to E on 2 and 6, and A to F between.
STAR = "place star 1A tall"
GIANTS = STAR + "; place giant 9A; place giant 9I"
ROCKIES = GIANTS + "; place rocky 3G; place rocky 5G; place rocky 1G"
SYSTEM = ROCKIES + "".join(f"; place moon {cell}" for cell in ("1I", "2I", "3I", "4I", "5I"))
OTHER_SYSTEM = (
    "place star 1G tall; place giant 9A; place giant 9I; place rocky 3E; place rocky 5E;"
    "place rocky 1E; place moon 1D; place moon 2D; place moon 3D; place moon 4D; place moon 5D"
)
BOTH = f"game probes; {SYSTEM}; {SYSTEM}"
CHARTED = "game probes; mode table; rule coordinates on; rule size 10"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "place star 6G tall", None),
        ("", "place star 7G tall", "off the grid"),
        ("", "place star 6H tall", "off the grid"),
        ("", "place star 7F wide", None),
        ("", "place star 7G wide", "off the grid"),
        ("rule size 16", "place star 10K tall", None),
        ("rule size 16", "place star 10L tall", "off the grid"),
        ("", "place giant 1A", "next move is a star"),
        ("", "probe 1A", "next move is a star"),
        (STAR, "place giant 3I", None),  # 3 from the star
        (STAR, "place giant 3H", "too close"),  # 2
        (STAR, "place giant 9B", None),  # 3, down a column
        (STAR, "place giant 8B", "too close"),
        (STAR, "place giant 7G", None),  # no shared row or column, however near
        (STAR, "place giant 6F", "on top of"),  # detection on detection
        (STAR + "; place giant 9A", "place giant 9E", None),  # touching
        (STAR + "; place giant 9A", "place giant 9D", "on top of"),
        (GIANTS, "place rocky 3I", None),  # 3 from the star
        (GIANTS, "place rocky 3J", "too far"),  # 4
        (GIANTS, "place rocky 7G", "too far"),  # no shared row or column
        (GIANTS, "place rocky 7E", None),  # on the free corner of the star's box
        (GIANTS, "place rocky 7D", "on top of"),  # on a detection
        (GIANTS + "; place rocky 3G", "place rocky 3I", None),  # what lies between is no matter
        (ROCKIES, "place moon 3I", None),
        (ROCKIES, "place moon 3J", "not beside"),
        (ROCKIES, "place moon 7I", "not beside"),  # diagonal
        (ROCKIES, "place moon 8B", None),  # beside a giant
        (ROCKIES, "place moon 8A", "not beside"),  # beside its detection only
        (ROCKIES, "place moon 1B", "not beside"),  # the star is no planet
        (ROCKIES, "place moon 10L", "on top of"),
        (ROCKIES + "; place moon 3I", "place moon 3J", "not beside"),  # nor is a moon
    ],
)
def test_each_placement_rule_at_its_boundary(before, move, reason):
    example = Example("game probes;" + before)
    assert (move in example.legal()) == (reason is None)
    example.refuses(move, reason) if reason else example.play(move)


def test_distances_do_not_wrap_round_the_edge_of_the_largest_grid():
    example = Example("game probes; rule size 16; place star 1K tall")
    example.play("place giant 3A; place giant 13A").refuses("place rocky 1P", "off the grid")
    example = Example("game probes; rule size 16; place star 1K tall; place giant 9A")
    example.play("place giant 13A").refuses("place rocky 4A", "too far")


def test_the_wide_star_is_the_tall_one_turned():
    tall, wide = (cells(MODE.notation.read("place star 1A " + way)) for way in ("tall", "wide"))
    assert len(tall) == 26
    assert sorted(wide) == sorted(cell >> 4 | (cell & 15) << 4 for cell in tall)


def test_answers_alternate_and_only_the_last_finding_discovers():
    example = Example(BOTH).play("probe 1A; probe 1C; probe 3G; probe 1I")
    first, second = example.game.charts
    assert (first[0], second[2], first[0x26], second[8]) == (EMPTY, DETECTION, FINDING, DISCOVERED)
    example.refuses("probe 3G", "already")
    example.refuses("probe 13A", "off the grid")
    example.refuses("place moon 6I", "next move is a probe")
    game = example.play("probe 3H; probe 1A; probe 4G; probe 1B").game
    assert game.found[0] == []
    example.play("probe 4H")
    assert [MODE.notation.spell(body) for body in game.found[0]] == ["place rocky 3G"]
    assert (first[0x26], game.scores, game.turn) == (DISCOVERED, [4, 1], 1)


@pytest.mark.parametrize(("short", "goal"), [("off", 67), ("on", 30)])
def test_the_first_to_the_goal_wins_at_once_and_alone(short, goal):
    game = Example(f"game probes; rule short {short}; {SYSTEM}; {SYSTEM}").game
    for cell in [cell for body in game.bodies[0] for cell in cells(body) for _ in "12"]:
        if not game.over:
            game.apply(PROBE | cell << 5)
    assert (game.over, game.scores, game.winners()) == (True, [goal, goal - 1], [0])


def test_at_the_table_an_adjustment_can_reach_the_goal():
    example = Example("game probes; mode table; rule short on; adjust 2 29; skip")
    assert example.game.turn == 1 and not example.game.over
    assert copy.deepcopy(example).play("answer finding").game.winners() == [1]
    assert example.play("adjust 1 31").game.winners() == [0]


def test_at_the_table_only_findings_count_and_the_grid_size_sets_no_limit():
    example = Example("game probes; mode table; rule size 10")
    assert example.legal() == ["answer detection", "answer empty", "answer finding"]
    example.refuses("probe 1A empty", "coordinates off")
    example.play(";".join(["answer empty; answer detection"] * 120))
    example.play(";".join(["answer empty; answer finding"] * 67))
    assert (example.game.scores, example.game.winners()) == ([0, 67], [1])


def test_with_coordinates_a_probe_is_made_once_and_corrected_without_a_turn():
    example = Example(CHARTED).play("probe 8G finding; probe 8G empty")
    example.refuses("probe G8 empty", "already")
    example.refuses("probe 11A empty", "off the grid")
    example.refuses("answer empty", "coordinates on")
    example.refuses("correct 1A 1 empty", "no answer yet")
    example.refuses("correct 8G 2 empty", "that answer already")
    game = example.play("correct 8G 1 detection; correct 8G 2 finding").game
    assert (game.scores, game.turn, game.charts[0][0x76]) == ([0, 1], 0, DETECTION)


def misses(count):
    return ";".join(
        f"probe {at // 10 + 1}{chr(65 + at % 10)} empty" for at in range(count) for _ in "12"
    )


def test_a_chart_keeps_room_for_67_findings():
    example = Example(f"{CHARTED}; {misses(33)}")
    example.refuses("probe 10J detection", "no room")
    example.play("correct 1A 1 detection; correct 1A 1 finding; probe 10J detection")
    example.refuses("correct 1A 1 empty", "no room")


def hide(seed):
    game, stream = Rules(2, {"size": 12}), Stream(str(seed), "", 0)
    while game.kind() != PROBE:
        game.apply(selfplay.think(MODE, game, "easy", stream))
    return game


def test_random_systems_are_varied():
    systems = [bodies for seed in range(200) for bodies in hide(seed).bodies]
    assert len({tuple(bodies) for bodies in systems}) == 400
    assert len({bodies[0] for bodies in systems}) >= 80  # of the star's 84 spots
    covered = [{cell for body in bodies for cell in cells(body)} for bodies in systems]
    shares = [sum(cell in system for system in covered) / 400 for cell in grid(12)]
    assert min(shares) > 0 and max(shares) < 0.8


def test_a_view_holds_nothing_of_the_other_system():
    # The two systems give the same answers to these probes.
    probes = "probe 7G; probe 1A; probe 8H; probe 3G"
    one, other = (
        Example(f"game probes; {SYSTEM}; {theirs}; {probes}").game
        for theirs in (SYSTEM, OTHER_SYSTEM)
    )
    assert vars(one.view(0)) == vars(other.view(0))
    assert vars(one.view(1)) != vars(other.view(1))


@pytest.mark.parametrize(
    ("probes", "cell", "reason"),
    [
        ("", "7G", "A body fits best there"),
        ("3G", "3H", "It is next to a partly found body"),
        ("1I", "2I", "A body fits best there"),  # a moon is discovered at once
        ("1C", "2C", "It is next to a detection"),
    ],
)
def test_reasons(probes, cell, reason):
    example = Example(BOTH + "".join(f"; probe {each}" * 2 for each in probes.split()))
    left = f"{67 - example.game.scores[0]} in {144 - len(probes.split())}"
    assert advise(example.game.view(0), MODE.notation.read("probe " + cell)) == (
        f"Probe {cell[0]}-{cell[1]}. {reason}. Of all the dots, {left} hide a finding."
    )


def test_the_strong_bot_looks_for_moons_beside_planets_as_it_says():
    game = hide(1)
    for cell in [cell for body in game.bodies[1][:6] for cell in cells(body)]:
        game.turn = 0
        game.apply(PROBE | cell << 5)
    game.turn = 0
    move = selfplay.think(MODE, game, "strong", Stream("", "", 0))
    assert "Moons lie beside planets" in advise(game.view(0), move)
    planets = {cell for body in game.bodies[1][1:6] for cell in cells(body)}
    assert planets & {(move >> 5) + step for step in (-16, -1, 1, 16)}


@pytest.mark.soak
@pytest.mark.parametrize(
    ("level", "low", "high"), [("beginner", 130, 144), ("easy", 105, 125), ("strong", 67, 92)]
)
def test_probes_that_the_bot_needs(size, level, low, high):
    counts = []
    for seed in range(size(10, 300)):
        game, stream = hide(seed), Stream(str(seed), "bot", 0)
        while not game.over:
            game.turn = 0
            game.apply(selfplay.think(MODE, game, level, stream))
        counts.append(game.count - 22)
    print(level, statistics.mean(counts), min(counts), max(counts))
    assert low <= statistics.mean(counts) <= high


@pytest.mark.soak_only
@pytest.mark.parametrize("short", ["off", "on"])
@pytest.mark.parametrize(("better", "worse"), [("easy", "beginner"), ("strong", "easy")])
def test_the_levels_are_in_order_of_strength(better, worse, short):
    games = 600 if worse == "beginner" else 100  # those two are close
    assert share(MODE, ["bot:" + better, "bot:" + worse], games, {"short": short}) > 0.55


def test_discoveries_at_the_table_are_counted_and_take_no_turn():
    example = Example("game probes; mode table; answer finding; discovered 1 moon 1")
    game = example.game
    assert (game.missing(0), game.missing(1), game.turn) == ([1, 2, 3, 4], [1, 2, 3, 5], 1)
    assert example.play("discovered 1 moon 0").game.missing(0) == [1, 2, 3, 5]
    example.refuses("discovered 1 star 2", "star, giant, rocky or moon")
    example.refuses("discovered 3 star 1", "no such body")
