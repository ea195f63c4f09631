"""Noting a game that was played without the box: what, who, and who won."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK, reading
from starkeeper.language import folded, t
from starkeeper.storage.names import Names
from starkeeper.storage.results import LONGEST_NAME, MOST_PLAYERS
from starkeeper.storage.results.log import ANY, GAMES, NO_MEASURE, PLAYERS, Logged
from starkeeper.storage.settings import DEFAULT_NAMES, shown
from starkeeper.tools.results import game_titled, shown_title
from starkeeper.tools.results.browser import ALWAYS, Browser
from starkeeper.tools.results.choosing import choose_winners, typed_name
from starkeeper.tools.results.lists import TICK, browse
from starkeeper.ui import canvas
from starkeeper.ui.menu import notice
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from collections.abc import Sequence

_RECENT = const(50)  # results, whose games and players are offered first
_OFFERED = const(16)  # of those


class Note:
    """Each step offers the last game's answer first, and Back keeps what has been chosen."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._context = browser.context
        self._games: list[str] = []
        self._game = 0  # among those
        self._names: list[str] = []
        self._players: list[str] = []  # those that are ticked

    def run(self) -> "Flow[None]":
        yield from self._recall()
        while (yield from self._choose_game()):
            while (yield from self._choose_players()):
                players = [name for name in self._names if name in self._players]
                winners = yield from choose_winners(self._context, list(map(shown, players)))
                if winners is not None:
                    yield from self._store(players, winners)
                    return

    def _recall(self) -> "Flow[None]":
        log = self._browser.log
        recent: tuple[list[int], list[int]] = ([], [])
        oldest = log.count() - _RECENT

        def look(position: int, result: Logged) -> bool:
            for table, numbers in ((PLAYERS, result.players), (GAMES, [result.game])):
                for number in numbers:
                    if number not in recent[table] and len(recent[table]) < _OFFERED:
                        recent[table].append(number)
            return position > oldest

        yield from log.scan(look)
        for table, names in ((PLAYERS, self._names), (GAMES, self._games)):
            for number in recent[table]:
                yield WORK
                names.append(log.name(table, number))
        last = log.at(log.count() - 1)
        self._players = self._names[: len(set(last.players))] if last else []
        seats = Names(self._context.store.settings)
        for name in seats.typed() + [seats.of(shape) for shape in range(len(DEFAULT_NAMES))]:
            if name not in self._names:
                self._names.append(name)

    def _choose_game(self) -> "Flow[bool]":
        games = self._games

        def item(at: int) -> tuple[str, str]:
            if at > len(games):
                return t("An earlier game"), ""
            return shown_title(games[at - 1]) if at else t("Type a name"), ""

        while True:
            count = 1 + len(games) + (self._browser.log.count() > _OFFERED)
            at = yield from browse(self._context, t("Which game?"), count, item, self._game + 1)
            if at is None:
                return False
            if at > len(games):
                game = yield from self._earlier(GAMES)
            else:
                game = games[at - 1] if at else (yield from self._typed(GAMES))
            if game:
                if game not in games:
                    games.insert(0, game)
                self._game = games.index(game)
                return True

    def _choose_players(self) -> "Flow[bool]":
        names, players = self._names, self._players

        def item(at: int) -> tuple[str, str]:
            if at < 2:
                return (t("Done"), f"{len(players)} {TICK}") if at else (t("Type a name"), "")
            if at - 2 == len(names):
                return t("An earlier player"), ""
            return shown(names[at - 2]), TICK * (names[at - 2] in players)

        at: int | None = 1 if players else 2
        while True:
            count = 2 + len(names) + (self._browser.log.count() > 1)
            at = yield from browse(self._context, t("Who played?"), count, item, at or 0)
            if at is None or (at == 1 and players):
                return at is not None
            if at == 1:
                yield from notice(t("Who played?"), t("Tick at least one player first."))
            elif 2 <= at < 2 + len(names) and names[at - 2] in players:
                players.remove(names[at - 2])
            elif len(players) == MOST_PLAYERS:
                yield from notice(
                    t("Who played?"), t("A result holds {most} players at most.", most=MOST_PLAYERS)
                )
            elif 2 <= at < 2 + len(names):
                players.append(names[at - 2])
            elif name := (yield from self._earlier(PLAYERS) if at else self._typed(PLAYERS)):
                self._add_player(name)
                at = 1

    def _add_player(self, name: str) -> None:
        """Near the top, where the tick shows."""
        name = next((known for known in self._names if folded(known) == folded(name)), name)
        if name in self._names:
            self._names.remove(name)
        self._names.insert(0, name)
        if name not in self._players:
            self._players.append(name)

    def _typed(self, table: int) -> "Flow[str]":
        """As the results have it, if they have it in any letter case."""
        if table == GAMES:
            name = yield from typed_name(self._context, t("The game's name"), "", LONGEST_NAME)
            name = name and game_titled(name)
        else:
            name = yield from typed_name(self._context, t("The player's name"))
        number = yield from self._browser.log.named(table, name)
        return name if number == ANY else self._browser.log.name(table, number)

    def _earlier(self, table: int) -> "Flow[str]":
        """Any name that the results have."""
        browser = self._browser

        def ranked() -> "Flow[Sequence[int]]":
            from starkeeper.tools.results.counting import counted
            from starkeeper.tools.results.tallies import GameRanking, Ranking

            kind = GameRanking if table == GAMES else Ranking
            return (yield from counted(browser, kind, ALWAYS)).order

        order = yield from phase(ranked)
        say = browser.game if table == GAMES else browser.player
        title = t("Which game?") if table == GAMES else t("Who played?")
        at = yield from browse(self._context, title, len(order), lambda at: (say(order[at]), ""))
        return "" if at is None else browser.log.name(table, order[at])

    def _store(self, players: list[str], winners: int) -> "Flow[None]":
        from starkeeper.hardware import rtc
        from starkeeper.storage.results.inbox import Inbox

        inbox, key = Inbox(self._context.store), self._context.new_secret()[:8]
        game = self._games[self._game]
        scores = [(name, None, bool(winners >> at & 1)) for at, name in enumerate(players)]
        evening, day = inbox.tonight(rtc.at_result(), key)
        inbox.put(key, False, evening, day, game, NO_MEASURE, scores)
        inbox.store()
        if inbox.day is None:
            from starkeeper.ui.what_day import ask_for_tonight

            yield from ask_for_tonight(self._context)
        canvas.clear()
        canvas.headline(t("Noted"), 14)
        canvas.text(canvas.fit(shown_title(game), 126), 64, 36, align=canvas.CENTRE)
        yield reading(900)
