"""Puts a game of one's own through what the suite does for ours."""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from host_sim.authoring import packing, slips
from host_sim.authoring.folder import GameFolder
from host_sim.boards import profiles
from host_sim.errors import Failure
from host_sim.frontends import script
from host_sim.records import modes, saves
from host_sim.records.modes import Ruleset
from host_sim.testing.monkey import burst
from host_sim.testing.rules import Broken, Trial
from host_sim.testing.user import SIX, THREE, User, powered
from host_sim.virtual.device import Device
from host_sim.virtual.runtimes import HEAP_BUDGET_KB
from starkeeper.game import NAME_LENGTH, Illegal, unpack
from starkeeper.runtime.saved_game import CHOICE
from starkeeper.ui import shape

_GAMES = 20  # of random moves
_BURSTS = 200  # of the monkey, in each episode
_PRESSES = 500  # of whole games, on each kind of box
_HEAPS_KB = range(128, 513, 4)
_WIDEST_NAME = "W" + "w" * (NAME_LENGTH - 1)


@dataclass
class Fault(Exception):
    """`repeat` is a record or a script, and `command` runs it, with {} for its file."""

    reason: str
    repeat: str = ""
    command: tuple[str, ...] = ()


class Check:
    """Each step raises a Fault, or returns a few words on what it did."""

    def __init__(self, game: GameFolder, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._modes = [Ruleset(game.name, table) for table in (False, True)[: 1 + game.has_table]]
        self._played: list[list[str]] = []  # on six buttons, for the heap

    def steps(self) -> dict[str, Callable[[], str]]:
        """After `load`."""
        return {
            "rules": self._rules,
            "records": self._records,
            "undo": self._undo,
            "bots": self._bots,
            "three buttons": self._three_buttons,
            "monkey": self._monkey,
            "heap": self._heap,
        }

    def load(self) -> str:
        try:
            packing.check_compiles(self._game)
            modes.named(self._game.name)
        except Failure as failure:
            record = f"game {self._game.name}\n"
            raise Fault(failure.reason, record, ("replay", "{}")) from failure
        with self._box(SIX) as user:
            user.choose(self._game.title)
            if problems := [line for line in user.device.console if line.startswith("It ")]:
                user.steps.append("expect How to play")
                user.check(False, problems[0])
            user.choose("How to play")
            user.press("ok", 20)
        return f"{len(self._game.sources)} modules, on both runtimes"

    def source(self) -> str:
        if found := slips.find(self._game) + slips.breakpoints(self._game):
            raise Fault("\n".join(found))
        return "no forgotten `yield from` or breakpoint()"

    def _trials(self, count: int, work: Callable[[Trial], object]) -> int:
        for mode in self._modes:
            for number in range(count):
                trial = Trial(mode, self._seed * _GAMES + number)
                try:
                    work(trial)
                except Exception as error:
                    is_told = isinstance(error, Broken | Failure)
                    reason = str(error) if is_told else modes.crash(error)
                    raise Fault(reason, trial.record(), ("replay", "{}")) from error
        return count * len(self._modes)

    def _rules(self) -> str:
        return f"{self._trials(_GAMES, Trial.random_play)} random games, and illegal moves"

    def _records(self) -> str:
        def there_and_back(trial: Trial) -> None:
            trial.random_play()
            trial.there_and_back()

        return f"{self._trials(_GAMES, there_and_back)} games, there and back"

    def _undo(self) -> str:
        return f"{self._trials(3, Trial.undo)} games, undone and resumed"

    def _bots(self) -> str:
        self._trials(3, Trial.bots)
        return ", ".join(self._modes[0].rules.LEVELS) or "it has none"

    def _script(self, board: str, *more: str) -> tuple[str, ...]:
        options = ("--board", board, "--seed", str(self._seed), "--runtime", "micropython")
        return "script", "{}", *options, *more

    @contextmanager
    def _box(self, board: str) -> Iterator[User]:
        """On MicroPython, with its text watched. Any failure becomes a Fault with its script."""
        options = {"games": [self._game.path], "seed": self._seed, "prepare": Device.watch}
        with powered(board, **options) as user:  # type: ignore[arg-type]
            try:
                yield user
            except (AssertionError, Failure) as error:
                steps = "".join(f"{step}\n" for step in ["watch", *user.steps])
                reason = user.device.crash() or str(error).partition("\n")[0]
                shown = " | ".join(user.screen().lines())
                raise Fault(
                    f"{reason}\nThe panel shows: {shown}", steps, self._script(board)
                ) from error

    def _three_buttons(self) -> str:
        """Whatever kind of move a person makes often on six buttons, three must make too."""
        for mode in self._modes:
            with self._box(SIX) as user:
                usual, six_ends = self._play_games(user, mode)
                self._played.append(user.steps)
            with self._box(THREE) as user:
                made, three_ends = self._play_games(user, mode)
                often = max(10, usual.total() // 10)
                missed = [
                    kind for kind, count in usual.items() if count >= often and not made[kind]
                ]
                if missed or (six_ends > 3 and not three_ends):
                    user.steps.append("expect Game over")
                    what = f"make a move of kind {missed[0]}" if missed else "end a game"
                    keys = "LEFT, RIGHT and OK"
                    user.check(False, f"six buttons {what}, but three do not: they send {keys}")
        return f"{_PRESSES} presses do what six buttons do"

    def _play_games(self, user: User, mode: Ruleset) -> tuple[Counter[int], int]:
        """With random presses. Returns the kinds of people's moves, and how many games ended."""
        rng, kinds, ends = random.Random(self._seed), Counter[int](), 0
        keys = ["up", "down", "left", "right"] if user.has_arrows else ["prev", "next"] * 2

        user.new_game(mode.name, mode.table)
        _expect_a_game(user)
        for _ in range(_PRESSES):
            user.press(rng.choice([*keys, "ok", "ok", "ok", "ok", "ok", "ok"]))
            if user.shows("Game over"):
                kinds += _kinds_chosen(user, mode)
                ends += 1
                user.finish()
                user.new_game(mode.name, mode.table)
        kinds += _kinds_chosen(user, mode)
        return kinds, ends

    def _monkey(self) -> str:
        episodes = [(mode, board) for mode in self._modes for board in (SIX, THREE)]
        for number, (mode, board) in enumerate(episodes):
            rng = random.Random(f"{self._seed} {number}")
            with self._box(board) as user:
                self._start_at_its_widest(user, mode, own_die=board == THREE)
                for _ in range(_BURSTS):
                    burst(user, rng, presses=2, mishaps=(6, 0, 1))
                    if user.is_home():
                        user.choose(self._game.title)
                user.power_cut()
                user.go_home()
                self._played += [user.steps] * (board == SIX)
        return f"{len(episodes) * _BURSTS * 2} presses, with power cuts and no clipped text"

    def _start_at_its_widest(self, user: User, mode: Ruleset, own_die: bool) -> None:
        """The most players, the widest name, and a bot if it has one."""
        rules = mode.rules
        players = ["person"] * rules.PLAYERS[-1]
        if rules.LEVELS and len(players) > 1:
            players[-1] = f"{rules.LEVELS[-1]} bot"
        user.choose(self._game.title, "New game, real set" if mode.table else "New game", shape(0))
        user.choose(*["Change name"] * bool(rules.LEVELS), "Type a new name")
        user.type(_WIDEST_NAME)
        user.go_home()
        has_die = own_die and rules(rules.PLAYERS[-1], rules.NEW_GAME_RULES).has_die()
        user.new_game(mode.name, mode.table, players, own_die=has_die)
        _expect_a_game(user)

    def _heap(self) -> str:
        """The least in which all that was played on six buttons can be played again."""
        if not self._played:
            raise Fault("it is measured once a game can be played")
        scripts, need = ["\n".join(steps) + "\n" for steps in self._played], 0
        for text in scripts:
            if not need or not self._fits(text, need):
                at = bisect_left(_HEAPS_KB, True, key=lambda kb: kb > need and self._fits(text, kb))
                need, worst = _HEAPS_KB.start + at * _HEAPS_KB.step, text
        figure = f"{need} KB" if need in _HEAPS_KB else f"more than {_HEAPS_KB[-1]} KB"
        said = f"on a blank box it needs {figure}, and the budget is {HEAP_BUDGET_KB} KB"
        if need > HEAP_BUDGET_KB:
            raise Fault(said, worst, self._script(SIX, "--heap", str(HEAP_BUDGET_KB)))
        return said

    def _fits(self, text: str, heap_kb: int) -> bool:
        profile = profiles.load(SIX)
        with Device(profile, "micropython", None, self._seed, heap_kb, [self._game]) as device:
            try:
                script.run(script.parse(text, profile), device, lambda *_: None)
            except Failure:
                return False
            return not any("MemoryError" in line for line in device.console)


def _expect_a_game(user: User) -> None:
    """A game that is too large to load is no crash, so its script has to look."""
    user.pause()
    user.steps.append("expect Undo")
    user.back()


def _kinds_chosen(user: User, mode: Ruleset) -> Counter[int]:
    """By people, in the saved game."""
    with saves.opened(user.device.runtime.files()) as store:
        try:
            saved = saves.replayed(store, mode)
        except Illegal as reason:
            cause = "perhaps by the order of a set or a dict"
            raise Failure(f"CPython replays it otherwise ({reason}), {cause}") from reason
        stored = saved.save.stored_moves() if saved else ()
        return Counter(unpack(each >> 2)[0] for each in stored if each & CHOICE)
