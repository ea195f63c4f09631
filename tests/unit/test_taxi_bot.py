"""StarTaxi's bot, and the reasons that it gives for a hint."""

import copy
import random
import re

import pytest

from host_sim.records import selfplay
from host_sim.records.modes import Ruleset
from starkeeper.chance import Stream
from starkeeper.games.taxi import bot
from starkeeper.games.taxi.hints import advise
from starkeeper.games.taxi.notation import NOTATION
from starkeeper.games.taxi.rules import CELLS, worth
from starkeeper.games.taxi.turns import FLIP, GO, METEORITE
from tests.support.games import share
from tests.support.taxi import cell, taxi


def plays(example):
    """The bot's moves, up to the end of its turn."""
    game, lines = example.game, []
    while game.turn == 0 and not game.chances():
        lines.append(
            NOTATION.spell(selfplay.think(example.mode, game.view(0), "strong", Stream("", "", 0)))
        )
        example.play(lines[-1])
    return "; ".join(lines)


def knowing(example, names):
    example.game.seen.extend(cell(name) for name in names.split())
    return example


def test_the_bot_fetches_a_known_couple_through_hyperspace():
    example = knowing(taxi(holes="1B 1C 1D 1E"), "1A 1F").play("roll 4")
    assert plays(example).startswith("go 1F; stop")
    assert example.game.scores == [5, 0]


@pytest.mark.parametrize(
    ("header", "held", "before", "start"),
    [
        ("", ["starshine"], "roll 3", "use starshine"),
        ("", ["whitehole"], "roll 2", "use whitehole 1F"),
        ("", ["meteorite"], "roll 2", "use meteorite row; take 1E 1F"),
        ("", ["eclipse"], "roll 5", "use eclipse 2"),
        ("rule advanced on", [], "burn 1; stop; flip 1A; catch; roll 2", "burn 2"),
    ],
)
def test_the_bot_uses_its_specials_and_its_tank(header, held, before, start):
    example = knowing(taxi(header, held=held), "1A 1F").play(before)
    assert plays(example).startswith(start)
    assert example.game.scores[0] >= 5


@pytest.mark.parametrize(
    ("header", "held", "known", "before", "reasons"),
    [
        (
            "",
            [],
            "",
            "roll 2",
            ["No known couple is in reach. 6 in 36 that a new card is a special"],
        ),
        ("", [], "1A 1B", "roll 2", ["leads to a couple for 2"] * 4),
        (
            "",
            [],
            "1A",
            "roll 2; go 2A; stop",
            ["Flip row 2, column 1. Nobody has seen it. 5 in 35 that a new card makes a couple"],
        ),
        ("", [], "1A 2A", "roll 2; go 2A; stop", ["No card here is better"]),
        ("", [], "1B 2A", "roll 2", ["No known couple is in reach"]),
        ("", [], "1A", "roll 2; go 2A; go 3A", ["Stop here. No known couple is in reach. 5 in 35"]),
        (
            "rule advanced on",
            [],
            "",
            "catch; roll 2; catch; roll 2",
            ["Burn 2 stars. No known couple"],
        ),
        ("", ["starshine"], "1A 1F", "roll 3", ["leads to a couple for 5"]),
        ("", ["whitehole"], "1A 1F", "roll 2", ["leads to a couple for 5"]),
        (
            "",
            ["radar"],
            "",
            "roll 2",
            ["shows 4 cards that nobody has seen", "Take the best couple. It scores 2"],
        ),
        ("", ["eclipse"], "", "roll 2", ["Eclipse on 1. Nobody has more points"]),
        (
            "rule advanced on",
            [],
            "",
            "burn 5; stop; flip 1A; catch; roll 2",
            ["Catch stars. The tank is low. 1 in 6 that the roll fills it"],
        ),
    ],
)
def test_the_reasons_for_a_hint(header, held, known, before, reasons):
    example = knowing(taxi(header, held=held), known).play(before)
    for expected in reasons:
        view = example.game.view(0)
        move = selfplay.think(example.mode, view, "strong", Stream("", "", 0))
        assert expected in advise(view, move, str)
        example.game.apply(move)


def true_odds(game, of_a_couple):
    """By looking under the cards."""
    unseen = [game.cards[at] for at in CELLS if game.cards[at] and at not in game.seen]
    cells = [game.shown[0][0]] if game.phase == FLIP and game.shown else game.route
    mates = [game.cards[at] for at in cells if at in game.seen]
    hits = [
        any(worth(card, mate) for mate in mates) if of_a_couple else card >= METEORITE
        for card in unseen
    ]
    return str(sum(hits)), str(len(unseen))


