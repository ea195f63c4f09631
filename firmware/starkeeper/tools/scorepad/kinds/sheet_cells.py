"""A sheet is counted cell by cell where it stands, and one press moves on to the next."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, LEFT, OK, WAIT
from starkeeper.language import in_figures, t, tn
from starkeeper.tools.scorepad.grid import BOTTOM, EMPTY, PAGE, Grid, corrections
from starkeeper.tools.scorepad.kinds.sheet import Sheet
from starkeeper.tools.scorepad.moves import LIMIT, ROW, aim
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.tools.scorepad.question import Question
from starkeeper.ui import BEFORE, canvas
from starkeeper.ui.menu import at_once

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.grid import Line

_USUAL = const(40)
_MOST_COUNTED = const(999)


def _name(game: Sheet, row: int) -> str:
    return t(game.rows[row]) if game.has_five_dice else game.rows[row]


class _Count(Question):
    """From which the sheet works out a cell's points."""

    def __init__(self, play: PadPlay, game: Sheet, seat: int, row: int) -> None:
        old = game.cells[seat][row] or 0
        super().__init__(play, seat, _name(game, row), aim(ROW, row + 1), old)
        self._game, self._row = game, row
        self.usual, self.worth = _USUAL, game.worths[row]
        if self.worth:
            least = 0 if len(self.worth[1]) > 1 else -_MOST_COUNTED  # a table begins at 0
            self.sign, self.low, self.high = 1, min(old, least), max(old, _MOST_COUNTED)

    def fault(self, points: float) -> str:
        game, seat = self._game, self.seat
        if fault := super().fault(points):
            return fault
        score = game.scores[seat] + game.gain(seat, self._row, points)
        return t("Past the limit") if abs(score) > LIMIT else ""

    def sum(self, points: float, sign: int) -> str:
        if not self.worth or points < self.low:
            return in_figures(points) if self.worth else super().sum(points, sign)
        worth = self._game.points(self._row, points)
        return tn("{count}: {n} point", "{count}: {n} points", worth, count=in_figures(points))


class Cells:
    """A cell is `row * players + seat`."""

    def __init__(self, play: PadPlay, back: str = "BACK") -> None:
        assert isinstance(play.game, Sheet)
        self._play = play
        self._game = play.game
        self._back = back
        self._is_filling = False  # the next empty cell opens by itself

    def next_empty(self) -> int | None:
        """The first from the last that was filled, a row at a time."""
        game = self._game
        players, count = game.players, game.players * len(game.rows)
        start = game.aim_at * players if game.aimed == ROW else 0
        for cell in range(start, start + count):
            row, seat = divmod(cell % count, players)
            if game.cells[seat][row] is None and seat not in game.left:
                return cell % count
        return None

    def _line(self, row: int) -> "Line":
        game = self._game
        columns = game.cells[: game.players]
        if row < len(game.rows):
            counts = [cells[row] for cells in columns]
            return _name(game, row), [
                EMPTY if n is None else in_figures(game.points(row, n)) for n in counts
            ]
        if row == len(game.rows) + len(game.bonuses):
            return corrections(self._play)[0]
        first, last, needed, bonus = game.bonuses[row - len(game.rows)]
        earned = [bonus * (game.group_sum(cells, first, last) >= needed) for cells in columns]
        return t("Bonus"), [str(points) for points in earned]

    def fill_for(self, seat: int) -> "Flow[list[int]]":
        cells = self._game.cells[seat]
        return self.fill((cells.index(None) if None in cells else 0) * self._game.players + seat)

    def fill(self, cell: int | None) -> "Flow[list[int]]":
        """Enter or correct any cell. Back gives no moves."""
        game, play = self._game, self._play
        count = len(game.rows) + len(game.bonuses) + len(corrections(play))

        def read(first: int) -> "Flow[list[Line]]":
            return at_once([self._line(row) for row in range(first, min(count, first + PAGE))])

        grid = Grid(play, count, read, self._back)
        self._is_filling &= cell is not None
        while True:
            if not self._is_filling:
                cell = yield from grid.choose(cell or 0, len(game.rows))
            if cell is None:
                return []
            row, seat = divmod(cell, game.players)
            old, question = game.cells[seat][row], _Count(play, game, seat, row)
            play.face(seat)
            if old is None:
                points = yield from self._count(grid, cell, question)
            else:
                from starkeeper.tools.scorepad import counting

                points = yield from counting.count(question)
            self._is_filling = old is None and points is not None
            if points is not None and points != old:
                return question.moves(points)

    def _count(self, grid: Grid, cell: int, question: _Count) -> "Flow[float | None]":
        """An empty cell, where it stands. Below 0 lies the keypad, which also has the minus."""
        yield from grid.show(cell)
        points: float = 0
        shown = None
        while True:
            grid.draw_over(cell, in_figures(points))
            note = "" if points else BEFORE + " " + t("Keypad")
            if question.worth and points:
                note = "= " + in_figures(self._game.points(cell // self._game.players, points))
            if note != shown:
                shown = note
                canvas.clear(0, BOTTOM - 1, 128, 9)
                canvas.text(note, 128, BOTTOM, align=canvas.RIGHT_END)
                canvas.text(canvas.fit(question.caption, 124 - canvas.width_of(note)), 0, BOTTOM)
            fault = question.fault(points)
            grid.footer(fault or t("Next cell"), "BACK")
            key = yield WAIT
            if key == BACK:
                return None
            if key == LEFT and not points:
                from starkeeper.tools.scorepad.keypad import type_in

                return (yield from type_in(question))
            if key != OK:
                points = question.stepped(points, key, question.sign)
            elif not fault:
                return points
