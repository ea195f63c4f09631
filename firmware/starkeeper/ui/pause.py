"""The menu behind the back button."""

from starkeeper import Flow
from starkeeper.flow import visit
from starkeeper.games import title
from starkeeper.match import CHOICE, MOVE_LIMIT
from starkeeper.ui import standings
from starkeeper.ui.menu import confirm, menu, notice
from starkeeper.ui.play import Pause, Play


def run(play: Play) -> "Flow[str]":
    """Return "Continue", "Undo", "Dice" or "Home"."""
    match = play.match
    name = match.save.name
    full = match.count >= MOVE_LIMIT
    if full:
        words = (
            f"A game holds {MOVE_LIMIT} moves, and all are saved. End it on these scores, or undo."
        )
        yield from notice("No more room", words)
    items = ["Continue"] * (not full) + ["Undo"] * match.can_undo()
    items += list(play.EXTRAS) * (not full) + ["Standings", "Dice", "How to play"]
    items += ["End the game", "Home"]
    index: int | None = 0
    while True:
        index = yield from menu(title(name), items, index or 0)
        item = ("Home" if full else "Continue") if index is None else items[index]
        if item in ("Continue", "Undo", "Dice", "Home"):
            return item
        moves = None
        if item == "Standings":
            yield from menu(item, standings.rows(standings.of(play)), 0, "Done")
        elif item == "How to play":
            yield from visit("ui.guide", name, match.package)
        elif item == "End the game":
            if (yield from confirm(item, "Stop here, and see who has won?", "End it")):
                moves = play.ending()
        else:
            try:
                moves = yield from play.extra(play.EXTRAS.index(item))
            except Pause:
                continue
        if moves:
            play.commit(moves, CHOICE)
            return "Continue"
