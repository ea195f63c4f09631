"""Entering what was eaten, and querying what cannot be true."""

from starkeeper import Flow
from starkeeper.flow import OK
from starkeeper.game import pack
from starkeeper.games.vacation.table.rules import EAT, MOST_LEFT, PILE, Rules
from starkeeper.language import t
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.art import LARGE
from starkeeper.ui.menu import confirm, menu
from starkeeper.ui.nudge import nudge
from starkeeper.ui.pickers import ask_number
from starkeeper.ui.play import Play
from starkeeper.ui.play.widgets import Pause


def draw_title(play: Play, note: str) -> None:
    """The title bar alone, with the player whose turn it is."""
    canvas.frame.fill_rect(0, 0, 128, 9, 1)
    canvas.text(canvas.fit(play.label(play.game.turn), 120 - canvas.width_of(note)), 2, 1, ink=0)
    canvas.text(note, 126, 1, align=canvas.RIGHT_END, ink=0)


def check_pile(play: Play) -> "Flow[list[int] | None]":
    """Ask whether the real pile has run out too. Returns a move if it has not."""
    while True:
        rows = (t("Yes, count the cards"), t("The pile is not empty yet"))
        answer = yield from menu(t("Is the pile empty?"), rows, back="MENU")
        if answer is None:
            raise Pause
        moves = (yield from ask_pile(play)) if answer else None
        if moves or not answer:
            return moves


def ask_pile(play: Play) -> "Flow[list[int] | None]":
    count = yield from ask_number(play.context, t("Cards left in the pile"), 1, 1, MOST_LEFT)
    return None if count is None else [pack(PILE, count)]


def ask_count(play: Play, game: Rules, on_screen: bool) -> "Flow[int]":
    """`on_screen` tells that the screen is still the one on which the last count was entered."""
    count = 1 if game.running else 0  # most turns bring each player one card
    while True:
        _draw(play, game, on_screen)
        count = yield from _enter(play, count, game.values(EAT)[-1])
        doubt = game.doubt(count)
        if not doubt or (
            yield from confirm(t("Can that be right?"), doubt, t("Yes, {count}", count=count))
        ):
            return count
        on_screen = False


def _draw(play: Play, game: Rules, on_screen: bool) -> None:
    if not on_screen:
        canvas.clear()
    draw_title(
        play,
        t("Score: {score}", score=game.scores[game.turn]) if game.running else t("Final count"),
    )
    if on_screen:
        return
    question = t("Cards eaten in this turn?") if game.running else t("Cards eaten in all?")
    canvas.text(question, 64, 12, align=canvas.CENTRE)
    canvas.text(t("Llamas do not count"), 64, 44, align=canvas.CENTRE)
    canvas.text(BEFORE, 36, 27)
    canvas.text(CURSOR, 89, 27)
    canvas.footer(t("Done"))


def _enter(play: Play, count: int, most: int) -> "Flow[int]":
    count = min(count, most)
    while True:
        canvas.clear(44, 24, 40, 14)
        canvas.text(str(count), 64, 24, LARGE, canvas.CENTRE)
        key = yield from play.key()
        if key == OK:
            return count
        count = nudge(play.context, count, key, 0, most)
