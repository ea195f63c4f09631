"""A game is its list of moves. Resuming and undo are written here once, over that list."""

from binascii import crc32

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import WORK, finish
from starkeeper.game import Game, Illegal, allows

if TYPE_CHECKING:
    from collections.abc import Iterable

    from starkeeper.runtime.loader import Mode
    from starkeeper.storage.save import Save
    from starkeeper.storage.setup import Setup

# Who made a move. It is stored with the move, in the low two bits.
AUTO = const(0)  # a bot, or the device where there was no choice
CHANCE = const(1)
CHOICE = const(2)  # a person: undo goes back to these

MOVE_LIMIT = const(5000)
_MOVES_A_SLICE = const(128)
_FIRST_MOVES = const(64)


class SavedGame:
    def __init__(self, mode: "Mode", save: "Save") -> None:
        self.mode = mode
        self.save = save
        self.setup = save.setup
        self._restart()

    def _restart(self) -> None:
        self.game = self.new_game()
        self.count = 0
        self.last = -1  # the latest move
        self.source = AUTO  # and who made it
        self._choice = -1  # the number of a person's last choice
        self._draws = 0

    def new_game(self) -> Game:
        rules, setup = self.mode.rules(), self.setup
        allowed = {key: values for key, _, _, values in rules.HOUSE_RULES}
        if not (
            len(setup.players) in rules.PLAYERS
            and all(player.level in ("",) + rules.LEVELS for player in setup.players)
            and all(allows(allowed.get(key, ()), value) for key, value in setup.rules.items())
        ):
            raise Illegal("the rules refuse the setup")
        return rules(len(setup.players), setup.rules)

    def _apply(self, stored_moves: "Iterable[int]") -> "Flow[None]":
        # This loop is most of the cost of an undo: it keeps to locals, and unpacks moves itself.
        game, count, choice, draws = self.game, self.count, self._choice, self._draws
        play = game.play
        stored = self.last << 2 | self.source
        for stored in stored_moves:
            kind = stored >> 2 & 31
            if kind and not game.over:
                play(kind, stored >> 7 & 255, stored >> 15)
            else:
                game.apply(stored >> 2)
            if stored & CHOICE:
                choice = count
            else:
                draws += stored & CHANCE
            count += 1
            # A game's first moves, which deal or place, cost the most.
            if count % 8 == 0 and (count <= _FIRST_MOVES or count % _MOVES_A_SLICE == 0):
                yield WORK
        self.count, self._choice, self._draws = count, choice, draws
        self.last, self.source = stored >> 2, stored & 3

    def replay(self, count: int | None = None) -> "Flow[None]":
        """Rebuild the game from all its saved moves, or from the first `count`.

        Illegal means that the rules have changed: they refuse a move, or lead to another game.
        The save stays as it is, since its checksums hold.
        """
        self._restart()
        yield from self._apply(self.save.stored_moves(0, count))
        if count is None and not self._fits(self.save.fingerprint):
            raise Illegal("the moves lead to another game")

    def _fingerprint(self) -> int | None:
        """Of the scores alone, so that a release may rename the rules' other fields."""
        halves = [round(score * 2) for score in self.game.scores if score]
        checksum: int = crc32(str(halves).encode())
        return checksum & 0xFFFFFF

    def _fits(self, fingerprint: int | None) -> bool:
        return fingerprint in (None, self._fingerprint())

    def play(self, moves: list[int], source: int) -> None:
        """Make moves and save them, all or none. Those after the first follow from it."""
        stored_moves = [move << 2 | AUTO for move in moves]
        stored_moves[0] |= source
        try:
            finish(self._apply(stored_moves))
        except Illegal:
            if len(moves) > 1:
                finish(self.replay())
            raise
        self.save.extend(stored_moves, self.game.over, self._fingerprint())

    def draw(self) -> int:
        """The next chance move. It depends on how many came before, and on no decision."""
        return Stream(self.setup.secret, "chance", self._draws).pick(self.game.chances())

    def stream(self, purpose: str) -> Stream:
        """Numbers for a bot or a random layout, apart from those of the dice and cards."""
        return Stream(self.setup.secret, purpose, self.count)

    def prepare_rematch(self, setup: "Setup") -> None:
        """Change a copy of this game's setup for the next. Its seats then move up by one."""
        setup.rules.update(self.game.NEW_GAME_RULES)

    def can_undo(self) -> bool:
        return self._choice >= self.game.sealed()

    def undo_reveals(self) -> bool:
        """Whether undo would cross a roll, a card or anything else that was hidden."""
        since = self.save.stored_moves(self._choice)
        return any(stored & CHANCE or self.game.reveals(stored >> 2) for stored in since)

    def rewind(self) -> "Flow[None]":
        """Go back to just before a person's last choice. `forget_undone` makes that last."""
        return self.replay(self._choice)

    def forget_undone(self) -> None:
        self.save.truncate(self.count, self._fingerprint())
