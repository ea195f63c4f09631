"""One sitting at a game: replays its save, then plays until the players leave the table."""

from starkeeper import Flow
from starkeeper.flow import WORK, load, visit
from starkeeper.match import MOVE_LIMIT, Match
from starkeeper.shell import tell_of_damage
from starkeeper.storage.save import Save
from starkeeper.ui.play import Pause, Play


def run(save: Save, unheard: bool) -> "Flow[tuple[str, bool]]":
    """Return "Home", "Dice" or "Rematch", and whether the last move is yet to be announced."""
    yield WORK
    match = Match(save)
    yield from match.replay(save.count)
    yield from tell_of_damage()
    yield WORK
    screens = load(match.package + ".screens").Screens
    yield WORK
    play: Play = screens(match)
    play.unheard = unheard
    while True:
        try:
            yield from play.catch_up()
            if match.game.over:
                after = yield from visit("ui.result", play)
            elif match.count >= MOVE_LIMIT:
                after = yield from visit("ui.pause", play, True)
            else:
                yield from play.advance()
                continue
        except Pause:
            after = None
        if after is None:
            after = yield from visit("ui.pause", play, False)
        if after == "Undo":
            play = yield from visit("ui.undo", play)
        elif after != "Continue":
            return after, play.unheard
