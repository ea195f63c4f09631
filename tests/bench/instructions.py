"""The figures that are counts of instructions."""

import tempfile
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from host_sim.records import selfplay, writing
from host_sim.records.modes import Ruleset
from starkeeper.runtime.saved_game import MOVE_LIMIT
from starkeeper.tools.scorepad.snapshots import EVERY
from tests.bench.counting import counted, frames, longest_slice, median_press, stretches, until_rest
from tests.support import full_box
from tests.support.games import save_into

LONG_GAMES = ("taxi", "scorepad")
# The house rules and the number of players that give each game's bot the most to think about.
HARDEST = {
    "race": ([], 4),
    "probes": ([("Grid size", 16)], 2),
    "taxi": ([("Advanced game", None)], 4),
    "vacation": ([], 4),
}
_MOST_PRESSES = 2000  # in a game between bots


def of_tour(tour, board):
    with counted(board) as user:
        tour(user)
        counts = stretches(user)
    return {"press_instructions": median_press(counts), "slice_instructions": longest_slice(counts)}


def of_opening(app):
    """After another app, so that it takes a restart. The frame before that is only a title."""
    with counted(prepare=full_box.install()) as user:
        user.choose("Clock" if app.name == "settings" else "Settings")
        user.go_home()
        user.point_at(app.title)
        stretches(user)
        user.press("ok")
        counts = stretches(user)
    causes, costs = zip(*frames(counts))
    return {
        "open_instructions": sum(costs[: causes.index("boot") + 1]),
        "slice_instructions": longest_slice(counts),
    }


def of_full_resume(slot):
    """From power-on until a full box's game waits for a person, its last move told again."""
    with counted(prepare=full_box.install(place=slot)) as user:
        counts = stretches(user)
        assert user.device.running and not user.is_home()
    return {
        "full_resume_instructions": until_rest(counts),
        "slice_instructions": longest_slice(counts),
    }


def of_bots(game):
    """The most thinking in one turn of a whole game between strong bots."""
    rules, players = HARDEST[game]
    with counted(monitor="thinking_monitor") as user:
        user.new_game(game, players=["strong bot"] * players, rules=rules)
        for _ in range(_MOST_PRESSES):
            if not user.shows("Game over"):
                user.press("ok")
        user.expect("Game over")
        counts = stretches(user)
    thoughts, spent = [], 0
    for label, count in counts:
        spent = 0 if label == "think" else spent + count
        if label.startswith("seat"):
            thoughts.append((label, spent))
    turns = groupby(thoughts, key=itemgetter(0))
    return {
        "bot_instructions": max(sum(spent for _, spent in turn) for _, turn in turns),
        "slice_instructions": longest_slice(counts),
    }


def long_record(game):
    if game == "scorepad":
        count = MOVE_LIMIT - MOVE_LIMIT % EVERY - 1  # the furthest from a snapshot
        entries = [f"score {number % 4 + 1} {number % 23 - 5}" for number in range(count)]
        return "\n".join(["game scorepad", "players 4", *entries])
    mode = Ruleset(game)
    games = (selfplay.play(mode, ["random"] * 2, {}, str(seed))[1] for seed in range(100))
    moves = next(moves for moves in games if len(moves) > 1050)
    return writing.record(mode, 2, {}, moves[:1001])


def of_undo(game):
    """From OK on Undo until the game waits for a person again."""
    with (
        tempfile.TemporaryDirectory() as folder,
        counted(data=save_into(Path(folder), long_record(game))) as user,
    ):
        user.pause()
        user.point_at("Undo")
        resuming = stretches(user)
        user.press("ok")
        if user.shows("Undo anyway"):
            user.choose("Undo anyway")
        counts = stretches(user)
    return {
        "undo_instructions": until_rest(counts),
        "slice_instructions": longest_slice(resuming + counts),
    }
