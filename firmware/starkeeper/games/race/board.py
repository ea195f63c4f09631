"""The race on one screen: the column of cards lies on its side, with a lane for each player."""

from starkeeper import const
from starkeeper.games.race.art import ASTEROIDS, MOON, SHOOTING_STAR
from starkeeper.games.race.rules import MOON as LANDED
from starkeeper.ui import canvas
from starkeeper.ui.art import TINY

CARD = const(11)
_TOP = const(16)


class Board:
    def __init__(self, shapes: list[str]) -> None:
        self._shapes = shapes
        self._pitch = 24 // len(shapes)
        self._top = 21 + self._pitch // 2
        self._state = ""
        self._picture = bytearray()

    def draw(
        self, rockets: list[list[int]], scores: list[int], asteroid: int, star: int, slide: int = 0
    ) -> None:
        """Most presses leave the board as it was, so the last picture is kept."""
        state = str((rockets, scores, asteroid, star, slide))
        if state != self._state:
            self.cards(asteroid, star, slide)
            self._rockets(rockets, scores, slide)
            self._state, self._picture = state, canvas.pixels[256:768]
        canvas.pixels[256:768] = self._picture

    def _corner(self, seat: int, position: int) -> tuple[int, int]:
        return (position - 1) * CARD, self._top + seat * self._pitch

    def cards(self, asteroid: int, star: int, slide: int = 0) -> None:
        """Wipe the board and draw the cards, `slide` pixels towards the black hole."""
        canvas.clear(0, _TOP, 128, 32)
        for position in range(1 + (slide > 0), 11):
            x = (position - 1) * CARD - slide
            canvas.frame.vline(x + CARD - 1, _TOP, 7, 1)
            for seat in range(len(self._shapes)):
                canvas.frame.pixel(x + CARD - 1, self._top + 2 + seat * self._pitch, 1)
            if position in (asteroid, star):
                canvas.icon(ASTEROIDS if position == asteroid else SHOOTING_STAR, x, _TOP + 1)
            else:
                canvas.text(str(position), x + 5, _TOP + 1, TINY, canvas.CENTRE)
        canvas.frame.vline(110, _TOP, 32, 1)
        canvas.icon(MOON, 116, _TOP)

    def _rockets(self, rockets: list[list[int]], scores: list[int], slide: int) -> None:
        for seat, positions in enumerate(rockets):
            for position in sorted(set(positions)):
                if (slide > 0) < position < LANDED:
                    self._stack(seat, position, positions.count(position), slide)
            x, y = self._corner(seat, LANDED)
            canvas.text(self._shapes[seat], x + 3, y - 1)
            canvas.text(str(scores[seat]), 128, y, TINY, canvas.RIGHT_END)

    def _stack(self, seat: int, position: int, count: int, slide: int) -> None:
        """A player's rockets on one card. On the bottom card they are inverted, as a warning."""
        x, y = self._corner(seat, position)
        ink = int(position > 1)
        canvas.clear(x - slide - 1, y, CARD + 1, 5)  # the lane's dots
        if not ink:
            canvas.frame.fill_rect(0, y - 1, CARD - 1, 7, 1)
        canvas.text(
            self._shapes[seat], x - slide + (2 * (count == 1) if ink else 1), y - 1, ink=ink
        )
        mark = str(count) if count > 1 else "" if ink else "!"
        canvas.text(mark, x - slide + 10 - (mark == "!"), y, TINY, canvas.RIGHT_END, ink)

    def preview(self, seat: int, start: int, end: int) -> None:
        """A line under the lane, from a rocket to where it would end up."""
        x, y = self._corner(seat, start)
        goal = self._corner(seat, end)[0] + (2 if end == LANDED else 4)
        canvas.frame.hline(min(x + 3, goal), y + 5, abs(goal - x - 3) + 1, 1)
        canvas.frame.vline(goal, y + 2, 3, 1)
        canvas.frame.hline(goal - 1, y + 3, 3, 1)
