"""A bot takes over a seat, or gives it back."""

from starkeeper import Flow
from starkeeper.flow import Exit
from starkeeper.language import t
from starkeeper.storage.settings import shown
from starkeeper.ui import canvas, seats, shape
from starkeeper.ui.menu import menu
from starkeeper.ui.play.session import PLAY_ON, Session


def change_seat(session: Session) -> "Flow[Exit | None]":
    saved, levels = session.play.saved, session.play.game.LEVELS
    setup, players = saved.setup, saved.setup.players
    rows = []
    for player in players:
        kind = seats.kind(player.level, levels)
        name = shape(player.shape) + " " + shown(player.person)
        rows.append((canvas.fit(name, 116 - canvas.width_of(kind)), kind))
    seat = yield from menu(t("Whose seat?"), rows + seats.pace_rows(setup))
    if seat is None:
        return None
    if seat == len(players):
        setup.stepwise = not setup.stepwise
    else:
        level = players[seat].level
        yield from seats.change_kind(players[seat], levels)
        if players[seat].level == level:
            return None
    saved.save.store_setup()
    session.renew(saved)
    return PLAY_ON
