"""The real cards need one screen: OK rolls, right lands a rocket, and left loses one."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import LEFT, OK, RIGHT
from starkeeper.game import ARROWS, NOBODY, Game, pack, unpack
from starkeeper.games.race import art
from starkeeper.games.race.rules import FACES, ROLL
from starkeeper.games.race.table.rules import LAND, LOSE, Rules
from starkeeper.language import t, tn
from starkeeper.ui import canvas, die
from starkeeper.ui.art import LARGE, SMALL
from starkeeper.ui.menu import bind, menu
from starkeeper.ui.play import Play, preview_throw
from starkeeper.ui.play.real_set import SideKeys
from starkeeper.ui.play.widgets import DIE_X

if TYPE_CHECKING:
    from collections.abc import Sequence

    from starkeeper.ui.play import Extra


class Screens(Play):
    game: Rules

    def intro(self) -> "Flow[None]":
        from starkeeper.games.race import board

        board.intro(t("Lay out the cards"), self.game.asteroid, self.game.star)
        return self.ok()

    def draw(self) -> None:
        """The last roll until it has been used, and then who is next and the scores."""
        game = self.game
        if game.roll:
            self.banner(game.roller)
            canvas.headline(
                t("Boost or bust") if game.roll == ARROWS else t("Fly {roll}", roll=game.roll), 16
            )
        else:
            self.banner(game.turn)
            self._scores()
        die.draw(game.roll, DIE_X, 0)
        if game.shift_due:
            canvas.frame.fill_rect(0, 31, 128, 17, 1)
            canvas.icon(art.HOLE, 1, 32, 0)
            call = t("Then the black hole:") if game.roll else t("The black hole:")
            canvas.text(self._news(104) or call, 23, 32, ink=0)
            canvas.text(t("Bottom card to the top"), 23, 40, ink=0)
        else:
            advice = (
                t("or pass")
                if game.roll == ARROWS
                else t("A landing scores {points}", points=game.prize)
            )
            canvas.text(self._news() or advice, 64, 36, align=canvas.CENTRE)

    def _scores(self) -> None:
        game = self.game
        for seat, score in enumerate(game.scores):
            x = 128 * seat // game.players + 64 // game.players - 15
            canvas.text(self.shape(seat), x, 19)
            canvas.text(str(score), x + 7, 16, LARGE if 0 <= score < 100 else SMALL)

    def _news(self, width: int = 128) -> str:
        """The landing or loss that has just been entered, if any."""
        kind, seat, _ = unpack(self.saved.last)
        if kind == LAND:
            points = self.game.prize + 1
            return self.fitted(
                seat, lambda name: t("{name} lands for {points}", name=name, points=points), width
            )
        if kind == LOSE:
            return self.fitted(seat, lambda name: t("{name} loses a rocket", name=name), width)
        return ""

    def _lander(self) -> int:
        """The seat that may have landed with the roll on the screen."""
        game = self.game
        return game.roller if 0 < game.roll < ARROWS and game.flying[game.roller] else NOBODY

    def chance(self, outcomes: "Sequence[int]") -> "Flow[int | None]":
        lander = self._lander()
        while True:
            self.draw()
            landed = t("Landed") if lander == NOBODY else self.shape(lander) + " " + t("Landed")
            rolls = self.fitted(self.game.turn, lambda name: t("{name} rolls", name=name), 76)
            key = yield from SideKeys(self, t("Rocket lost"), rolls, landed).key()
            if key == OK:
                return (yield from self._throw(outcomes)) if self.saved.setup.own_die else None
            if key == RIGHT and lander != NOBODY:
                return pack(LAND, lander)
            if key in (LEFT, RIGHT) and (
                moves := (yield from self._who(LAND if key == RIGHT else LOSE))
            ):
                return moves[0]

    def _throw(self, outcomes: "Sequence[int]") -> "Flow[int]":
        self.banner(self.game.turn)
        self._scores()
        canvas.text(t("What did you throw?"), 64, 36, align=canvas.CENTRE)
        return self.choose(outcomes, 0, preview_throw)

    def _who(self, kind: int) -> "Flow[list[int] | None]":
        game = self.game
        seats = [seat for seat in range(game.players) if game.flying[seat]]
        items = [
            (self.label(seat), tn("{n} flying", "{n} flying", game.flying[seat])) for seat in seats
        ]
        # Rockets are lost in stacks, so the cursor starts on whoever has just lost one.
        moves = [pack(kind, seat) for seat in seats]
        index = moves.index(self.saved.last) if self.saved.last in moves else 0
        title = (
            t("Who landed for {points}?", points=game.prize)
            if kind == LAND
            else t("Who lost a rocket?")
        )
        chosen = yield from menu(title, items, index)
        return None if chosen is None else [moves[chosen]]

    def extras(self) -> "list[Extra]":
        return [(t("Add a missed landing"), bind(self._who, LAND))]

    def announce(self, move: int) -> "Flow[None]":
        game = self.game
        kind, a, _ = unpack(move)
        if kind == ROLL:
            self.banner(game.roller)
            yield from self.tumble(FACES, a)
            if game.shift_due:
                self.context.sound("shift")
        elif kind and game.over:
            self.banner(a)
            self._scores()
            canvas.text(self._news(), 64, 36, align=canvas.CENTRE)
            yield from self.linger(1500)

    def put_back(self, undone: Game) -> list[str]:
        from starkeeper.games.race import put_back

        assert isinstance(undone, Rules)
        game = self.game
        notices = put_back.cards(undone.shifts - game.shifts)
        if rolls := undone.rolls - game.rolls:
            words = tn(
                "One turn is undone: move that rocket back.",
                "{n} turns are undone: move those rockets back.",
                rolls,
            )
            if not self.saved.setup.own_die:
                words += " " + tn(
                    "The roll will be the same.", "The rolls will be the same.", rolls
                )
            notices.append(words)
        for seat in range(game.players):
            if game.flying[seat] > undone.flying[seat]:
                notices.append(t("{name}'s rocket is in flight again.", name=self.name(seat)))
        return notices
