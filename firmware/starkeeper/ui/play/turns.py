"""The turn loop: announce the last move, get the next one, and save it."""

from starkeeper import Flow
from starkeeper.flow import WORK
from starkeeper.game import END, unpack
from starkeeper.runtime.saved_game import AUTO, CHANCE, CHOICE, MOVE_LIMIT
from starkeeper.ui.play import Play
from starkeeper.ui.play.session import Session
from starkeeper.ui.play.widgets import Pause


def take_turns(session: Session) -> "Flow[None]":
    """Until the game is over or full, or back is pressed."""
    play = session.play
    try:
        while True:
            if not session.announced:
                if play.saved.count and play.saved.last != END:
                    yield from _teach(play, play.saved.last)
                yield from _announce(session)
                session.announced = True
            if play.game.over or play.saved.count >= MOVE_LIMIT:
                return
            moves, source = yield from _next_moves(play)
            follows_a_press = play.attended
            session.commit(moves, source)
            if not follows_a_press:
                yield WORK  # the box's own moves can follow one another with no screen between
    except Pause:
        session.announced |= play.game.over  # back skips to the result


def _teach(play: Play, move: int | None) -> "Flow[bool]":
    if not play.saved.setup.guided:
        return False
    from starkeeper.ui.play.teaching import teach

    return (yield from teach(play, move))


def _announce(session: Session) -> "Flow[object]":
    play = session.play
    move = play.saved.last
    if not play.saved.count:
        return session.phase(play.intro)
    if move == END or unpack(move)[0]:
        return play.announce(move)
    from starkeeper.ui.play import corrected

    return corrected.announce(play, move)


def _next_moves(play: Play) -> "Flow[tuple[list[int], int]]":
    """From chance, a bot or a person, with their source."""
    game = play.game
    if (yield from _teach(play, None)):
        return [END], AUTO
    if outcomes := game.chances():
        move = yield from play.chance(outcomes)
        return ([play.saved.draw()], CHANCE) if move is None else ([move], CHOICE)
    if level := play.saved.setup.players[game.turn].level:
        return [(yield from play.think(level))], AUTO
    move = play.forced()
    return ((yield from play.decide()), CHOICE) if move is None else ([move], AUTO)
