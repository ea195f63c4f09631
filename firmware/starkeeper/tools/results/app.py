"""The first menu of Results.

Its screens and the code that writes the log do not fit one interpreter, with all their names. So
each row is a phase, and the app restarts before and after it writes. Its bookmark is the row that
is open, the period, the cursor, and then the edit to make, if any.
"""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import reading
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.runtime.apps import Switch
from starkeeper.storage.results.log import has_new, needs_index
from starkeeper.tools.results.browser import ALWAYS, RESEAT, Browser, Edit
from starkeeper.ui import canvas
from starkeeper.ui.menu import bind, menu
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from starkeeper.storage.documents import Json

_NO_ROW = const(-1)


def run(context: Context) -> "Flow[None]":
    store = context.store
    is_only_to_file = bool(store.place) and not context.bookmark  # as a game asks
    bookmark: Json = context.bookmark or (_NO_ROW, ALWAYS, 0)
    row, when, cursor, *edit = bookmark
    if edit and edit[0] == RESEAT:
        from starkeeper.tools.results.seats import rename_seats

        yield from rename_seats(store, edit[1], edit[2])
        edit = []
    if edit or (yield from has_new(store)) or (yield from needs_index(store)):
        yield from _say_saving()
        from starkeeper.tools.results.writing import write

        rest = yield from write(store, edit)
        if rest is not None and not is_only_to_file:
            raise _restart(context, row, when, cursor, *rest)
    elif not is_only_to_file:
        yield from _browse(Browser(context, when, cursor), row)


def _say_saving() -> "Flow[None]":
    """Before the code is loaded: the loop collects at a frame, so that code is packed together."""
    canvas.clear()
    canvas.text(t("Saving the results..."), 64, 28, align=canvas.CENTRE)
    yield reading(0)


def _restart(context: Context, *bookmark: int | None) -> Switch:
    context.store.set_place("results")
    return Switch("results", bookmark)


def _browse(browser: Browser, row: int) -> "Flow[None]":
    context = browser.context
    labels = (t("Note a game"), t("Tonight"), t("Players"), t("Games"), t("Each result"))
    parts = (_note, _tonight, _players, _games, _each)
    yield from browser.load()
    while True:
        if row != _NO_ROW:
            try:
                yield from phase(bind(parts[row], browser))
            except Edit as edit:
                raise _restart(context, row, browser.when, browser.cursor, *edit.args)  # noqa: B904
        chosen = yield from menu(t("Results"), labels, max(0, row))
        if chosen is None:
            return
        row, browser.cursor = chosen, 0
        if (yield from has_new(context.store)):  # a game has been noted
            raise _restart(context, row, browser.when, 0)


def _note(browser: Browser) -> "Flow[None]":
    from starkeeper.tools.results.noting import Note

    return Note(browser).run()


def _tonight(browser: Browser) -> "Flow[None]":
    from starkeeper.tools.results.tonight import show

    return show(browser)


def _players(browser: Browser) -> "Flow[None]":
    from starkeeper.tools.results.figures import players

    return players(browser)


def _games(browser: Browser) -> "Flow[None]":
    from starkeeper.tools.results.figures import games

    return games(browser)


def _each(browser: Browser) -> "Flow[None]":
    from starkeeper.tools.results.games_played import listed

    return listed(browser)
