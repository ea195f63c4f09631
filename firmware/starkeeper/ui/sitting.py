"""One sitting at a game: replays its save, then plays until it ends or the players leave."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, drop, load, visit
from starkeeper.match import MOVE_LIMIT, Match
from starkeeper.shell import tell_of_damage
from starkeeper.ui import canvas
from starkeeper.ui.play import Pause, Play

if TYPE_CHECKING:
    from typing import Any


def run(name: str, action: str, progress: int) -> "Flow[tuple[str, Any]]":
    """Start with "Resume", which repeats the last announcement, "Continue" or "Undo".

    Returns "Home", "Dice" with what to come back with, or "Over" with the result.
    """
    yield WORK
    save = yield from load("storage.shelf").run(name)
    drop("starkeeper.storage.shelf")
    drop("starkeeper.storage.document")
    if not save:
        return "Home", None
    match = Match(save)
    yield from match.replay()
    yield from tell_of_damage()
    yield WORK
    play: Play = load(match.package + ".screens").Screens(match)
    yield WORK
    play.unheard = action == "Resume"
    play.progress = progress
    if play.unheard and match.count and not match.game.over:
        # Or the table might move its cards or pegs a second time.
        canvas.clear()
        canvas.headline("Welcome back", 14)
        canvas.text("First, the last move again", 64, 36, align=canvas.CENTRE)
        yield 1200
    while action not in ("Home", "Dice"):
        if action == "Undo":
            play = yield from visit("ui.undo", play)
        try:
            yield from play.catch_up()
            while not match.game.over and match.count < MOVE_LIMIT:
                yield from play.advance()
                yield from play.catch_up()
        except Pause:
            pass
        if match.game.over:
            return "Over", (match.setup, load("ui.standings").of(play), match.can_undo())
        action = yield from visit("ui.pause", play)
    return action, ("Resume" if play.unheard else "Continue", play.progress)
