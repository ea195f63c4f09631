"""One sitting at a game, from choosing it on the home screen to leaving it."""

from starkeeper import Flow
from starkeeper.flow import WORK, load, visit
from starkeeper.match import MOVE_LIMIT, Match
from starkeeper.shell import tell_of_damage
from starkeeper.storage import settings
from starkeeper.storage.save import Save
from starkeeper.ui.play import Pause, Play


def run(name: str, resuming: bool) -> "Flow[None]":
    save: Save | None = yield from visit("ui.lobby", name, resuming)
    while save:
        settings.set_place(name)
        yield WORK
        match = Match(save)
        yield from match.replay(save.count)
        yield from tell_of_damage()
        save = yield from _play(match)


def _play(match: Match) -> "Flow[Save | None]":
    """Play until the players leave, or ask for a rematch, whose save is returned."""
    screens = load(match.package + ".screens").Screens
    yield WORK
    play: Play = screens(match)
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
        if after == "undo":
            play = yield from visit("ui.undo", play)
        elif after == "rematch":
            rematch: Save = yield from visit("ui.rematch", match.save)
            return rematch
        elif after == "home":
            return None
