"""The end of a game: who won, and what next. The game itself is out of memory by now."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import visit
from starkeeper.shell import tell_of_damage
from starkeeper.storage import shelf
from starkeeper.ui import canvas
from starkeeper.ui.menu import acknowledge, menu
from starkeeper.ui.secret import new_secret
from starkeeper.ui.standings import rows

if TYPE_CHECKING:
    from typing import Any

    from starkeeper.ui.standings import Standings


def run(name: str, setup: "dict[str, Any]", standings: "Standings", can_undo: bool) -> "Flow[str]":
    """Return "Undo" or "Home", or "Resume" once a rematch has been set up."""
    # A bot borrows its shape's name, and must not add to that person's wins.
    listed = [
        ("Bot" if setup["players"][row[1]][2] else row[3], row[4], row[5]) for row in standings
    ]
    yield from visit("storage.results", setup["secret"][:8], name, listed)
    yield from tell_of_damage()
    items = ["Rematch"] + ["Undo"] * can_undo + ["Home"]
    index = None
    while index is None:
        _draw([row for row in standings if row[5]])
        wants_scores = yield from acknowledge()
        if (
            wants_scores
            and (yield from menu("Final scores", rows(standings), 0, "Continue")) is None
        ):
            continue
        index = yield from menu("What next?", items)
    if items[index] == "Undo":
        # Now, while there is room. If the game stays over, it comes back here and is listed again.
        yield from visit("storage.results", setup["secret"][:8], name, [])
    if index:
        return items[index]
    players = setup["players"]
    shelf.begin(name, dict(setup, players=players[1:] + players[:1], secret=new_secret()))
    return "Resume"


def _draw(winners: "Standings") -> None:
    canvas.header("Game over")
    if len(winners) == 1:
        _, _, shape, name, score, _ = winners[0]
        canvas.headline(shape + " " + name, 18)
        line = f"wins with {score}"
    else:
        canvas.headline("A tie!" if winners else "No winner", 18)
        line = " and ".join([row[3] for row in winners])
        if canvas.width_of(line) > 126:
            line = " ".join([row[2] for row in winners])
    canvas.text(line, 64, 38, align=canvas.CENTRE)
    canvas.footer("Scores")
