"""One result, and what can be changed about it."""

from starkeeper import Flow, const
from starkeeper.flow import BACK, OK, WAIT, WORK
from starkeeper.language import t
from starkeeper.storage.results.log import AVERAGE, Logged
from starkeeper.tools.results.browser import DATE, DELETE, WINNERS, Browser, Edit
from starkeeper.tools.results.lists import fitted, score_text, title_bar
from starkeeper.ui import BEFORE, CURSOR, STAR, canvas
from starkeeper.ui.art import TINY
from starkeeper.ui.date_words import in_words
from starkeeper.ui.menu import action_menu, confirm, menu
from starkeeper.ui.phases import phase

_ROWS = const(4)


def show(browser: Browser, position: int) -> "Flow[None]":
    result = browser.log.at(position)
    if not result:
        return
    rows = [
        (t("Who won"), lambda: phase(lambda: _change_winners(browser, position, result))),
        (t("The evening's date"), lambda: phase(lambda: change_date(browser, result))),
        (t("Delete this result"), lambda: _delete(position)),
    ]
    while (yield from _scores(browser, result)):
        yield from action_menu(t("Change"), lambda: rows)


def _scores(browser: Browser, result: Logged) -> "Flow[bool]":
    """True for OK, and False for back."""
    count = len(result.players)
    page, pages = 0, (count - 1) // _ROWS + 1
    while True:
        canvas.clear()
        title_bar(browser.game(result.game), f"{BEFORE}{page + 1}/{pages}{CURSOR}" * (pages > 1))
        canvas.text(in_words(result.day), 1, 10)
        if any(score is not None for score in result.scores):
            head = t("AVERAGE") if result.measure == AVERAGE else t("SCORE")
            canvas.text(head, 127, 12, TINY, canvas.RIGHT_END)
        for at in range(page * _ROWS, min(count, page * _ROWS + _ROWS)):
            yield WORK
            y = 20 + at % _ROWS * 9
            name, score = fitted(browser.player(result.players[at]), score_text(result.scores[at]))
            canvas.text(STAR * (result.winners >> at & 1), 1, y)
            canvas.text(name, 8, y)
            canvas.text(score, 127, y, align=canvas.RIGHT_END)
        canvas.footer(t("Change"), "BACK")
        key = yield WAIT
        if key in (OK, BACK):
            return key == OK
        page = (page + key.step) % pages


def _change_winners(browser: Browser, position: int, result: Logged) -> "Flow[None]":
    from starkeeper.tools.results.choosing import choose_winners

    names = []
    for player in result.players:
        yield WORK
        names.append(browser.player(player))
    winners = yield from choose_winners(browser.context, names, result.winners)
    if winners is not None:
        raise Edit(WINNERS, position, winners)


def change_date(browser: Browser, result: Logged) -> "Flow[None]":
    from starkeeper.ui.calendar import choose_day

    context, title = browser.context, t("This evening's date")
    choice = (yield from menu(title, [t("Another day"), t("No date")])) if result.day else 0
    if choice:
        raise Edit(DATE, result.evening, 0)
    offer = result.day or browser.log.last_known_day()
    if choice == 0 and (day := (yield from choose_day(context, title, offer))):
        raise Edit(DATE, result.evening, day)


def _delete(position: int) -> "Flow[None]":
    if (yield from confirm(t("Delete?"), t("This result will no longer count."), t("Delete it"))):
        raise Edit(DELETE, position)
