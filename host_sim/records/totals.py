"""Which totals a pad's dice can roll. The box's rules know only the lowest and the highest."""

from functools import cache

from starkeeper.game import Game, Illegal
from starkeeper.tools.dice.expression import EXPLODE, MOST_EXPLOSIONS, REACH, Term
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.moves import ROLL
from starkeeper.tools.scorepad.own_dice import dice_of


def check_roll(game: Game, move: int) -> None:
    """Raise Illegal if the move just made is a roll that lies in a gap, as 17 does for d66."""
    if isinstance(game, PadGame) and move & 31 == ROLL:
        dice = str(game.rules["roll"])
        if not _possible(dice) >> (game.rolled - game.totals[0]) & 1:
            raise Illegal(f"the dice cannot roll {game.rolled}")


@cache
def _possible(dice: str) -> int:
    """A bit for each total, from the lowest."""
    totals = 1
    for term in dice_of({"roll": dice}).terms:
        worths = {term.sign * term.factor * value for value in _values(term)}
        least = min(worths)
        for _ in range(term.kept()):
            before, totals = totals, 0
            for worth in worths:
                totals |= before << worth - least
    return totals


def _values(term: Term) -> list[int]:
    """What one die can count."""
    faces = term.faces()
    values = [face for face in faces if term.rerolls_once() or not term.rerolls(face)]
    if term.rule == EXPLODE:
        top = faces[-1]
        values = [tops * top + face for tops in range(MOST_EXPLOSIONS + 1) for face in faces[:-1]]
        values.append((MOST_EXPLOSIONS + 1) * top)
    return [value >= term.number for value in values] if term.rule == REACH else values
