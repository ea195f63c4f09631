"""What every game's rules must do, shown by seeded random play."""

import copy
import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from host_sim.records import reading, saves, selfplay, writing
from host_sim.records.modes import Ruleset
from starkeeper.chance import Stream
from starkeeper.flow import finish
from starkeeper.game import END, NOBODY, Game, Illegal, allows, pack, unpack
from starkeeper.runtime.saved_game import CHANCE, CHOICE
from starkeeper.storage.settings import DEFAULT_NAMES
from starkeeper.storage.setup import Player, Setup
from starkeeper.table import is_shared
from starkeeper.throws import Throws

_SETUP_TRIES = 1000
_IMPURE = "the same moves lead to another game, though only play() may change one; it differs in"


class Broken(AssertionError):
    """What a game's rules do wrong."""


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Broken(otherwise)


def _plain(value: Any, around: tuple[int, ...] = ()) -> Any:
    """A copy that compares by what it holds, whatever its classes."""
    if isinstance(value, int | str | float | None):
        return value
    if id(value) in around or callable(value):
        return None
    inside = (*around, id(value))
    if isinstance(value, list | tuple):
        return [_plain(part, inside) for part in value]
    if isinstance(value, dict):
        return {key: _plain(part, inside) for key, part in value.items()}
    return _plain(vars(value), inside) if hasattr(value, "__dict__") else copy.copy(value)


def _require_same(game: Game, fields: dict[str, object], otherwise: str) -> None:
    now = _plain(game)
    differing = sorted(key for key in now | fields if now.get(key, ...) != fields.get(key, ...))
    _require(not differing, f"{otherwise}: {', '.join(differing)}")


def _legal(game: Game) -> Sequence[int]:
    outcomes = game.chances()
    return outcomes if isinstance(outcomes, Throws) else game.legal()  # too many to list


