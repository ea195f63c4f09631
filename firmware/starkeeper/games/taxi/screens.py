"""Playing StarTaxi on the box.

What only a turn needs is imported where it is used, so that it makes room for the menu.
"""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import reading
from starkeeper.game import Game
from starkeeper.games.taxi.rules import Rules
from starkeeper.games.taxi.turn_screens import BoardScreens
from starkeeper.games.taxi.turns import BURN, CATCH, FLIP, GO, ROLL, STOP, TAKE, WHITEHOLE
from starkeeper.language import t
from starkeeper.ui import canvas

if TYPE_CHECKING:
    from collections.abc import Iterable

    from starkeeper.ui.play import Lesson


class Screens(BoardScreens):
    def intro(self) -> "Flow[None]":
        canvas.header(t("Dealing the cards"))
        yield from self.hold(reading(300))

    def draw_turn(self, seat: int) -> None:
        from starkeeper.games.taxi.board import draw_turn

        draw_turn(self, seat)

    def remark(self, words: str, ms: int) -> "Flow[bool]":
        if not self.stepwise:
            return super().remark(words, ms)
        from starkeeper.games.taxi.board import say

        say(words)  # the footer is needed for OK
        return self.linger(ms)

    def forced(self) -> int | None:
        game = self.game
        if game.phase == FLIP and len(game.route) <= game.flips:
            return game.choices()[0]
        # With an empty tank there is no choice, but it is for the player to roll.
        return None if game.phase == BURN else super().forced()

    def decide(self) -> "Flow[list[int]]":
        if self.game.phase == GO:
            from starkeeper.games.taxi.steering import drive

            return drive(self)
        if self.game.phase == BURN:
            from starkeeper.games.taxi.specials import use_tank

            return use_tank(self)
        from starkeeper.games.taxi.reveal import choose

        return choose(self)

    def announce(self, move: int) -> "Flow[None]":
        game = self.game
        kind, seat = move % 32, game.mover
        if kind == TAKE or game.reveals(move):
            from starkeeper.games.taxi.reveal import announce

            yield from announce(self)
        elif kind >= WHITEHOLE:
            from starkeeper.games.taxi.effects import explain, played

            yield from self.tell(seat, played(kind, explain(self, move)[1]))
        elif kind == STOP and game.phase != FLIP:
            if game.cards[game.taxis[seat]]:
                yield from self.tell(seat, t("Flips nothing:\nthe jump took the last step."))
            else:
                yield from self.tell(seat, t("Flips nothing:\nthe route has no card."))
        yield from super().announce(move)
        if self.is_bot(seat):
            yield from self._follow_bot(move, seat)
        elif kind == ROLL and game.points and self.forced():
            yield from self.remark(t("A jump takes 3 steps"), 1500)

    def _follow_bot(self, move: int, seat: int) -> "Flow[None]":
        """A drive is one event, however many its steps."""
        game, kind = self.game, move % 32
        if kind == GO:
            self.draw_turn(seat)
            canvas.text(t("{name} drives", name=self.label(seat)), 0, canvas.FOOTER)
            yield from self.hold(reading(400))
        elif kind == CATCH:
            self.draw_turn(seat)
            yield from self.remark(t("{name} catches stars", name=self.label(seat)), 900)
        elif kind == BURN or (kind == ROLL and game.points):
            self.draw_turn(seat)
            yield from self.remark(t("{name} will drive", name=self.label(seat)), 900)
        elif kind == STOP and game.phase == FLIP and self.stepwise:
            self.draw_turn(seat)
            yield from self.remark(t("{name} stops here", name=self.label(seat)), 0)

    def advise(self, move: int) -> str:
        from starkeeper.games.taxi.hints import advise

        return advise(self.game.view(self.game.turn), move, self.short_name)

    def describe(self, view: Game, seat: int, move: int) -> list[str]:
        from starkeeper.games.taxi.events import describe

        assert isinstance(view, Rules)
        return describe(view, seat, move, self.short_name)

    def lessons(self, move: int | None) -> "Iterable[Lesson]":
        from starkeeper.games.taxi.lessons import lessons

        return lessons(self.game, move, self.context.buttons.has_arrows)
