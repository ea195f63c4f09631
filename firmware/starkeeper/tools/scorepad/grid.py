"""A grid with a column for each player, their names above it and their totals below."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, OK, WAIT, Event
from starkeeper.language import in_figures, t, tc
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.art import TINY

if TYPE_CHECKING:
    from collections.abc import Callable

    Line = tuple[str, list[str]]  # a row's label, and each seat's cell

PAGE = const(4)  # rows
BOTTOM = const(48)  # the y of the totals
EMPTY = "-"  # a cell that can be filled. The cursor passes over those that have no text.
_NARROWEST = const(23)  # column that still has room for a name


def corrections(play: PadPlay) -> "list[Line]":
    """What "Correct a score" has added, as a last row, so that each column makes its total."""
    adjusted = play.game.adjusted[: play.game.players]
    return [("+/-", [f"{points:+d}" * bool(points) for points in adjusted])] * any(adjusted)


class Grid:
    """A cell is `row * players + seat`. `read(first)` gives a page of the `count` rows."""

    def __init__(
        self,
        play: PadPlay,
        count: int,
        read: "Callable[[int], Flow[list[Line]]]",
        back: str = "BACK",
    ) -> None:
        self._play = play
        self._count = count
        self._read = read
        self._back = back
        self._players = play.game.players
        self._lines: list[Line] = []
        self._first = self._start = -1  # the row and the seat at the top left
        self._left = self._width = self._across = 1
        self._action: str | None = None  # in the footer

    def choose(self, cell: int, fixed: int) -> "Flow[int | None]":
        """Return a cell, or None for back. Rows from `fixed` on can only be read."""
        self._start = -1
        while True:
            yield from self.show(cell)
            text = self.text(cell)
            is_open = cell < fixed * self._players and text != ""
            self.footer(
                (t("Enter") if text == EMPTY else tc("verb", "Correct")) * is_open, self._back
            )
            x, y = self._corner(cell)
            x -= 4 + canvas.width_of(text)
            canvas.text(CURSOR, x, y)
            key = yield WAIT
            canvas.clear(x, y, 3, 7)
            if key == BACK:
                return None
            if key == OK and is_open:
                return cell
            cell = yield from self._moved(cell, key)

    def _moved(self, cell: int, key: Event) -> "Flow[int]":
        players = self._players
        cells = self._count * players
        cell = (cell + key.step * (players if key.vertical else 1)) % cells
        for _ in range(PAGE * players):
            yield from self._turn_to(cell // players)
            if self.text(cell):
                break
            if key.vertical and any(self._lines[cell // players - self._first][1]):
                cell = cell // players * players + (cell + 1) % players
            else:
                cell = (cell + key.step * (players if key.vertical else 1)) % cells
        return cell

    def text(self, cell: int) -> str:
        row, seat = divmod(cell, self._players)
        return self._lines[row - self._first][1][seat]

    def _turn_to(self, row: int) -> "Flow[None]":
        if self._first != row - row % PAGE:
            self._first, self._start = row - row % PAGE, -1
            self._lines = yield from self._read(self._first)
            self._lay_out()

    def show(self, cell: int) -> "Flow[None]":
        """Draw the page that has this cell, unless it is drawn."""
        row, seat = divmod(cell, self._players)
        yield from self._turn_to(row)
        if self._start != seat - seat % self._across:
            self._start = seat - seat % self._across
            self._draw()

    def footer(self, action: str, back: str) -> None:
        if self._action != action:
            self._action = action
            canvas.footer(action, back)
            if self._count > PAGE and canvas.width_of(action) < 45:
                pages = f"{self._first // PAGE + 1}/{(self._count - 1) // PAGE + 1}"
                canvas.text(pages, 88, canvas.FOOTER + 1, TINY, canvas.RIGHT_END)

    def draw_over(self, cell: int, text: str) -> None:
        """Show a number that is being counted in a cell, dark on light."""
        x, y = self._corner(cell)
        canvas.frame.fill_rect(x + 3 - self._width, y - 1, self._width - 2, 9, 1)
        canvas.text(canvas.fit(text, self._width - 4), x, y, align=canvas.RIGHT_END, ink=0)

    def _corner(self, cell: int) -> tuple[int, int]:
        """The top right of a cell's text."""
        row, seat = divmod(cell, self._players)
        return self._left + (seat - self._start + 1) * self._width - 1, 10 + (row - self._first) * 9

    def _lay_out(self) -> None:
        play, lines = self._play, self._lines
        texts = [text for _, cells in lines for text in cells] + list(map(str, play.game.scores))
        least = max(_NARROWEST, 5 + canvas.width_of(max(texts, key=len)))
        widest = max([canvas.width_of(label) for label, _ in lines])
        self._left = 2 + min(max(8, widest), max(30, play.right - 2 - least * self._players))
        room = play.right - self._left
        self._across = max(1, min(self._players, room // least))
        self._width = room // self._across

    def _draw(self) -> None:
        play, self._action = self._play, None
        seats = range(self._start, min(self._players, self._start + self._across))
        canvas.header((BEFORE + CURSOR) * (len(seats) < self._players))
        canvas.frame.hline(0, BOTTOM - 2, 128, 1)
        canvas.text(t("Total") if self._left > canvas.width_of(t("Total")) else "=", 0, BOTTOM)
        for at, (label, _) in enumerate(self._lines):
            canvas.text(canvas.fit(label, self._left - 2), 0, 10 + at * 9)
        for seat in seats:
            x = self._corner(seat)[0]
            head = play.shape(seat) * (self._width > 32) + play.name(seat)
            canvas.text(canvas.fit(head, self._width - 3), x, 1, align=canvas.RIGHT_END, ink=0)
            for at, (_, cells) in enumerate(self._lines):
                canvas.text(cells[seat], x, 10 + at * 9, align=canvas.RIGHT_END)
            canvas.text(in_figures(play.game.scores[seat]), x, BOTTOM, align=canvas.RIGHT_END)
