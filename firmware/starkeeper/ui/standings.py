"""The players in order of their scores."""

from starkeeper.game import Game
from starkeeper.ui.play import Play


def in_order(game: Game) -> list[int]:
    return sorted(range(game.players), key=lambda seat: (game.rank(seat), seat))


def standings(play: Play) -> list[tuple[str, str]]:
    """Menu rows of place, player and score. A shared place has an equals sign."""
    game: Game = play.game
    ranks = [game.rank(seat) for seat in range(game.players)]
    rows = []
    for seat in in_order(game):
        place = str(ranks[seat]) + ("=" if ranks.count(ranks[seat]) > 1 else ".")
        rows.append((place + " " + play.label(seat), str(game.scores[seat])))
    return rows