class Trial:
    """One game with a random setup. After a failure, `record` leads to where it was."""

    def __init__(self, mode: Ruleset, seed: int) -> None:
        self.mode = mode
        self.rng = random.Random(seed)
        self.players = mode.rules.PLAYERS[0]
        self.rules: dict[str, int | str] = {}
        self.moves: list[int] = []
        self._ended: dict[str, object] = {}  # the fields of the game that `random_play` left

    def record(self) -> str:
        return writing.record_of_a_fault(self.mode, self.players, self.rules, self.moves)

    def _start(self) -> Game:
        rules, rng, self.moves = self.mode.rules, self.rng, []
        for key, _, default, values in rules.HOUSE_RULES:
            _require(allows(values, default), f"the default of {key} is not one of its values")
        for _ in range(_SETUP_TRIES):
            self.players = rng.choice(rules.PLAYERS)
            self.rules = {
                key: rng.choice(values) if values else default
                for key, _, default, values in rules.HOUSE_RULES
            }
            try:
                return rules(self.players, self.rules)
            except Illegal:
                continue
        raise Broken("the rules refuse every setup")

    def _apply(self, game: Game, move: int) -> None:
        self.moves.append(move)
        game.apply(move)

    def random_play(self, is_unlisted: Callable[[int], bool] = lambda _: False) -> None:
        """`is_unlisted` tells the moves that may be legal although `choices` leaves them out."""
        game, rng = self._start(), self.rng
        while not game.over:
            _require(len(self.moves) < selfplay.MOST_MOVES, "the game does not end")
            legal = _legal(game)
            _require(legal, "the game is not over, but chances() and choices() are empty")
            if not isinstance(legal, Throws):
                _require(len(set(legal)) == len(legal), "choices() has a move twice")
                _require(0 <= min(legal) <= max(legal) < 1 << 22, "a move is too large for pack()")
            _require(game.winners() == [], "there are winners before the game is over")
            _require(game.chances() or 0 <= game.turn < self.players, "turn is not a seat")
            if len(self.moves) < 150 or rng.random() < 0.05:
                for wrong in set(self._near_misses(legal)):
                    is_anytime = wrong == END or (self.mode.table and is_shared(wrong))
                    if wrong not in legal and not is_anytime and not is_unlisted(wrong):
                        self._refuses(game, wrong)
                self._apply(copy.deepcopy(game), rng.choice(legal))
                self.moves.pop()
            self._apply(game, self._any_move(game, legal))
        _require(game.legal() == [] and game.turn == NOBODY, "a game must end by finish()")
        self._ended = _plain(game)

    def _any_move(self, game: Game, legal: Sequence[int]) -> int:
        if not self.mode.table or isinstance(legal, Throws):
            return self.rng.choice(game.chances() or legal)
        # Each kind is as likely, or a correction with many values would keep the game from ending.
        kind = self.rng.choice(sorted({unpack(move)[0] for move in legal}))
        return self.rng.choice([move for move in legal if unpack(move)[0] == kind])

    def _near_misses(self, legal: Sequence[int]) -> Iterator[int]:
        rng = self.rng
        kind, a, b = unpack(rng.choice(legal))
        yield from (pack(rng.randrange(1, 32), a, b), pack(kind, rng.randrange(256), b))
        yield from (pack(kind, a, rng.randrange(512)), pack(kind, (a + 1) % 256, b))
        yield from rng.sample(self.moves, min(3, len(self.moves)))

    def _refuses(self, game: Game, wrong: int) -> None:
        before, call = _plain(game), f"play{unpack(wrong)}"
        try:
            self._apply(game, wrong)
        except Illegal as reason:
            _require(re.search(r"\w \w", str(reason)), f"{call} is refused with no reason in words")
        else:
            raise Broken(f"{call} is allowed, but neither chances() nor choices() lists it")
        _require_same(game, before, f"{call} is refused, but only after it has changed")
        self.moves.pop()

    def there_and_back(self) -> None:
        """After `random_play`: its record reads as the same game."""
        notation, moves = self.mode.notation, self.moves
        for count, move in enumerate(moves, 1):
            try:
                back = notation.read(notation.spell(move).upper())
            except (KeyError, Illegal):
                back = None
            if back != move:
                del moves[count:]
                raise Broken(f"the notation cannot spell and read back the move {unpack(move)}")
        _, again = reading.referee(writing.record(self.mode, self.players, self.rules, moves))
        _require_same(again, self._ended, _IMPURE)

    def undo(self) -> int:
        """Undo and resume equal a replay, and give no new luck. Returns how often it undid."""
        self._start()
        mode, rng, undone = self.mode, self.rng, 0
        history: list[dict[str, object]] = []
        luck: dict[tuple[object, ...], int] = {}
        seats = [Player(DEFAULT_NAMES[seat], seat) for seat in range(self.players)]
        setup = Setup(mode.table, seats, self.rules)
        with saves.opened({}) as store:
            saved = saves.saved_game(mode, store.saves.begin(mode.on_device.slot, setup))
            for _ in range(200):
                game = saved.game
                if saved.can_undo() and (game.over or rng.random() < 0.15):
                    finish(saved.rewind())
                    saved.forget_undone()
                    undone += 1
                    del self.moves[saved.count :]
                    for each in (saved, saves.replayed(store, mode)):
                        assert each
                        _require_same(each.game, history[saved.count], _IMPURE)
                    del history[saved.count :]
                    continue
                if game.over:
                    break
                history.append(_plain(game))
                outcomes, legal = game.chances(), _legal(game)
                choices = [] if legal is outcomes else [m for m in legal if m not in outcomes]
                if isinstance(legal, Throws) or (outcomes and (not choices or rng.random() < 0.8)):
                    draws = sum(entry & 3 == CHANCE for entry in saved.save.stored_moves())
                    move, source = saved.draw(), CHANCE
                    first = luck.setdefault((draws, *outcomes), move)
                    _require(first == move, "an undo gave new luck")
                else:
                    move, source = rng.choice(choices), CHOICE
                self.moves.append(move)
                saved.play([move], source)
        return undone

    def bots(self) -> None:
        """They keep to the rules and change nothing, and the game can be ended at any point."""
        for level in self.mode.rules.LEVELS or [selfplay.RANDOM]:
            game = self._start()
            for count in range(120):
                if game.over:
                    break
                before, stream = _plain(game), Stream("", "", count)
                if outcomes := game.chances():
                    move = stream.pick(outcomes)
                else:
                    move = selfplay.think(self.mode, game, level, stream)
                _require_same(game, before, f"the {level} bot, or asking for moves, has changed")
                ended = copy.deepcopy(game)
                self._apply(ended, END)
                is_won = ended.over and set(ended.winners()) <= set(range(game.players))
                _require(is_won, "after `end` the game must be over, with seats as its winners")
                self.moves.pop()
                self._apply(game, move)
