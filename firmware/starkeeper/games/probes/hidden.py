"""Showing a hidden system: to its owner, or to all once the game is over."""

from starkeeper import Flow
from starkeeper.flow import WORK, acknowledge
from starkeeper.games.probes.chart import PANEL, ChartScreens
from starkeeper.games.probes.rules import Rules
from starkeeper.games.probes.search import FINDING
from starkeeper.games.probes.system import cells
from starkeeper.language import t
from starkeeper.ui import canvas
from starkeeper.ui.menu import menu


def hand_over(play: ChartScreens, seat: int) -> "Flow[None]":
    """Before a screen that is private to a seat. A bot need not look away."""
    if not play.is_bot(1 - seat):
        canvas.header(t("Hand the box to"))
        canvas.headline(play.label(seat), 18)
        away = play.fitted(1 - seat, lambda name: t("{name}, look away!", name=name))
        canvas.text(away, 64, 38, align=canvas.CENTRE)
        canvas.footer(play.fitted(seat, lambda name: t("I am {name}", name=name), 76))
        yield from play.ok()


def draw_bodies(play: ChartScreens, bodies: list[int]) -> None:
    pitch = play.pitch()
    for body in bodies:
        parts = cells(body)
        for cell in parts:
            # Closing only the gaps within a body keeps bodies that touch apart.
            x, y = play.corner(cell)
            left, top = cell - 1 in parts, cell - 16 in parts
            canvas.frame.fill_rect(x + 1 - left, y + 1 - top, pitch - 1 + left, pitch - 1 + top, 1)


def show_own_system(play: ChartScreens, game: Rules) -> "Flow[None]":
    people = [seat for seat in (game.turn, 1 - game.turn) if not play.is_bot(seat)]
    seats = people or [0, 1]
    at: int | None = 0
    if len(seats) > 1:
        at = yield from menu(t("Whose system?"), [play.label(seat) for seat in seats])
    if at is None:
        return
    yield from hand_over(play, seats[at])
    with play.context.view as view:
        view.private = True
        yield from _draw_probed(play, game, seats[at])
        play.action(t("Hide it"), "BACK")
        yield from acknowledge()


def show_both_systems(play: ChartScreens, game: Rules) -> "Flow[None]":
    for seat in (0, 1):
        if game.bodies[seat]:
            yield from _draw_probed(play, game, seat)
            play.action(t("Continue"), "")
            yield from acknowledge()


def _draw_probed(play: ChartScreens, game: Rules, seat: int) -> "Flow[None]":
    """A system under the other seat's probes. A cell that was found has a hole."""
    chart = game.charts[1 - seat]
    play.draw_grid(chart)
    yield WORK
    draw_bodies(play, game.bodies[seat])
    yield WORK
    hole = play.pitch() - 3
    for cell in range(len(chart)):
        if chart[cell] >= FINDING:
            x, y = play.corner(cell)
            canvas.frame.fill_rect(x + 2, y + 2, hole, hole, 0)
    play.draw_title(seat)
    canvas.text(t("hid this"), PANEL, 11)
    for y, words, is_found in (
        (24, t("{count} found", count=game.scores[1 - seat]), True),
        (34, t("not found"), False),
    ):
        canvas.frame.fill_rect(PANEL, y + 1, 6, 6, 1)
        canvas.frame.fill_rect(PANEL + 2, y + 3, 2, 2, int(not is_found))
        canvas.text(words, PANEL + 9, y)