@pytest.mark.parametrize("advanced", ["off", "on"])
def test_a_reason_is_short_and_a_couple_that_it_promises_is_scored_in_that_turn(advanced):
    mode, rules, promises = Ruleset("taxi"), {"advanced": advanced}, 0
    for secret in "abc":
        game, due = mode.rules(2, rules), [0, 0]
        for move in selfplay.play(mode, ["strong"] * 2, rules, secret)[1]:
            seat = game.turn
            if not game.chances():
                assert game.scores[1 - seat] >= due[1 - seat]
                words = advise(game.view(seat), move, str)
                assert len(words) <= 105
                if odds := re.search(r"(\d+) in (\d+) that a new card (\w+)", words):
                    assert odds.group(1, 2) == true_odds(game, odds[3] == "makes")
                if "couple for" in words:
                    due[seat] = game.scores[seat] + int(words.split()[-1][:-1])
                    promises += 1
            game.apply(move)
    assert promises > 45


def couple_in_reach(game, here, points, route):
    """By trying every way to drive on."""
    known = [at for at in route if at in game.seen]
    if any(worth(game.cards[a], game.cards[b]) for a in known for b in known if a != b):
        return True
    for to in CELLS:
        cost = game.cost(here, to)
        # A jump on the last point forfeits the flips.
        can_go = game.cards[to] and to != here and cost + (cost > 1) <= points
        if can_go and couple_in_reach(game, to, points - cost, route | {to}):
            return True
    return False


def test_no_known_couple_is_in_reach_when_a_hint_says_so():
    mode, said = Ruleset("taxi"), 0
    game = mode.rules(2, {})
    for move in selfplay.play(mode, ["beginner"] * 2, {}, "secret")[1]:
        if game.phase == GO and game.flips and game.points < 5:
            hint = selfplay.think(mode, game, "strong", Stream("", "", 0))
            if "No known couple" in advise(game, hint, str):
                said += 1
                here = game.taxis[game.turn]
                assert not couple_in_reach(game, here, game.points, set(game.route))
        game.apply(move)
    assert said > 20


@pytest.mark.parametrize("level", ["beginner", "strong"])
def test_neither_a_view_nor_a_move_depends_on_a_card_that_was_never_shown(level):
    mode, rng = Ruleset("taxi"), random.Random(0)
    game = mode.rules(2, {})
    for count, move in enumerate(selfplay.play(mode, [level] * 2, {}, "secret")[1][:300]):
        if not game.chances():
            twin = copy.deepcopy(game)
            hidden = [at for at in CELLS if game.cards[at] and at not in game.seen]
            for a, b in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
                twin.cards[a] = game.cards[b]
            assert vars(twin.view(0)) == vars(game.view(0))
            assert selfplay.think(mode, twin, level, Stream("secret", "bot", count)) == move
        game.apply(move)


def test_the_survey_agrees_with_single_moves():
    rng = random.Random(0)
    for _ in range(20):
        game = taxi().game
        for hole in rng.sample(CELLS, rng.randrange(34)):
            game._remove(hole)
        start, cards = rng.choice(CELLS), [at for at in CELLS if game.cards[at]]
        least = {start: 0}
        for _ in cards:
            for here, spent in list(least.items()):
                for to in cards:
                    least[to] = min(least.get(to, 999), spent + game.cost(here, to))
        prices, before = bot.survey(game, start)
        for goal in set(cards) - {start}:
            last = game.cost(before[goal], goal)
            assert divmod(prices[goal], 2) == (least[goal], last == 3)
            assert least[goal] == least[before[goal]] + last
            assert before[bot.first_step(before, goal)] == start


@pytest.mark.soak
@pytest.mark.parametrize("advanced", ["off", "on"])
@pytest.mark.parametrize(
    ("first", "second", "least"),
    [
        ("bot", "random", 0.97),
        ("bot", "bot:medium", 0.75),
        ("bot:medium", "bot:easy", 0.75),
        ("bot:easy", "bot:beginner", 0.65),
        ("bot:beginner", "random", 0.55),
    ],
)
def test_each_level_beats_the_one_below(size, advanced, first, second, least):
    assert share(Ruleset("taxi"), [first, second], size(6, 100), {"advanced": advanced}) >= least


@pytest.mark.soak
def test_forgetful_bots_finish_their_games(size):
    for number in range(size(6, 100)):
        rules = {"advanced": ("off", "on")[number % 2]}
        _, moves = selfplay.play(
            Ruleset("taxi"), ["beginner"] * (2 + number % 3), rules, str(number)
        )
        assert len(moves) < 2000
