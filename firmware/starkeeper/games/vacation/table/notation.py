"""A game with the real cards in records."""

from starkeeper.games.vacation.table.rules import EAT, SCORING, TURN
from starkeeper.notation import Form, Notation, number, words

NOTATION = Notation(
    Form(SCORING, "scores", words("final", "running")),
    Form(TURN, "turn", words("quick", "guided", "last")),
    Form(EAT, "ate", number("a count of cards", 0, 64)),
)
