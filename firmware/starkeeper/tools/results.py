"""The last finished games, and each player's wins."""

from starkeeper import Flow
from starkeeper.flow import WORK
from starkeeper.games import title
from starkeeper.shell import tell_of_damage
from starkeeper.storage import results
from starkeeper.ui.menu import menu, notice


def run() -> "Flow[None]":
    yield WORK
    rows: list[tuple[str, str]] = []
    for game, players in results.games():
        winners = [player[0] for player in players if player[2]]
        outcome = winners[0] if len(winners) == 1 else "a tie" if winners else "no winner"
        rows.insert(0, (title(game).split()[-1], outcome))
        yield WORK
    yield from tell_of_damage()
    if not rows:
        yield from notice("Results", "No game has been finished yet.")
    index: int | None = 0
    while rows:
        index = yield from menu("Results", [("Wins by player", "")] + rows, index or 0, "Show")
        if index is None:
            return
        if index == 0:
            wins = [(name, str(count)) for name, count in results.wins()]
            yield from menu("Wins by player", wins or ["None yet"], 0, "Done")
            continue
        for at, (game, players) in enumerate(results.games()):
            yield WORK
            if at == len(rows) - index:
                scores = [(name + " \x1d" * won, str(score)) for name, score, won in players]
                yield from menu(title(game), scores or ["None yet"], 0, "Done")
