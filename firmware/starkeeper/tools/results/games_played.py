"""The list of results, and one of them with what can be changed about it."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.language import t, tn
from starkeeper.storage.results.log import ANY
from starkeeper.tools.results.browser import ALWAYS, Browser
from starkeeper.tools.results.counting import counted
from starkeeper.tools.results.lists import browse, score_text
from starkeeper.tools.results.tallies import Positions
from starkeeper.ui.date_words import in_words
from starkeeper.ui.menu import notice
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from collections.abc import Sequence


def listed(browser: Browser, game: int = ANY, player: int = ANY) -> "Flow[None]":
    """The period's results, newest first, under the date of the one at the cursor."""
    is_all = game == player == ANY
    index, when = (browser.cursor or 1) if is_all else 1, -1
    positions: Sequence[int] = ()

    def title(at: int) -> str:
        result = browser.log.at(positions[at - 1]) if at else None
        return in_words(result.day) if result else t("Each result")

    def row(at: int) -> tuple[str, str]:
        return item(browser, positions[at - 1], game) if at else (t("When"), browser.period.title)

    while True:
        if is_all and browser.when == ALWAYS:  # so none need be read
            positions = range(browser.log.count() - 1, -1, -1)
        elif when != browser.when:
            positions = (yield from counted(browser, Positions, browser.when, game, player)).found
        when = browser.when
        if not browser.log.count():
            yield from notice(t("Each result"), t("There are no results yet."))
            return
        chosen = yield from browse(browser.context, title, len(positions) + 1, row, index)
        if chosen is None:
            return
        index = chosen
        if is_all:
            browser.cursor = index
        yield from show(browser, positions[index - 1]) if index else browser.choose_period()


def item(browser: Browser, position: int, game: int = ANY) -> tuple[str, str]:
    """The game and who won it. In a list of one game, who won and their score."""
    result = browser.log.at(position)
    if not result:
        return "?", ""
    seats = [at for at in range(len(result.players)) if result.winners >> at & 1]
    if len(seats) == 1:
        winner = browser.player(result.players[seats[0]])
    elif len(seats) == len(result.players):
        winner = t("all won")
    else:
        winner = tn("{n} winner", "{n} winners", len(seats)) if seats else t("no winner")
    if game == ANY:
        return browser.game(result.game), winner
    return winner, score_text(result.scores[seats[0]] if seats else None)


def show(browser: Browser, position: int) -> "Flow[None]":
    def screens() -> "Flow[None]":
        from starkeeper.tools.results import one_game

        return one_game.show(browser, position)

    return phase(screens)
