"""Tries each choice on a copy of the table, and counts the cards that it would bring."""

from starkeeper import Flow, const
from starkeeper.chance import Stream
from starkeeper.flow import WORK
from starkeeper.game import unpack
from starkeeper.games.vacation.cards import DECK
from starkeeper.games.vacation.rules import CARD, EAT, SIDE, Rules

_PLANET = const(8)  # the blue one
_DEPTH = const(4)  # choices followed down a chain, which bounds the work of a turn
# How much each kind of card tends to bring, for choices further down a chain.
_WORTH = (4, 0, 2, 6, 4, 3, 6, 6, 2)


def run(game: Rules, level: str, stream: Stream) -> "Flow[int]":
    choices = game.choices()
    if len(choices) == 1 or (level == "easy" and not game.effects):
        return stream.pick(choices)
    # Only top cards can be seen, so each buried card counts as a plain point.
    seen = [
        stack[:1] + bytes((_PLANET | stack[0] & 3,)) * (len(stack) - 2) + stack[1:][-1:]
        for stack in game.stacks
    ]
    trial = Rules(game.players, game.rules)
    trial.turn = trial.turns = game.turn
    values = []
    for move in choices:
        value = 0
        for colour in range(1 if game.effects else 4):
            yield WORK
            trial.stacks = list(seen)
            trial.scores = [0] * game.players
            trial.pile, trial.colour, trial.due = DECK, game.colour, 2
            trial.effects, trial.held = game.effects, game.held
            trial.apply(move)
            if not game.effects:
                # A card is placed for the next own turn, whichever colour that brings.
                trial.due = 0
                trial.begin()
                trial.play(CARD, colour, 0)
            for _ in range(_DEPTH):
                if not trial.effects:
                    break
                yield WORK
                trial.apply(max(trial.choices(), key=lambda move: _worth(trial, move)))
            value += trial.scores[game.turn]
        values.append(value)
    best = max(values)
    return stream.pick([move for at, move in enumerate(choices) if values[at] == best])


def _worth(game: Rules, move: int) -> int:
    kind, a, b = unpack(move)
    places = [a << 2 | b] if kind == EAT else game.places(kind, a, b) if kind == SIDE else []
    return sum([_WORTH[game.stacks[place][-1] >> 2] for place in places])
