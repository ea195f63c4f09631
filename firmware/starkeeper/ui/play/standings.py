"""The players in order of their scores, large enough to read across a table."""

from starkeeper import Flow, const
from starkeeper.flow import BACK, OK, WAIT
from starkeeper.game import Game
from starkeeper.language import in_figures, mark, t, tc
from starkeeper.runtime.saved_game import SavedGame
from starkeeper.storage.setup import Setup
from starkeeper.ui import BEFORE, CURSOR, canvas, label
from starkeeper.ui.art import LARGE, SMALL, TINY

_ON_A_PAGE = const(4)
# In capitals, which are all that the tiny font has.
_PLACES = (
    mark("1ST"),
    mark("2ND"),
    mark("3RD"),
    mark("4TH"),
    mark("5TH"),
    mark("6TH"),
    mark("7TH"),
    mark("8TH"),
)


def in_order(game: Game) -> list[int]:
    # MicroPython's sort calls a key at every comparison.
    return [seat for _, seat in sorted([(game.rank(seat), seat) for seat in range(game.players)])]


def of_match(saved: SavedGame) -> Game:
    """A game whose scores are the match's totals, so that its own rules rank them."""
    game, totals = saved.new_game(), saved.setup.totals
    game.scores = [total + saved.game.scores[seat] for seat, total in enumerate(totals)]
    return game


def show_so_far(saved: SavedGame) -> "Flow[None]":
    yield from show(t("Standings"), saved.game, saved.setup, t("Done"))
    if saved.setup.earlier_games:
        yield from show_match(saved, t("Done"))


def show_match(saved: SavedGame, action: str) -> "Flow[bool]":
    setup = saved.setup
    title = t("Total, game {n} of {games}", n=setup.earlier_games + 1, games=len(setup.totals))
    return show(title, of_match(saved), setup, action)


def show(title: str, game: Game, setup: Setup, action: str) -> "Flow[bool]":
    """True for OK, and False for back."""
    seats = in_order(game)
    page, pages = 0, (len(seats) - 1) // _ON_A_PAGE + 1
    while True:
        canvas.header(title, f"{BEFORE}{page + 1}/{pages}{CURSOR}" * (pages > 1))
        for at, seat in enumerate(seats[page * _ON_A_PAGE :][:_ON_A_PAGE]):
            x, y = at % 2 * 66, 10 + at // 2 * 23
            canvas.text(canvas.fit(label(setup.players[seat]), 62), x, y)
            place = canvas.text(_place(game, seat), x, y + 16, TINY) + 3
            score = in_figures(game.scores[seat])
            fits = place + canvas.width_of(score, LARGE) <= x + 62
            canvas.text(score, place, y + (8 if fits else 14), LARGE if fits else SMALL)
        canvas.footer(action, "BACK")
        key = yield WAIT
        if key in (OK, BACK):
            return key == OK
        page = (page + key.step) % pages


def _place(game: Game, seat: int) -> str:
    if seat in game.left and seat not in game.winners():
        return tc("gone", "LEFT")
    return t(_PLACES[game.rank(seat) - 1])
