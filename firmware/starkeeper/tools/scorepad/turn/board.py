"""Drawing everyone's score, in the room that there is."""

from starkeeper import Flow, const
from starkeeper.flow import WORK
from starkeeper.game import NOBODY
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.turn import Turn
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.art import LARGE, SMALL

TOP = const(10)  # of the room under the title
_BOTTOM = const(56)


class Board(Turn):
    order: list[int]
    LARGE_SCORES = True  # where the lines are tall enough
    _top = TOP
    _lines = 1

    def header(self, title: str, note: str = "") -> None:
        """The note gives way to the clock, and to a long title."""
        if self.game.seconds or canvas.width_of(title + note) > 116:
            note = ""
        canvas.header(canvas.fit(title, self.play.right - 4), note)

    def target_note(self) -> str:
        return "" if self.game.target is None else t("to {target}", target=self.game.target)

    def footer(self, action: str, counts: bool) -> None:
        """`counts` shows that left and right do."""
        canvas.footer(action, "BACK" if self.play.column else "MENU")
        if counts and canvas.width_of(action) < 53:
            canvas.text("-" + BEFORE + CURSOR + "+", 68, canvas.FOOTER)

    def note(self, seat: int) -> str:
        """Beside a score: the counters that are in use, by their initials, or else a time."""
        counts = enumerate(self.game.counts)
        notes = [self.play.counter(at)[0] + str(of[seat]) for at, of in counts if of[seat]]
        if notes or not self.clock or self.game.players > 5:
            return " ".join(notes)
        return self.clock.waiting(seat)

    def value(self, seat: int) -> float:
        return self.game.scores[seat]

    def draw_list(self, top: int = TOP) -> "Flow[None]":
        game = self.game
        self.order = list(range(game.players))
        if self.play.is_sorted:
            # MicroPython's sort calls a key at every comparison.
            ranked = sorted([(game.standing(seat), -seat) for seat in self.order], reverse=True)
            self.order = [-seat for _, seat in ranked]
        count = self._lines = game.players
        self._top = top
        # Four players stand in two columns too, so that their scores can be large.
        if count * 9 > _BOTTOM - top or (count == 4 and top == TOP):
            self._lines = (count + 1) // 2
            canvas.frame.vline(62, top + 1, _BOTTOM - top - 3, 1)
        for seat in self.order:
            yield WORK
            self.draw_line(seat, self.value(seat))

    def _place(self, seat: int) -> tuple[int, int, int, int]:
        """Of a seat's line: its left, the y of its name, its right, and its height."""
        side, line = divmod(self.order.index(seat), self._lines)
        pitch = (_BOTTOM - self._top) // self._lines
        is_wide = self._lines == len(self.order)
        margin = 0 if pitch > 20 and not is_wide else (pitch - 7) // 2
        return side * 64, self._top + line * pitch + margin, 127 if is_wide or side else 60, pitch

    def point_at(self, seat: int, is_shown: bool = True) -> None:
        if seat != NOBODY:
            x, y, _, _ = self._place(seat)
            canvas.clear(x, y, 3, 7)
            canvas.text(CURSOR * is_shown, x, y)

    def draw_line(self, seat: int, value: float, is_changing: bool = False) -> None:
        """All of it but the cursor. A number that is changing is drawn dark on light."""
        x, y, end, pitch = self._place(seat)
        number, is_wide = in_figures(value), end - x > 64
        width = canvas.width_of(number)
        if pitch > 20 and not is_wide:  # the number goes under the name
            canvas.clear(x + 4, y, end - x - 3, pitch)
            self._draw_name(seat, x + 6, y, end)
            note = "" if self.play.column else self.note(seat)
            is_large = 2 * width + canvas.width_of(note) <= 51
            after = _draw_number(number, x + 6, y + 15 - 7 * is_large, is_large, is_changing)
            canvas.text(_whole_words(note, end - after - 3), after + 3, y + 15)
            return
        is_large = self.LARGE_SCORES and pitch >= 15 and width <= (24 if is_wide else 9)
        rise = 3 * (pitch >= 15)
        canvas.clear(x + 3, y - rise, end - x - 1, 8 + 2 * rise)
        left = end - (width << is_large)
        _draw_number(number, left, y - 3 * is_large, is_large, is_changing)
        x += 7 if is_wide else 4
        if is_wide:
            left = min(left, end - (30 if is_large else 20))  # so that the notes stand in line
        end = left - 3 if self.play.column else self.draw_note(seat, x, y, left - 3)
        self._draw_name(seat, x, y, end)

    def draw_note(self, seat: int, x: int, y: int, end: int) -> int:
        """Draw what goes between a name at `x` and `end`. Return where the name must end."""
        if not (note := _whole_words(self.note(seat), end - x - (36 if end - x > 60 else 8))):
            return end
        canvas.text(note, end, y, align=canvas.RIGHT_END)
        return end - canvas.width_of(note) - 3

    def _draw_name(self, seat: int, x: int, y: int, end: int) -> None:
        game, play = self.game, self.play
        label = play.label(seat) if end - x > 50 else play.shape(seat) + play.name(seat)
        label = canvas.fit(label, end - x) if end - x > 14 else label[0]
        has_turn = game.by_turns and seat == game.turn
        above = int(canvas.is_accented(label))  # the row that its accents take
        canvas.clear(x - 1, y - above, end - x + 2, above)
        if has_turn:
            canvas.frame.fill_rect(x - 1, y - above, canvas.width_of(label) + 2, 7 + above, 1)
        after = canvas.text(label, x, y, ink=not has_turn)
        if seat in game.out or seat in game.left:
            canvas.frame.hline(x, y + 3, after - x, 1)


def _whole_words(note: str, width: int) -> str:
    """As many as fit, since a number that is cut short reads as another."""
    while note and canvas.width_of(note) > width:
        note = note.rpartition(" ")[0]
    return note


def _draw_number(number: str, x: int, y: int, is_large: bool, is_changing: bool) -> int:
    font = LARGE if is_large else SMALL
    if is_changing:
        canvas.frame.fill_rect(x - 1, y, canvas.width_of(number, font) + 2, font[1], 1)
    return canvas.text(number, x, y, font, ink=not is_changing)
