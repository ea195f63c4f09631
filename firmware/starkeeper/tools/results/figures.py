"""The statistics: players and games in order, and a card of figures for each."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import BACK, OK, WAIT, WORK, acknowledge
from starkeeper.language import in_figures, t
from starkeeper.storage.results.log import ANY, AVERAGE
from starkeeper.tools.results.browser import Browser
from starkeeper.tools.results.counting import counted
from starkeeper.tools.results.lists import browse, fitted, title_bar
from starkeeper.tools.results.tallies import Figures, GameRanking, Ranking, Rivals
from starkeeper.ui import BEFORE, CURSOR, canvas
from starkeeper.ui.menu import action_menu, bind, notice
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from starkeeper.tools.results.lists import Pair
    from starkeeper.ui.menu import Row

    Ranked = TypeVar("Ranked", bound=Ranking)


def players(browser: Browser, game: int = ANY) -> "Flow[None]":
    def item(ranking: Ranking, player: int) -> "Pair":
        return browser.player(player), _share(ranking, player)

    def choose(_: Ranking, player: int) -> "Flow[None]":
        return Card(browser, game, player).run()

    return _ranked(browser, t("Games won"), Ranking, game, ANY, item, choose)


def games(browser: Browser, player: int = ANY) -> "Flow[None]":
    def item(ranking: Ranking, game: int) -> "Pair":
        figure = str(ranking.played[game]) if player == ANY else _share(ranking, game)
        return browser.game(game), figure

    def choose(_: Ranking, game: int) -> "Flow[None]":
        return Card(browser, game, player).run()

    title = t("Times played") if player == ANY else t("Games won")
    return _ranked(browser, title, GameRanking, ANY, player, item, choose)


def _rivals(browser: Browser, game: int, player: int) -> "Flow[None]":
    def item(rivals: Rivals, other: int) -> "Pair":
        return browser.player(other), f"{rivals.won[other]} : {rivals.lost[other]}"

    def choose(rivals: Rivals, other: int) -> "Flow[None]":
        lines = [
            (t("Played together"), str(rivals.played[other])),
            (t("{name} won", name=browser.player(player)), str(rivals.won[other])),
            (t("{name} won", name=browser.player(other)), str(rivals.lost[other])),
            (t("Both won"), str(rivals.shared[other])),
        ]
        yield from _draw(t("Head-to-head"), browser.period.title, lines, t("Done"))
        yield from acknowledge()

    title = t("{name} against", name=canvas.fit(browser.player(player), 50))
    return _ranked(browser, title, Rivals, game, player, item, choose)


def _share(ranking: Ranking, number: int) -> str:
    return t("{won} of {played}", won=ranking.won[number], played=ranking.played[number])


def _ranked(
    browser: Browser,
    title: str,
    kind: "type[Ranked]",
    game: int,
    player: int,
    item: "Callable[[Ranked, int], Pair]",
    choose: "Callable[[Ranked, int], Flow[None]]",
) -> "Flow[None]":
    """A row for the period, and then one for each name in a ranking."""

    def row(at: int) -> "Pair":
        return item(ranking, ranking.order[at - 1]) if at else (t("When"), browser.period.title)

    ranking = yield from counted(browser, kind, browser.when, game, player)
    if not ranking.order and not browser.log.count():
        yield from notice(title, t("There are no results yet."))
        return
    index: int | None = 1
    while True:
        count = len(ranking.order) + 1
        index = yield from browse(browser.context, title, count, row, index or 0)
        if index is None:
            return
        yield from choose(ranking, ranking.order[index - 1]) if index else browser.choose_period()
        if ranking.scope.period is not browser.period:
            del ranking  # to make room
            ranking = yield from counted(browser, kind, browser.when, game, player)


def _draw(title: str, note: str, lines: "list[Pair]", action: str) -> "Flow[None]":
    canvas.clear()
    title_bar(title, note)
    for at, line in enumerate(lines):
        yield WORK
        label, value = fitted(line[0], line[1], 121)
        canvas.text(label, 1, 11 + 9 * at)
        canvas.text(value, 127, 11 + 9 * at, align=canvas.RIGHT_END)
    canvas.footer(action, "BACK")


class Card:
    """The figures of a player, of a game, or of a player at a game. Arrows change the period."""

    def __init__(self, browser: Browser, game: int, player: int) -> None:
        self._browser = browser
        self._game = game
        self._player = player

    def run(self) -> "Flow[None]":
        browser, game, player, when = self._browser, self._game, self._player, -1
        title = browser.game(game) if player == ANY else browser.player(player)
        while True:
            if when != browser.when:
                when = browser.when
                lines = self._lines((yield from counted(browser, Figures, when, game, player)))
            yield from _draw(title, BEFORE + browser.period.title + CURSOR, lines, t("More"))
            key = yield WAIT
            if key == BACK:
                return
            if key == OK:
                yield from action_menu(canvas.fit(title, 100), self._rows)
            browser.when = (browser.when + key.step) % len(browser.periods)

    def _lines(self, figures: Figures) -> "list[Pair]":
        browser, won = self._browser, figures.won + figures.old_wins
        if self._player == ANY:
            lines = [(t("Played"), str(figures.played))]
            if leaders := figures.leaders():
                who = browser.player(leaders[0]) if len(leaders) == 1 else t("shared")
                lines.append((t("Most wins"), f"{figures.wins[leaders[0]]}, {who}"))
        else:
            # Each old win was a game too, but how many others there were is not known.
            played = str(figures.played + figures.old_wins) + "+" * bool(figures.old_wins)
            rate = f"{won} ({round(100 * figures.won / figures.played)}%)" if figures.played else ""
            lines = [
                (
                    t("All games") if self._game == ANY else browser.game(self._game),
                    t("{games} played", games=played),
                ),
                (t("Won"), rate or str(won)),
                (
                    t("Streak"),
                    t("{now} (best {best})", now=figures.streak, best=figures.longest_streak),
                ),
            ]
        if figures.measure:
            mean, best = figures.mean(), in_figures(figures.best)
            if self._player == ANY:
                best = f"{best}, {browser.player(figures.best_player)}"
            is_average = figures.measure == AVERAGE
            lines.append((t("Best average") if is_average else t("Best"), best))
            rounded = in_figures(f"{mean:.1f}" if abs(mean) < 1000 else round(mean))
            lines.append((t("Average") if is_average else t("Mean"), rounded))
        return lines

    def _rows(self) -> "list[Row[None]]":
        browser, game, player = self._browser, self._game, self._player
        results = (t("Each result"), bind(phase, self._results))
        if player == ANY:
            return [(t("Players"), lambda: players(browser, game)), results]
        rows: list[Row[None]] = [
            (t("Head-to-head"), lambda: _rivals(browser, game, player)),
            results,
        ]
        if game == ANY:
            rows.append((t("Game by game"), lambda: games(browser, player)))
            rows.append((t("Rename"), bind(phase, self._rename)))
            rows.append((t("Merge with another"), bind(phase, self._merge)))
        return rows

    def _results(self) -> "Flow[None]":
        from starkeeper.tools.results.games_played import listed

        return listed(self._browser, self._game, self._player)

    def _rename(self) -> "Flow[None]":
        from starkeeper.tools.results.renaming import rename

        return rename(self._browser, self._player)

    def _merge(self) -> "Flow[None]":
        from starkeeper.tools.results.renaming import merge

        return merge(self._browser, self._player)
