"""Counting a number with the arrows, on a screen of its own."""

from starkeeper import Flow
from starkeeper.flow import BACK, OK, WAIT, Event
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.question import Question
from starkeeper.ui import ABOVE, BEFORE, BELOW, CURSOR, canvas


def count(question: Question, key: Event = OK, offer: float | None = None) -> "Flow[float | None]":
    """Return the signed points, or None for back. Any `key` but OK is the first step.

    OK writes down an `offer` as it stands. Otherwise, before any counting, it opens the keypad.
    """
    points = question.old if offer is None else offer
    keys = f"{BEFORE} {t('less')}   {t('more')} {CURSOR}"
    if question.play.context.buttons.has_arrows:
        small, large = (in_figures(0.5), "5") if question.halves else ("1", "10")
        keys = f"{BEFORE}{CURSOR} {small}    {ABOVE}{BELOW} {large}"
    question.heading()
    shown = None
    while True:
        if key != OK:
            points = question.stepped(points, key, question.sign)
        is_limit = points in (question.low, question.high) and points != 0
        opens_keypad, fault = points == question.old and points != offer, question.fault(points)
        if shown != (fault, is_limit, opens_keypad):
            shown = fault, is_limit, opens_keypad
            canvas.clear(0, 45, 128, 7)
            words = fault or (t("That is the limit") if is_limit else keys)
            canvas.text(words, 64, 45, align=canvas.CENTRE)
            canvas.footer(t("Keypad") if opens_keypad else "" if fault else t("Write down"), "BACK")
        canvas.clear(0, 24, 128, 14)
        canvas.headline(question.sum(points, question.sign), 24)
        key = yield WAIT
        if key == BACK:
            return None
        if key == OK and opens_keypad:
            from starkeeper.tools.scorepad import keypad

            return (yield from keypad.type_in(question))
        if key == OK and not fault:
            return points
