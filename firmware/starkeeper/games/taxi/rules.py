"""StarTaxi: drive through a universe of face-down cards, and remember where the couples are."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import NOBODY, Game, Illegal, pack
from starkeeper.games.taxi.turns import (
    ADVANCED,
    BURN,
    CARD,
    CATCH,
    ECLIPSE,
    FLIP,
    FULL,
    GO,
    METEORITE,
    RADAR,
    STARSHINE,
    STOP,
    TAKE,
    WHITEHOLE,
    Turns,
)
from starkeeper.language import t

if TYPE_CHECKING:
    from collections.abc import Sequence

CELLS = bytes([index // 6 << 4 | index % 6 for index in range(36)])
SIDES = (-16, 1, 16, -1)  # from a cell to those beside it, clockwise from above
FAR = const(255)  # the cost where there is no way
_SIZE = const(112)  # of a table by cell: a step off any edge reads a spare entry
_UNSEEN = const(1)  # in a view, a card that has never been face up


def worth(a: int, b: int) -> int:
    """What two cards score, or 0. A card is 4 * its family (1 to 5) + its points - 1."""
    return a % 4 + b % 4 + 2 if a >> 2 == b >> 2 and 4 <= a < METEORITE else 0


def area(cell: int, move: int) -> list[int]:
    """The cells that a radar or meteorite shows from here, in reading order."""
    rows, columns = (1, 1) if move == RADAR else (0, 5) if move == METEORITE else (5, 0)
    return [
        to
        for to in CELLS
        if abs((to >> 4) - (cell >> 4)) <= rows and abs(to % 16 - cell % 16) <= columns
    ]


class Rules(Turns, Game):
    HOUSE_RULES = (ADVANCED,)
    SETUP_RULES = ("advanced",)
    LEVELS = ("beginner", "easy", "medium", "strong")
    HAS_DIE = True

    def __init__(self, players: int, rules: "dict[str, int | str]") -> None:
        Game.__init__(self, players, rules)
        Turns.__init__(self, players, self.rules["advanced"] == "on")
        self.turn = NOBODY
        # The males and females come twice.
        self.deck += [card for card in range(4, METEORITE) for _ in range(1 + (card % 4 < 2))]
        self.cards = bytearray(_SIZE)
        self.holes = bytearray(_SIZE)  # the cells of one black hole have the same number
        self.taxis = [0x00, 0x55] if players == 2 else [0x00, 0x05, 0x55, 0x50][:players]
        self.route: list[int] = []  # without the cards that have been flipped
        self.moved = False  # the taxi has made a step or a jump in this turn
        self.shown: list[tuple[int, int]] = []  # cells and cards of the latest reveal
        self.seen = bytearray()  # the cell of every card that has been shown, in order
        self.taken = bytearray()  # the cards that have left the table

    def view(self, seat: int) -> "Rules":
        """Every seat sees every reveal. All but the cards is shared with the game, to be read."""
        view = object.__new__(Rules)
        for name, value in self.__dict__.items():
            setattr(view, name, value)
        view.deck = [_UNSEEN] * len(self.deck)
        view.cards = bytearray(_SIZE)
        for cell in CELLS:
            view.cards[cell] = min(self.cards[cell], _UNSEEN)
        for cell in self.seen:
            view.cards[cell] = self.cards[cell]
        return view

    def chances(self) -> "Sequence[int]":
        return [pack(CARD, card) for card in self.deck] or Turns.chances(self)

    def choices(self) -> list[int]:
        if self.phase == FLIP:
            return [pack(FLIP, cell) for cell in self.route]
        if self.phase == TAKE:
            shown = self.shown
            return [pack(TAKE, a, b) for a, x in shown for b, y in shown if a < b and worth(x, y)]
        seat = self.turn
        here, held = self.taxis[seat], self.held[seat]
        moves = [STARSHINE] * (STARSHINE in held and not self.moved)
        if self.phase == BURN:
            return Turns.choices(self) + moves
        moves = [STOP] if self.tanks else [STOP] + moves
        if ECLIPSE in held:
            moves += [pack(ECLIPSE, other) for other in range(self.players) if other != seat]
        moves += [move for move in (RADAR, METEORITE, pack(METEORITE, 1)) if move % 32 in held]
        for cell in CELLS:
            if self.cards[cell] and cell != here:
                if self.cost(here, cell) <= self.points:
                    moves.append(pack(GO, cell))
                if WHITEHOLE in held:
                    moves.append(pack(WHITEHOLE, cell))
        return moves

    def reveals(self, move: int) -> bool:
        return move % 32 in (FLIP, METEORITE, RADAR)

    def cost(self, start: int, end: int) -> int:
        """The points for one step, or for one jump through hyperspace."""
        if end - start in SIDES:
            return 1
        holes = self.holes
        for side in SIDES:
            hole = holes[end + side]
            if hole:
                for other in SIDES:
                    if holes[start + other] == hole:
                        return 3
        return FAR

    def play(self, kind: int, a: int, b: int) -> None:
        seat, phase = self.turn, self.phase
        if b and kind != TAKE:
            raise Illegal(t("no such move"))
        if kind == GO == phase:
            self._go(kind, a)
        elif kind == FLIP == phase:
            self._flip(a)
        elif kind == STOP and phase == GO and not a:
            self.phase = FLIP
            self.shown = []
            if not (self.flips and self.route):
                self.end_turn()
        elif kind <= BURN or kind == CATCH:
            self.get_points(kind, a)
        elif kind == CARD == phase:
            if a not in self.deck:
                raise Illegal(t("no such card is left to deal"))
            self.cards[CELLS[-len(self.deck)]] = a
            self.deck.remove(a)
            if not self.deck:
                self.end_turn()
        elif kind == TAKE == phase:
            if pack(kind, a, b) not in self.choices():
                raise Illegal(t("those are not a couple among the cards shown"))
            self.phase = GO
            self._take(a, b)
        elif kind >= METEORITE:
            self._use(kind, a)
        else:
            raise self.refusal(GO if kind >= STOP else kind)
        self.mover = seat

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def end_turn(self) -> None:
        Turns.end_turn(self)
        here = self.taxis[self.turn]
        self.route = [here] if self.cards[here] else []
        self.moved = False

    def _use(self, card: int, a: int) -> None:
        seat = self.turn
        phase = BURN if card == STARSHINE and self.tanks else GO
        if self.phase != phase or card not in self.held[seat]:
            raise self.refusal(phase, t("the player holds no such special"))
        if card == WHITEHOLE:
            self._go(card, a)
        elif card == ECLIPSE:
            if a == seat or a >= self.players:
                raise Illegal(t("an eclipse needs another player"))
            self.eclipsed = a
        elif a > (card == METEORITE):
            raise Illegal(t("no such move"))
        elif card != STARSHINE:
            self.shown = []
            for cell in area(self.taxis[seat], pack(card, a)):
                if self.cards[cell]:
                    self._show(cell)
            self.phase = TAKE
            if not self.choices():
                self.phase = GO
        elif self.moved:
            raise Illegal(t("StarShine must come before the first step"))
        elif self.tanks:
            self.tanks[seat] = FULL
        else:
            self.points *= 2
        self.held[seat].remove(card)

    def _go(self, kind: int, cell: int) -> None:
        here = self.taxis[self.turn]
        if cell >= _SIZE or cell == here or not self.cards[cell]:
            raise Illegal(t("the taxi must move to another card"))
        if kind == GO:
            cost = self.cost(here, cell)
            if cost == FAR:
                raise Illegal(t("that card is neither beside the taxi nor across a black hole"))
            if cost > self.points:
                raise Illegal(t("too few points are left"))
            self.points -= cost
            self.moved = True
            if cost > 1 and not self.points:
                self.flips = 0
        self.taxis[self.turn] = cell
        if cell not in self.route:
            self.route.append(cell)

    def _flip(self, cell: int) -> None:
        if cell not in self.route:
            raise Illegal(t("that is not a face-down card on the route"))
        self.route.remove(cell)
        self.flips -= 1
        self._show(cell)
        card = self.cards[cell]
        first, other = self.shown[0]
        if card >= METEORITE:
            self.held[self.turn].append(card)
            self._remove(cell)
        elif first != cell and card >> 2 == other >> 2:
            self._take(first, cell)
        if not ((self.flips and self.route) or self.over):
            self.end_turn()

    def _show(self, cell: int) -> None:
        self.shown.append((cell, self.cards[cell]))
        self.seen.append(cell)

    def _take(self, a: int, b: int) -> None:
        self.scores[self.turn] += worth(self.cards[a], self.cards[b])
        self._remove(a)
        self._remove(b)
        self.couples += 1
        if self.couples == 15:
            self.finish()

    def _remove(self, cell: int) -> None:
        self.taken.append(self.cards[cell])
        self.cards[cell] = 0
        if cell in self.route:
            self.route.remove(cell)
        self.holes[cell] = cell + 1
        for side in SIDES:
            joined = self.holes[cell + side]
            if joined:
                self.holes = self.holes.replace(bytes([joined]), bytes([cell + 1]))
