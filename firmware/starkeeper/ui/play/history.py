"""What happened since a person's last turn, in words. It is told from a replay of the game."""

from starkeeper import Flow, const
from starkeeper.flow import WORK, Exit
from starkeeper.game import Game
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.guide import show_pages
from starkeeper.ui.play import Play
from starkeeper.ui.play.session import PLAY_ON

_EVENTS_A_PAGE = const(2)
_MOVES_A_SLICE = const(8)
_TWO_LINES = const(190)  # pixels of text that fit them, wherever its blanks fall


def show_history(play: Play) -> "Flow[Exit | None]":
    events = (yield from recent_events(play)) or [t("Nothing has happened yet.")]
    starts = range(0, len(events), _EVENTS_A_PAGE)
    pages = [_page(events[at : at + _EVENTS_A_PAGE]) for at in starts]
    return PLAY_ON if (yield from show_pages(t("What happened"), pages, t("Continue"))) else None


def _page(events: list[str]) -> str:
    """Each begins a line, unless two long ones would then take six."""
    are_long = min([canvas.width_of(event) for event in events]) > _TWO_LINES
    return (" " if are_long else "\n").join(events)


def recent_events(play: Play) -> "Flow[list[str]]":
    """From the move that ended the last turn of the person who plays now, or next."""
    saved, players = play.saved, play.game.players
    seats = [(max(0, play.game.turn) + away) % players for away in range(players)]
    reader = min(seats, key=play.is_bot)
    first = yield from _end_of_last_turn(play, reader)
    game, events = saved.new_game(), []
    for number, stored in enumerate(saved.save.stored_moves(0, saved.count)):
        seat, move, scores = game.turn, stored >> 2, list(game.scores)
        game.apply(move)
        if number >= first:
            events += _told(play, game, reader, seat, move, scores)
        if number >= first or number % _MOVES_A_SLICE == 0:
            yield WORK
    return events


def _told(
    play: Play, game: Game, reader: int, seat: int, move: int, before: list[int]
) -> list[str]:
    """Of the move that a seat has just made, and the scores `before` it."""
    view = game.view(reader)
    told = play.describe(view, seat, move)
    if told is not None:
        return told
    # Only its own game knows which of its moves are secret.
    shown = move if view is game or seat == reader else None
    return _in_notation(play, seat, shown) + _gains(play, view, before)


def _end_of_last_turn(play: Play, reader: int) -> "Flow[int]":
    """The number of that move, or 0 if the reader has finished no turn."""
    game, found = play.saved.new_game(), 0
    for number, stored in enumerate(play.saved.save.stored_moves(0, play.saved.count)):
        seat = game.turn
        game.apply(stored >> 2)
        if seat == reader != game.turn:
            found = number
        if number % _MOVES_A_SLICE == 0:
            yield WORK
    return found


def _in_notation(play: Play, seat: int, move: int | None) -> list[str]:
    if seat < 0:
        return []
    if move is None:
        return [t("{name} makes a move.", name=play.short_name(seat))]
    spelled = play.saved.mode.notation().spell(move)
    return [t("{name}: {move}", name=play.short_name(seat), move=spelled)]


def _gains(play: Play, view: Game, before: list[int]) -> list[str]:
    return [
        t("{name} now has {score}.", name=play.short_name(seat), score=score)
        for seat, score in enumerate(view.scores)
        if score != before[seat]
    ]
