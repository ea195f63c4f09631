"""A game is its list of moves. Resuming and undo are written here once, over that list."""

from starkeeper import Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import WORK, load
from starkeeper.game import Game, Illegal
from starkeeper.games import package
from starkeeper.storage.save import Save

# Who made a move. It is stored with the move, in the low two bits of its entry.
AUTO = const(0)  # a bot, or the device where there was no choice
CHANCE = const(1)
CHOICE = const(2)  # a person: undo goes back to these

MOVE_LIMIT = const(5000)
_MOVES_A_SLICE = const(16)


class Match:
    def __init__(self, save: Save) -> None:
        self.save = save
        self.setup = save.setup
        self.package = package(save.name, self.setup["table"])
        self._restart()

    def _restart(self) -> None:
        rules = load(self.package + ".rules").Rules
        self.game: Game = rules(len(self.setup["players"]), self.setup["rules"])
        self.count = 0
        self.last = -1  # the latest move
        self.source = AUTO  # and who made it
        self.revealed = False  # whether anything hidden came out since the last choice
        self._choice = -1
        self._draws = 0

    def _apply(self, move: int, source: int) -> None:
        self.game.apply(move)
        if source == CHOICE:
            self._choice = self.count
            self.revealed = False
        elif source == CHANCE:
            self._draws += 1
        self.revealed = self.revealed or source == CHANCE or self.game.reveals(move)
        self.count += 1
        self.last = move
        self.source = source

    def replay(self, count: int) -> "Flow[None]":
        """Rebuild the game from the first `count` saved moves."""
        self._restart()
        try:
            for entry in self.save.entries(count):
                self._apply(entry >> 2, entry & 3)
                if self.count % _MOVES_A_SLICE == 0:
                    yield WORK
        except Illegal:
            self.save.give_up_from(self.count)

    def play(self, moves: list[int], source: int) -> None:
        """Make moves and save them, all or none. Those after the first follow from it."""
        entries = []
        for move in moves:
            self._apply(move, source)
            entries.append(move << 2 | source)
            source = AUTO
        self.save.extend(entries, self.game.over)

    def draw(self) -> int:
        """The next chance move. It depends on how many came before, and on no decision."""
        return Stream(self.setup["secret"], "chance", self._draws).pick(self.game.chances())

    def stream(self, purpose: str) -> Stream:
        """Numbers for a bot or a random layout, apart from those of the dice and cards."""
        return Stream(self.setup["secret"], purpose, self.count)

    def can_undo(self) -> bool:
        return self._choice >= self.game.sealed()

    def undo(self) -> "Flow[None]":
        """Go back to just before a person's last choice."""
        yield from self.replay(self._choice)
        self.save.truncate(self.count)
