"""Guiding a game of Fight for Vacation that is played with the real cards."""

from starkeeper import Flow, const
from starkeeper.flow import LEFT, OK, RIGHT, UP, visit
from starkeeper.game import pack
from starkeeper.games.vacation.table.rules import SCORING, TURN, Rules
from starkeeper.ui import canvas
from starkeeper.ui.art import LARGE
from starkeeper.ui.menu import menu
from starkeeper.ui.pickers import nudge
from starkeeper.ui.play import Pause, Play

_RAN_OUT = const(2)

_STEPS = (
    "Remove llamas from the top of your stacks, until none is on top.",
    "Turn up the pile's top card: the colour card. Discard it after this turn.",
    "The others each eat the top card on their marker of that colour, with no effect.",
    "You eat the top card on your marker of that colour.",
    "Do its effect, and the effect of each card that it eats. You get them all.",
    "Draw {}, one at a time. Place each card on any of your own stacks.",
)


class Screens(Play):
    EXTRAS: tuple[str, ...] = ("What the cards do",)
    game: Rules
    index = 0  # of the guided step, kept while the pause menu is open

    def intro(self) -> "Flow[None]":
        players = self.game.players
        pages = (
            f"Shuffle. Each of the {players} players gets 4 cards of different colours, sideways "
            "in a row: the markers. Shuffle spares back.",
            f"Lay 2 cards face up on each marker, {8 * players} in all. A player's four stacks are "
            "their universe.",
            f"The other {self.game.pile} cards are the pile, face down. {self.label(0)} starts, "
            "and play goes clockwise.",
        )
        index = 0
        while index < len(pages):
            canvas.header("Lay out the cards", f"{index + 1}/{len(pages)}")
            canvas.paragraph(pages[index])
            canvas.footer("Next")
            key = yield from self.key()
            index = max(0, index + (-1 if key in (LEFT, UP) else 1))

    def extra(self, index: int) -> "Flow[list[int] | None]":
        if index:
            self.index = 0
            return [pack(TURN, _RAN_OUT)]
        yield from visit("games.vacation.reference", self)
        return None

    def decide(self) -> "Flow[list[int]]":
        kind = self.game.kind
        self.EXTRAS = Screens.EXTRAS + ("The pile is empty",) * (kind == TURN)
        if kind == SCORING:
            a = yield from menu(
                "When to count scores?", ("At the end", "After each turn"), back="MENU"
            )
            if a is None:
                raise Pause
        else:
            a = yield from (self._turn() if kind == TURN else self._count())
        return [pack(kind, a)]

    def _turn(self) -> "Flow[int]":
        """Returns 1 if the turn was guided to its end, and 0 if it was quick."""
        game = self.game
        guided = game.guided[game.turn] or self.index > 0
        while True:
            if guided:
                self._step()
            else:
                self.draw()
            more = guided and self.index + 1 < len(_STEPS)
            canvas.text("\x19 Card help", 0, 48)
            other = "Quick turn \x18" if guided else "Guide me \x18"
            canvas.text(other, 128, 48, align=canvas.RIGHT_END)
            canvas.footer("Next step" if more else "Turn done")
            key = yield from self.key()
            if key == LEFT:
                yield from self.extra(0)
            elif key == RIGHT:
                guided, self.index = not guided, 0
            elif key == UP:
                self.index = max(0, self.index - 1)
            elif more:
                self.index += 1
            elif key == OK:
                self.index = 0
                return int(guided)

    def _step(self) -> None:
        game = self.game
        count = game.draws()[game.turn]
        canvas.header(self.label(game.turn), f"Step {self.index + 1} of {len(_STEPS)}")
        canvas.paragraph(_STEPS[self.index].format(count))
        self._pile(count, 39)

    def _pile(self, count: int, y: int) -> None:
        pile = self.game.pile
        last = pile == count + 1
        canvas.frame.fill_rect(0, y - 1, 128, 9, int(last))
        words = f"Last turn! Pile {pile}" if last else f"Pile {pile}, then {pile - count - 1}"
        canvas.text(words, 64, y, align=canvas.CENTRE, ink=int(not last))

    def draw(self) -> None:
        game = self.game
        counts = game.draws()
        self.banner(game.turn)
        canvas.text(f"Draw {counts[game.turn]}", 0, 19, LARGE)
        # The others, in the order in which they play: what each will draw.
        for row in range(1, game.players):
            seat = (game.turn + row) % game.players
            words = f" draws {counts[seat]}" if counts[seat] else " has finished"
            canvas.text(self.shape(seat) + words, 66, 6 + row * 8)
        self._pile(counts[game.turn], 39)

    def _count(self) -> "Flow[int]":
        game = self.game
        score = game.scores[game.turn]
        canvas.header(self.label(game.turn), f"Score {score}" if game.running else "Final count")
        question = "Cards eaten in this turn?" if game.running else "Cards eaten in all?"
        canvas.text(question, 64, 12, align=canvas.CENTRE)
        canvas.text("Llamas do not count", 64, 44, align=canvas.CENTRE)
        canvas.text("\x19", 36, 27)
        canvas.text("\x18", 89, 27)
        canvas.footer("Done")
        # Start near the likely answer: one card a turn, or a fair share of a usual game.
        count = 1 if game.running else 36 // game.players
        while True:
            canvas.clear(44, 24, 40, 14)
            canvas.text(str(count), 64, 24, LARGE, canvas.CENTRE)
            key = yield from self.key()
            if key == OK:
                return count
            count = nudge(count, key, 0, game.highest())

    def put_back(self, undone: Rules) -> list[str]:
        game = self.game
        if undone.turns == game.turns:
            return []
        return [
            f"It is {self.label(game.turn)}'s turn again. If you play it anew, put its cards back, "
            f"so that the pile has {game.pile}."
        ]
