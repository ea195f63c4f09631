"""The past entries as a grid, to choose one to correct. A row is a round, or else one entry."""

from array import array

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.grid import PAGE, Grid, corrections
from starkeeper.tools.scorepad.moves import CORRECT, COUNTER, SCORE, read_entry, tidy
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui.menu import notice

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.grid import Line

_KEPT = const(32)  # rows, since all of a long game's would not fit the heap


class _Rows:
    """Some rows of the grid, gathered in one replay, since only the rules know what was a bust."""

    def __init__(self, play: PadPlay) -> None:
        self._play = play
        self._players = play.game.players
        self.count = 0  # of all rows
        self.latest = 0  # the cell of the last entry
        self._end = 0  # of the rows that are kept
        # For each of their cells, in a ring: its entry's number or 0, and twice its points.
        self._numbers = array("H", bytearray(2 * _KEPT * self._players))
        self._halves = array("i", bytearray(4 * _KEPT * self._players))

    def gather(self, end: int) -> "Flow[None]":
        """Keep the last rows before `end`."""
        play, players, numbers = self._play, self._players, self._numbers
        game, first = play.saved.new_game(), play.game.first_entry()
        assert isinstance(game, PadGame)
        self.count = 0
        for at, stored in enumerate(play.saved.save.stored_moves()):
            move, number, aimed, row = stored >> 2, game.count, game.aim, game.round - 1
            game.apply(move)
            if at % 64 == 0:
                yield WORK
            if not move & SCORE or aimed == COUNTER or game.count <= first:
                continue
            seat, points = read_entry(move)
            halves = 0 if game.bust else int(2 * points)
            if aimed == CORRECT:
                self._correct(game.aim_at + 1, halves)
                continue
            row = row if game.in_rounds else number - first
            while self.count <= row:
                for cell in range(players * (self.count < end)):
                    numbers[self.count % _KEPT * players + cell] = 0
                self.count += 1
            self.latest = row * players + seat
            if row < end:
                place = self.latest % len(numbers)
                numbers[place], self._halves[place] = game.count, halves
        self._end = min(end, self.count)

    def _correct(self, number: int, halves: int) -> None:
        for place, kept in enumerate(self._numbers):
            if kept == number:
                self._halves[place] += halves

    def read(self, first: int) -> "Flow[list[Line]]":
        end, players = min(self.count, first + PAGE), self._players
        if first < end and not self._end - _KEPT <= first < end <= self._end:
            yield from self.gather(max(_KEPT, first + _KEPT // 2))
        lines = [
            (str(row + 1), [self._text(row * players + seat) for seat in range(players)])
            for row in range(first, end)
        ]
        return (lines + corrections(self._play))[:PAGE]

    def entry(self, cell: int) -> tuple[int, float]:
        """Its number, and the points that it counts with its corrections."""
        place = cell % len(self._numbers)
        return self._numbers[place], tidy(self._halves[place] / 2)

    def _text(self, cell: int) -> str:
        number, points = self.entry(cell)
        game = self._play.game
        return in_figures(points * (1 if game.knockout else game.direction)) if number else ""


def choose_entry(play: PadPlay, cell: int | None) -> "Flow[tuple[int, int, float] | None]":
    """Open on a cell, or else the latest. Return the chosen one, its number and its points."""
    game = play.game
    rows, last = _Rows(play), len(corrections(play))
    yield from rows.gather(game.count + game.round)
    if not rows.count + last:
        yield from notice(t("Past entries"), t("Nothing has been written down yet."))
        return None
    grid = Grid(play, rows.count + last, rows.read)
    cell = yield from grid.choose(rows.latest if cell is None else cell, rows.count)
    return None if cell is None else (cell,) + rows.entry(cell)
