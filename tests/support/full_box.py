"""A data folder in which everything that the box stores is at its stated limit.

Whatever stores something new fills it here, from `fill`.
"""

from datetime import date, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from host_sim.records import saves, selfplay
from host_sim.records.modes import every_mode
from host_sim.virtual import flash_image
from host_sim.virtual.runtimes import read_folder, write_folder
from starkeeper.dates import Now
from starkeeper.flow import finish
from starkeeper.game import LOWEST, NAME_LENGTH, pack
from starkeeper.runtime.saved_game import CHANCE, CHOICE, MOVE_LIMIT
from starkeeper.storage import drafts
from starkeeper.storage.names import MOST_TYPED, Names
from starkeeper.storage.results import KEPT, LONGEST_NAME, PAD
from starkeeper.storage.results.inbox import MOST_WAITING
from starkeeper.storage.settings import DEFAULT_NAMES, LANGUAGE
from starkeeper.storage.setup import SHAPES, Player, Setup
from starkeeper.tools.dice.history import History
from starkeeper.tools.dice.presets import MOST_PRESETS, Presets
from starkeeper.tools.scorepad import SCOREPAD, options, pads, usage
from starkeeper.tools.scorepad.kinds import sums
from starkeeper.tools.scorepad.kinds.bids import Bids
from starkeeper.tools.scorepad.kinds.darts import Darts
from starkeeper.tools.scorepad.kinds.sheet import Sheet
from starkeeper.tools.scorepad.moves import BID, LIMIT, ROW, TOOK, aim, entry
from starkeeper.tools.scorepad.pads import MOST_PADS, Pads
from starkeeper.tools.scorepad.snapshots import EVERY
from tests.support import results
from tests.support.games import begin

LONGEST_DICE = (
    "40d1000ro<=999kh20*1000-40d1000ro<=999dl10*1000"
    "+40d1000ro<=999kl20*1000-40d1000ro<=999>=1000*1000-9999"
)
_PLAYERS, _GAMES = 200, 300  # in the results
_GAME_MOVES = 600  # unless the game ends sooner
_PAD_ENTRIES = 200


def long_names(count, initial="P", letters=NAME_LENGTH):
    """Different names of the most letters, nearly all of which are wide and take two bytes."""
    marks = ["".join(mark) for mark in product("ÀÉÑÖÜÆØÞ", repeat=3)]
    return [(initial + mark).ljust(letters, "Ö") for mark in marks[:count]]


@cache
def files(for_tours=False):
    with TemporaryDirectory() as folder:
        return read_folder(fill(Path(folder), for_tours))


def install(for_tours=False, place="", language=""):
    """A `prepare` that gives a MicroPython device an untouched full box, stopped in this slot."""

    def prepare(device):
        image = device.runtime.image
        image.write_bytes(_image(image.read_bytes(), for_tours, place, language))

    return prepare


@cache
def _image(blank, for_tours, place, language):
    with TemporaryDirectory() as folder:
        write_folder(Path(folder), files(for_tours))
        store = saves.store_in(Path(folder))
        store.set_place(place)
        store.settings.set_text(LANGUAGE, language)
        return flash_image.add(blank, read_folder(Path(folder)))


def longest_slots():
    """Those whose resuming is measured: every game's and the plain pad's."""
    return [mode.on_device.slot for mode in every_mode()]


def fill(folder, for_tours=False):
    """Fill a folder for `--data`, on which a box starts at its home screen.

    `for_tours` leaves the seats their own names, a d6 in use, and room for two presets and pads.
    """
    folder.mkdir(exist_ok=True)
    store = saves.store_in(folder)
    spare = 2 * for_tours
    names = Names(store.settings)
    for at, name in enumerate(long_names(MOST_TYPED)):
        names.give(at % SHAPES, name)
    for shape, name in enumerate(DEFAULT_NAMES * for_tours):
        names.give(shape, name)
    fill_results(store)
    _fill_dice(store, MOST_PRESETS - spare, for_tours)
    _fill_pads(store, MOST_PADS - spare)
    _fill_slots(store, [names.of(shape) for shape in range(SHAPES)])
    return folder


