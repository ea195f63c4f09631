"""The pad: everyone's score, and entering points."""

from time import ticks_diff, ticks_ms

from starkeeper import Flow, box, const
from starkeeper.flow import BACK, OK, TICK, WAIT, step, visit
from starkeeper.tools.scorepad.rules import LIMIT, Rules, entry, read_entry
from starkeeper.ui import canvas
from starkeeper.ui.menu import row
from starkeeper.ui.pickers import nudge
from starkeeper.ui.play import Pause, Play
from starkeeper.ui.symbols import CURSOR

_ROWS = const(5)


def signed(points: int) -> str:
    return f"{points:+d}"


class Screens(Play):
    game: Rules
    EXTRAS = ("Past entries",)

    def _left(self) -> int | None:
        """The milliseconds left of this turn, if it is timed. `progress` has those used."""
        timer = self.game.rules["timer"]
        return None if timer == "off" else max(0, int(timer[:-1]) * 1000 - self.progress)

    def announce(self, move: int) -> "Flow[None]":
        self.progress = 0
        return super().announce(move)

    def put_back(self, undone: Rules) -> list[str]:
        scores = self.game.scores
        changed = [seat for seat, score in enumerate(scores) if score != undone.scores[seat]]
        return [f"{self.label(seat)} has {scores[seat]} again." for seat in changed]

    def forced(self) -> None:
        return None

    def extra(self, index: int) -> "Flow[list[int] | None]":
        return visit("tools.scorepad.entries", self)

    def _title(self) -> str:
        game = self.game
        if game.rounds:
            return f"Round {game.count // game.players + 1}"
        if not self.match.count:
            return "Scorepad"
        if game.corrected:
            return "Entry corrected"
        seat, points = read_entry(self.match.last)
        return self.name(seat) + " " + signed(points)

    def _note(self) -> str:
        left = self._left()
        if left is None:
            return "" if self.game.target is None else f"to {self.game.target}"
        seconds = (left + 999) // 1000
        return f"{seconds // 60}:{seconds % 60:02d}" if seconds else "Time!"

    def decide(self) -> "Flow[list[int]]":
        game = self.game
        seat = game.turn
        page = -1
        while True:
            if page != seat // _ROWS:
                page = seat // _ROWS
                canvas.header(self._title())
                for other in range(page * _ROWS, min(game.players, page * _ROWS + _ROWS)):
                    row((self.label(other), str(game.scores[other])), 11 + other % _ROWS * 9)
                canvas.footer("Add points")
            canvas.clear(0, 10, 6, 46)
            canvas.text(CURSOR, 1, 11 + seat % _ROWS * 9)
            key = yield from self._timed_key()
            if key == OK or game.rounds or game.players == 1:
                points = yield from self.ask(seat, 0, key)
                if points is not None:
                    return [entry(seat, points)]
                page = -1
            else:
                seat = (seat + step(key)) % game.players

    def _timed_key(self) -> "Flow[int]":
        key = 0
        note = None
        then = ticks_ms()
        while not key:
            if note != self._note():
                note = self._note()
                canvas.frame.fill_rect(82, 0, 46, 9, 1)
                canvas.text(note, 126, 1, align=canvas.RIGHT_END, ink=0)
            running = self._left()
            key = yield TICK if running else WAIT
            if running:
                now = ticks_ms()
                self.progress += ticks_diff(now, then)
                then = now
                if not self._left():
                    yield from _flash()
        if key == BACK:
            raise Pause
        return key

    def ask(self, seat: int, old: int, key: int) -> "Flow[int | None]":
        """The points for an entry that now holds `old`, or None for back."""
        base = self.game.scores[seat] - old
        low = max(-LIMIT, -LIMIT - base, old - LIMIT)
        high = min(LIMIT, LIMIT - base, old + LIMIT)
        points = old if key == OK else nudge(old, key, low, high)
        self.banner(seat)
        canvas.footer("Write down", "BACK")
        keys = "\x19\x18 1    \x1a\x1b 10" if box.buttons.has_arrows else "\x19 less   more \x18"
        shown = ""
        while True:
            hint = "That is the limit" if points in (low, high) else keys
            if hint != shown:
                shown = hint
                canvas.clear(0, 45, 128, 7)
                canvas.text(hint, 64, 45, align=canvas.CENTRE)
            canvas.clear(0, 24, 128, 16)
            canvas.headline(f"{base} {signed(points)} = {base + points}", 24)
            key = yield WAIT
            if key >= OK:
                return points if key == OK else None
            points = nudge(points, key, low, high)


def _flash() -> "Flow[None]":
    """Time is up, and the box has no buzzer."""
    canvas.remember()
    for beat in range(6):
        canvas.frame.fill(1 - beat % 2)
        if (yield 150):
            break
    canvas.restore()
