"""Changing a number where it stands in the list, so that everyone stays in view."""

from starkeeper import Flow, const
from starkeeper.flow import WAIT, Event, tick
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.moves import tidy
from starkeeper.tools.scorepad.question import Question
from starkeeper.tools.scorepad.turn.board import Board
from starkeeper.ui import canvas

_MOMENT_MS = const(1500)  # after the last arrow, until a change commits itself


def change(board: Board, question: Question, key: Event, idle: str) -> "Flow[tuple[float, Event]]":
    """Count from `key` on. Return the change, and the key that ended it: NO_KEY for the moment.

    `idle` is what OK does while there is no change, if it does more than finish.
    """
    points: float = 0
    shown = None
    while True:
        if key.step:
            points = question.stepped(points, key)
            if not board.game.seconds:
                canvas.frame.fill_rect(90, 0, 38, 9, 1)
                canvas.text(
                    "+" * (points > 0) + in_figures(points), 126, 1, align=canvas.RIGHT_END, ink=0
                )
        board.draw_line(question.seat, tidy(question.base + points), True)
        if shown != bool(points):
            shown = bool(points)
            board.footer(idle if idle and not points else t("Done"), True)
        key = yield tick(_MOMENT_MS) if points else WAIT
        if key.vertical or not key.step:
            return points, key
