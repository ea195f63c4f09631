"""Results for tests, as plain tuples: (day, game, [(name, score, won), ...])."""

from host_sim.records import result_list, saves
from starkeeper.flow import finish
from starkeeper.game import HIGHEST
from starkeeper.storage.results import Outcome, filing
from starkeeper.storage.results.change import A_PAGE
from starkeeper.storage.results.inbox import Inbox
from starkeeper.storage.results.log import GAMES, PLAYERS


def outcome(day, game, scores, measure=HIGHEST, key=""):
    made = Outcome(game, scores, measure, key)
    made.day, made.evening = day, day or 1
    return made


def change(store, edit):
    log_of(store)
    finish(filing.apply(store, edit))


def add(store, outcomes):
    def edit(change):
        change.serial = max(change.serial, 1)
        for start in range(0, len(outcomes), A_PAGE):
            yield from change.add(outcomes[start : start + A_PAGE])

    change(store, edit)
    return store


def planted(folder, *results):
    """A folder for `--data`."""
    folder.mkdir(exist_ok=True)
    add(saves.store_in(folder), [outcome(*result) for result in results])
    return folder


def finish_game(store, key, now, game, scores):
    """As a game does it, into the inbox."""
    inbox = Inbox(store)
    inbox.put(key, False, *inbox.tonight(now, key), game, HIGHEST, scores)
    inbox.store()


def log_of(store):
    return result_list.whole_log(store)


def listed(store):
    return [(one.day, one.game, list(one.scores)) for one in result_list.listed(store)]


def totals(store, table=PLAYERS):
    """The figures of each name that has any."""
    found = {}
    finish(log_of(store).walk(table, lambda _, line: line and found.update({line[0]: line[1:]})))
    return {name: figures for name, figures in found.items() if any(figures)}


def everything(files):
    """All that a device's results hold, whichever files it is in."""
    with saves.opened(files) as store:
        return listed(store), totals(store), totals(store, GAMES), list(store.files.damaged)


def on(user):
    return everything(user.device.runtime.files())[0]
