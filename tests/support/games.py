"""Games from the lines of a record, for worked examples."""

import copy

import pytest

from host_sim.records import reading, saves, selfplay
from starkeeper.game import Illegal
from starkeeper.runtime.saved_game import AUTO, CHANCE, CHOICE, SavedGame
from starkeeper.storage.settings import DEFAULT_NAMES
from starkeeper.storage.setup import Player, Setup
from starkeeper.tools.scorepad import SCOREPAD
from starkeeper.tools.scorepad.snapshots import SavedPad


class Example:
    """A game that takes its moves as text, with semicolons between."""

    def __init__(self, record):
        self.mode, self.game = reading.referee(record.replace(";", "\n"))

    def play(self, moves):
        for line in moves.split(";"):
            self.game.apply(self.mode.notation.read(line))
        return self

    def legal(self):
        return reading.verdict(self.mode, self.game)["legal"]

    def refuses(self, line, reason):
        before = copy.deepcopy(vars(self.game))
        with pytest.raises(Illegal, match=reason):
            self.play(line)
        assert vars(self.game) == before


def share(mode, seats, games, rules=None):
    """The first entrant's part of these games, with seats alternated and ties split."""
    series = selfplay.Series(mode, seats, rules or {}, seed=1, alternate=True)
    for _ in range(games):
        series.play()
    print(series.report())
    assert max(series.lengths) < selfplay.MOST_MOVES
    return series.report()["share"][0]


def begin(store, mode, players, rules=None, secret="secret", levels=(), names=DEFAULT_NAMES):
    """A new saved game in a store."""
    seats = [Player(names[seat], seat, [*levels, *[""] * 8][seat]) for seat in range(players)]
    setup = Setup(mode.table, seats, rules or {})
    setup.secret = secret
    save = store.saves.begin(mode.on_device.slot, setup)
    if mode.name == SCOREPAD.name:
        return SavedPad(mode.on_device, save, store.documents)
    return SavedGame(mode.on_device, save)


def save_into(folder, record, levels=(), names=DEFAULT_NAMES):
    """Fill a `data` folder so that a device powers on into this record's last move.

    `levels` has a bot level, or "" for a person, for each seat.
    """
    lines = [line.partition("#")[0].strip() for line in record.replace(";", "\n").splitlines()]
    header = [
        line for line in lines if line.startswith(("game", "mode", "players", "rule", "name"))
    ]
    mode, start = reading.referee("\n".join(header))
    folder.mkdir(exist_ok=True)
    store = saves.store_in(folder)
    saved = begin(store, mode, start.players, start.rules, levels=levels, names=names)
    for line in lines:
        if line and line not in header:
            by_bot = saved.setup.players[saved.game.turn].level
            move = mode.notation.read(line)
            source = CHANCE if move in saved.game.chances() else AUTO if by_bot else CHOICE
            saved.play([move], source)
    store.set_place(saved.save.slot)
    return folder