def fill_results(store):
    """Eight players a game among 200, at 300 games, four to an evening. Some are in the totals,
    and some are not filed yet.
    """
    players = long_names(_PLAYERS)
    games = [PAD + name.ljust(LONGEST_NAME, "Ö") for name in long_names(_GAMES, "S")]
    outcomes = []
    for number in range(KEPT + _GAMES):
        day = date(2026, 12, 24) - timedelta((KEPT + _GAMES - 1 - number) // 4)
        seated = [players[(number * 9 + seat * 23) % _PLAYERS] for seat in range(SHAPES)]
        scores = [(name, 0.5 - LIMIT + seat, not seat) for seat, name in enumerate(seated)]
        game = games[number * 67 % _GAMES]
        outcomes.append(results.outcome(int(f"{day:%Y%m%d}"), game, scores, LOWEST, f"{number:08}"))
    results.add(store, outcomes)
    results.log_of(store)
    for at, one in enumerate(outcomes[: MOST_WAITING - 1]):
        results.finish_game(store, f"new{at:05}", Now(20261224, 20261224), one.game, one.scores)


def _fill_dice(store, count, with_d6):
    names = long_names(count, "D")
    for name in names:
        Presets(store.documents).put(name, LONGEST_DICE)
    history = History(store.documents)
    history.labels, history.used = [f"{name} {LONGEST_DICE}" for name in names[:4]], [3, 2, 1, 0]
    for number in range(50):  # more than the history keeps
        history.newest += [number % 4, -9999] * 12
        finish(history.replace(history.labels))
    if with_d6:
        finish(history.take("d6"))


def _fill_pads(store, count):
    rules = {
        "rows": ",".join(long_names(sums.MOST_ROWS, "R", sums.ROW_LENGTH)),
        "worth": ",".join(["-2", "1/3", "0 1 4 9 16 25"] * (sums.MOST_ROWS // 3)),
        "bonus": "1-6 63 35,7-12 63 35,13-18 63 35,19-24 63 35",
        "counters": ",".join(long_names(options.MOST_COUNTERS, "C")),
        "halves": "on",
    }
    box = Pads(store)
    for name in long_names(count, "S", pads.NAME_LENGTH):
        box.put(name, rules)


def _fill_slots(store, names):
    """An unfinished game with the most players, and a setup that was left with Back."""
    for mode in saves.modes_in(store):
        players = mode.rules.PLAYERS[-1]
        rules = dict(mode.pad.rules if mode.pad else mode.rules.NEW_GAME_RULES)
        if "teams" in rules:
            usage.set_sides(rules, [1, 2] * (players // 2))
        saved = begin(store, mode, players, rules, names=names)
        if mode.name == SCOREPAD.name:
            moves = _entries(saved.game, _PAD_ENTRIES if mode.pad else MOVE_LIMIT - 1)
            for at in range(
                0, len(moves), EVERY
            ):  # so that its snapshots are where play leaves them
                saved.play(moves[at : at + EVERY], CHOICE)
        else:
            _, moves = selfplay.play(mode, [selfplay.RANDOM] * players, rules, "full")
            for move in moves[:-1][:_GAME_MOVES]:
                saved.play([move], CHANCE if saved.game.chances() else CHOICE)
        assert not saved.game.over
        draft = Setup(mode.table, saved.setup.players, rules)
        if mode.name == SCOREPAD.name:  # which keeps only their number
            draft = Setup(False, [Player("?", shape) for shape in range(players)], {})
        drafts.keep(store.documents, saved.save.slot, draft)


def _entries(game, count):
    """Scores that end no game, which on a sheet leave the last row empty."""
    moves = []
    for at in range(count):
        line, seat = divmod(at, game.players)
        if isinstance(game, Bids):
            moves.append(pack(TOOK, seat, line // 2 % 2) if line % 2 else pack(BID, seat, 1))
        elif isinstance(game, Sheet):
            moves += [aim(ROW, 1 + line % (len(game.rows) - 1)), entry(seat, at % 3)]
        else:
            moves.append(entry(seat, at % 3 - 1 - isinstance(game, Darts)))
    return moves
