"""How a game went: the scores over its course, and each player's rolls beside the odds."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import BACK, OK, WAIT, WORK
from starkeeper.game import unpack
from starkeeper.language import in_figures, t
from starkeeper.throws import FACES, Throws, faces_of
from starkeeper.ui import BEFORE, CURSOR, canvas, die
from starkeeper.ui.art import TINY
from starkeeper.ui.play import Play

if TYPE_CHECKING:
    from collections.abc import Callable

_ROLL = const(1)
_MOST_POINTS = const(32)
_WIDTH = const(118)
_TOP = const(12)
_BOTTOM = const(45)
_BARS_BOTTOM = const(38)


class History:
    """What the charts show, gathered in one replay."""

    def __init__(self, play: Play) -> None:
        self._saved = play.saved
        self._game = play.saved.new_game()
        self.scores = [tuple(self._game.scores)]  # at even steps of scoring, and at the end
        self.lead_changes = 0
        self.faces: list[int] = []  # of the die, a face as often as it is on it
        self.rolls: list[dict[int, int]] = [{} for _ in play.game.scores]  # counts by face

    def _count(self, roll: int) -> None:
        outcomes, counts = self._game.chances(), self.rolls[self._game.turn]
        if isinstance(outcomes, Throws):
            self.faces, thrown = list(FACES), faces_of(roll)
        else:
            self.faces = self.faces or [unpack(move)[1] for move in outcomes]
            thrown = [unpack(roll)[1]]
        for face in thrown:
            counts[face] = counts.get(face, 0) + 1

    def gather(self) -> "Flow[None]":
        game = self._game
        last, leader, changes, step = self.scores[0], -1, 0, 1
        for count, stored in enumerate(self._saved.save.stored_moves()):
            if unpack(stored >> 2)[0] == _ROLL and game.has_die():
                self._count(stored >> 2)
            game.apply(stored >> 2)
            if count % 8 == 0:
                yield WORK
            if tuple(game.scores) == last:
                continue
            last = tuple(game.scores)
            ahead = [seat for seat in range(game.players) if game.rank(seat) == 1]
            if len(ahead) == 1:
                self.lead_changes += leader not in (-1, ahead[0])
                leader = ahead[0]
            changes += 1
            if changes % step == 0:
                self.scores.append(last)
            if len(self.scores) > _MOST_POINTS:
                self.scores = [self.scores[at] for at in range(0, len(self.scores), 2)]
                step *= 2
            yield WORK
        if self.scores[-1] != last:
            self.scores.append(last)


def lead_chart(play: Play) -> "Flow[None]":
    return _browse(play, _draw_lead)


def dice_chart(play: Play) -> "Flow[None]":
    return _browse(play, _draw_rolls)


def _browse(play: Play, draw: "Callable[[Play, History, int], Flow[None]]") -> "Flow[None]":
    """A page for each player."""
    history = History(play)
    yield from history.gather()
    seat, count = 0, play.game.players
    while True:
        canvas.header(play.label(seat), f"{BEFORE}{seat + 1}/{count}{CURSOR}" * (count > 1))
        yield from draw(play, history, seat)
        canvas.footer(t("Done"), "BACK")
        key = yield WAIT
        if key in (OK, BACK):
            return
        seat = (seat + key.step) % count


def _draw_lead(play: Play, history: History, shown: int) -> "Flow[None]":
    """This player's score as a line of steps, and the others' as dots."""
    points, frame = history.scores, canvas.frame
    low, high = min(min(scores) for scores in points), max(max(scores) for scores in points)
    for seat in range(play.game.players):
        ys = [
            _BOTTOM - int((at[seat] - low) * (_BOTTOM - _TOP) // (high - low or 1)) for at in points
        ]
        for index, y in enumerate(ys):
            left, right = _WIDTH * index // len(ys), _WIDTH * (index + 1) // len(ys)
            if seat == shown:
                before = ys[max(0, index - 1)]
                frame.vline(left, min(before, y), abs(before - y) + 1, 1)
                frame.hline(left, y, right - left, 1)
            else:
                for x in range(left + -left % 4, right, 4):
                    frame.pixel(x, y, 1)
        if seat == shown:
            canvas.text(play.shape(seat), _WIDTH + 3, min(ys[-1] - 2, _BOTTOM - 5))
        yield WORK
    count = history.lead_changes
    canvas.text(t("Lead changes: {count}", count=count), 0, 48)
    canvas.text(in_figures(points[-1][shown]), 128, 48, align=canvas.RIGHT_END)


def _draw_rolls(play: Play, history: History, seat: int) -> "Flow[None]":
    """A bar for each face, and a line across it where the odds put it."""
    counts, faces, frame = history.rolls[seat], history.faces, canvas.frame
    total = sum(counts.values())
    if not total:
        canvas.paragraph(t("{name} never rolled the die.", name=play.name(seat)))
        return
    tallest = max(counts.values())
    distinct = sorted(set(faces))
    for at, face in enumerate(distinct):
        x = at * 102 // len(distinct)
        count = counts.get(face, 0)
        height = 20 * count // tallest
        odds = _BARS_BOTTOM - min(20, 20 * total * faces.count(face) // (len(faces) * tallest))
        frame.fill_rect(x + 4, _BARS_BOTTOM - height, 7, height, 1)
        frame.hline(x + 1, odds, 13, 1)
        if odds > _BARS_BOTTOM - height:
            frame.hline(x + 4, odds, 7, 0)
        canvas.text(str(count), x + 8, 11, TINY, canvas.CENTRE)
        die.draw(face, x, 40)
    canvas.text("- " + t("ODDS"), 128, odds - 2, TINY, canvas.RIGHT_END)
    canvas.text(str(total), 128, 41, align=canvas.RIGHT_END)
    canvas.text(t("ROLLS"), 128, 50, TINY, canvas.RIGHT_END)
    yield WORK
