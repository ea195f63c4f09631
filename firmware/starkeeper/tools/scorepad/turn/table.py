"""The screen that the table rests on: whose turn it is, the roll, the time and all the scores."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import BACK, NO_KEY, OK, WAIT, Event
from starkeeper.game import NOBODY
from starkeeper.language import in_figures, t, tc
from starkeeper.tools.scorepad import moves
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.tools.scorepad.question import Question, of_counter
from starkeeper.tools.scorepad.turn.board import TOP, Board
from starkeeper.ui import canvas
from starkeeper.ui.play.widgets import Pause

if TYPE_CHECKING:
    from starkeeper.tools.scorepad.turn.rolling import Dice


class Table(Board):
    """A kind replaces what it needs of `action`, `ask`, `question`, `more` and `draw_top`."""

    def __init__(self, play: PadPlay) -> None:
        super().__init__(play)
        # Whether scores are changed where they stand. A sheet's are changed in its cells.
        self.in_place = self.game.by_turns and not self.game.rules["rows"]
        self._dice: Dice | None = None

    def load(self) -> "Flow[None]":
        if self.game.totals:  # first, since their parser needs the clock's room
            from starkeeper.tools.scorepad.turn import rolling

            self._dice = yield from rolling.take_dice(self.play)
        yield from super().load()

    def next_moves(self) -> "Flow[list[int]]":
        play, game = self.play, self.game
        if not (play.column or play.is_counting) and (game.by_turns or not self.in_place):
            play.cursor = NOBODY if game.by_turns else game.turn
            play.face(game.turn)
        return self._dice.take_turn() if self._dice and self._dice.is_due else self.rest()

    def rest(self) -> "Flow[list[int]]":
        """Move the cursor and ask, until there are moves. Another column ends it with none."""
        play, column = self.play, self.play.column
        while play.column == column:
            yield from self.draw()
            stops = self._stops()
            if play.cursor not in stops:
                play.cursor = self.game.turn if self.game.turn in stops else stops[0]
                play.is_counting = False
            self.point_at(play.cursor)
            key = NO_KEY if play.is_counting else (yield from self._move_cursor(stops))
            if key == BACK and not column:
                raise Pause
            if key == BACK:
                play.column = 0
            elif play.cursor == NOBODY and key == OK:
                return (yield from self._dice.take_turn()) if self._dice else [moves.NEXT]
            elif chosen := (yield from self._ask_at_cursor(stops, key)):
                return chosen
        return []

    def _stops(self) -> list[int]:
        game, column = self.game, self.play.column
        if column & 31 == moves.COUNTER:
            return [seat for seat in self.order if seat not in game.left]
        if game.in_rounds:
            return [NOBODY if game.totals and not game.has_rolled() else game.turn]
        playing = [seat for seat in self.order if seat in game.following]
        return [NOBODY] * (game.by_turns and not column) + playing

    def _move_cursor(self, stops: list[int]) -> "Flow[Event]":
        """Return the first key that the cursor does not need."""
        counts = stops != [NOBODY] and (self.play.context.buttons.has_arrows or len(stops) == 1)
        shown = None
        while True:
            if shown != (self.play.cursor == NOBODY):
                shown = self.play.cursor == NOBODY
                self.footer(self.action(), counts)
            key = yield WAIT
            if not key.step or (counts and (len(stops) == 1 or not key.vertical)):
                return key
            self._step(stops, key)

    def _step(self, stops: list[int], key: Event) -> None:
        play = self.play
        self.point_at(play.cursor, False)
        play.cursor = stops[(stops.index(play.cursor) + key.step) % len(stops)]
        self.point_at(play.cursor)

    def action(self) -> str:
        """What OK does where the cursor is."""
        game = self.game
        if self.play.cursor == NOBODY:
            return tc("verb", "Roll") if game.totals and not game.has_rolled() else t("Next turn")
        if self.play.column:
            return tc("verb", "Count")
        return t("Add points") if game.direction > 0 else t("Enter")

    def _ask_at_cursor(self, stops: list[int], key: Event) -> "Flow[list[int]]":
        play = self.play
        if play.cursor == NOBODY:
            play.cursor = self.game.turn
            self.point_at(play.cursor)
        if key == OK:  # or the arrows would turn round under a finger
            play.face(play.cursor)
        if play.column or self.in_place:
            return self._change(stops, key)
        return self.ask(play.cursor, key)

    def question(self, seat: int) -> Question:
        """For a change of a seat's number, in the column that is shown."""
        column = self.play.column
        return (
            of_counter(self.play, seat, (column >> 5) - 1) if column else Question(self.play, seat)
        )

    def value(self, seat: int) -> float:
        column = self.play.column
        if column & 31 == moves.COUNTER:
            return self.game.counts[(column >> 5) - 1][seat]
        return self.question(seat).base if column else self.game.scores[seat]

    def ask(self, seat: int, key: Event) -> "Flow[list[int]]":
        """An entry for a seat, on a screen of its own. Back gives no moves."""
        if self.game.rules["rows"]:
            from starkeeper.tools.scorepad.kinds.sheet_cells import Cells

            return (yield from Cells(self.play).fill_for(seat))
        question = self.question(seat)
        if key == OK and self.game.in_rounds:
            from starkeeper.tools.scorepad.keypad import type_in

            points = yield from type_in(question)
        else:
            from starkeeper.tools.scorepad.counting import count

            points = yield from count(question, key)
        if points is None:
            self.play.face(self.game.turn)
        return [] if points is None else question.moves(points)

    def _change(self, stops: list[int], key: Event) -> "Flow[list[int]]":
        """Until OK, the arrows go on counting, also after a change has committed itself."""
        from starkeeper.tools.scorepad.turn.changing import change

        play, question, is_fresh = self.play, self.question(self.play.cursor), key == OK
        points, key = yield from change(self, question, key, self.more_action() if is_fresh else "")
        play.is_counting = key not in (OK, BACK)
        if key == OK and is_fresh and not points:
            return (yield from self.more())
        if key.vertical:
            self._step([stop for stop in stops if stop != NOBODY], key)
        elif key == BACK and not play.column:
            play.wants_menu = bool(points)
            if not points:
                raise Pause
        elif not play.is_counting:
            play.column = 0
            play.cursor = NOBODY if self.game.by_turns else play.cursor
        return question.moves(points) if points else []

    def more_action(self) -> str:
        return t("Keypad")

    def more(self) -> "Flow[list[int]]":
        """For OK on a number that has not been counted."""
        from starkeeper.tools.scorepad.keypad import type_in

        question = self.question(self.play.cursor)
        if not (points := (yield from type_in(question))):
            return []
        self.play.column = 0
        return question.moves(points)

    def draw(self) -> "Flow[None]":
        if self.play.column:
            self.header(self.question(0).caption)
        yield from self.draw_list(TOP if self.play.column else self.draw_top())

    def draw_top(self) -> int:
        """Draw all that is above the list, and return the y below it."""
        self.header(self.title(), self.target_note())
        return self._dice.draw() if self._dice else TOP

    def title(self) -> str:
        game, play, move = self.game, self.play, self.play.saved.last
        if game.by_turns:
            return t("Turn: {name}", name=play.label(game.turn))
        this_round = t("Round {n}", n=game.round)
        if not moves.is_entry(move):
            return this_round if game.in_rounds else t(play.saved.mode.title)
        seat, points = moves.read_entry(move)
        if game.aimed == moves.CORRECT:
            return t("Entry corrected")
        name = canvas.fit(play.name(seat), 30 if game.in_rounds else 36)
        if game.aimed == moves.COUNTER:
            return f"{name}: {game.counts[game.aim_at][seat]} {play.counter(game.aim_at)}"
        change = "+" * (points >= 0) + in_figures(points)
        last = t("{name} bust", name=name) if game.bust else f"{name} {change}"
        if not game.in_rounds:
            return last
        if game.ends_round(seat, game.turn):
            last = t("{entry}, now round {n}", entry=last, n=game.round)
        else:
            last = f"{this_round}, {last}"
        return last if canvas.width_of(last) <= play.right - 4 else this_round

    def announce(self, move: int) -> "Flow[None]":
        if move & 31 != moves.ROLL or self.game.over or not self._dice:
            yield from super().announce(move)
            return
        self.play.face(self.game.turn)
        yield from self.draw()
        yield from self._dice.announce()
