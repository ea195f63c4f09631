"""Starting a game on a pad: its players, their teams, and the way to its scoring."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit
from starkeeper.game import Illegal
from starkeeper.language import t, tc, tn
from starkeeper.runtime import Context
from starkeeper.storage import drafts
from starkeeper.storage.names import Names
from starkeeper.storage.setup import SHAPES, Player, Setup
from starkeeper.tools.scorepad import labels, options, renewal, usage
from starkeeper.tools.scorepad.lobby import LIST, PLAY, SCORING
from starkeeper.tools.scorepad.pads import LATEST, Pad, Pads
from starkeeper.ui import label
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.menu import action_menu, at_once, bind, confirm, menu, notice
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from starkeeper.ui.menu import Item, Row


class NewGame:
    def __init__(self, context: Context, pads: Pads, pad: Pad) -> None:
        self._context = context
        self._store = context.store
        self._pads = pads
        self._pad = pad
        self._title = labels.title(labels.name(pad))
        self._rules = renewal.scoring_of(self._store, pad)
        self._count = 2  # of players

    def run(self) -> "Flow[Exit]":
        documents, slot = self._store.documents, self._pad.slot
        yield WORK
        draft = drafts.find(documents, slot)
        yield WORK
        count = self._count = len(draft.players) if draft else self._last_count()
        yield from tell_of_damage(self._store)
        yield WORK
        chosen = yield from action_menu(self._title, self._rows)
        # Names, teams and scoring are stored as they change, which leaves the number of players.
        if chosen in (None, SCORING) and self._count != count:
            seats = [Player("?", shape) for shape in range(self._count)]
            drafts.keep(documents, slot, Setup(False, seats, {}))
        elif chosen in (PLAY, LIST) and draft:
            drafts.keep(documents, slot, None)
        return chosen or LIST

    def _last_count(self) -> int:
        """A pad with teams has a seat for each member."""
        saves, latest = self._store.saves, self._store.settings.text(LATEST)
        save, sides = saves.open(self._pad.slot), options.listed_sides(self._rules)
        if len(set(sides)) > 1 and not (save and self._pad.built_in and not self._pad.stored):
            return len(sides)
        save = save or (saves.open(latest) if latest else None)
        return len(save.setup.players) if save else 2

    def _players(self) -> list[Player]:
        names = Names(self._store.settings)
        return [Player(names.of(shape), shape) for shape in range(self._count)]

    def _change_count(self) -> "Flow[None]":
        counts = [tn("{n} player", "{n} players", count) for count in range(1, SHAPES + 1)]
        index = yield from menu(t("How many?"), counts, self._count - 1)
        self._count = self._count if index is None else index + 1

    def _rename(self, shape: int) -> "Flow[None]":
        def choose() -> "Flow[None]":
            from starkeeper.ui.lobby.naming import choose_name

            return choose_name(self._context, Names(self._store.settings), shape, self._count)

        return phase(choose)

    def _rows(self) -> "list[Row[Exit]]":
        rows: list[Row[Exit]] = [
            (t("Start"), bind(self._start, False)),
            ((t("Players"), str(self._count)), self._change_count),
        ]
        rows += [(label(player), bind(self._rename, player.shape)) for player in self._players()]
        sides = self._sides()
        sizes = [str(sides.count(side)) for side in sorted(set(sides))]
        teams = t("all together") if len(sizes) == 1 else "+".join(sizes) or tc("teams", "none")
        return rows + [
            (t("Scoring"), bind(at_once, SCORING)),
            ((t("Teams"), teams), self._change_teams),
            (t("Choose who starts"), bind(self._start, True)),
            (t("How to play"), self._guide),
            (t("Reset this pad") if self._pad.built_in else t("Delete this pad"), self._erase),
        ]

    def _sides(self) -> list[int]:
        """None on a pad without teams, or with teams for another number of players."""
        sides, count = options.listed_sides(self._rules), self._count
        return sides[:1] * count if len(set(sides)) == 1 else sides * (len(sides) == count)

    def _change_teams(self) -> "Flow[None]":
        count = self._count
        ways = (t("No teams"), t("Two, seated in turn"), t("All together"), t("Choose for each"))
        way = yield from menu(t("Teams"), ways)
        if way is None:
            return
        in_turn = [1 + seat % 2 for seat in range(count)]
        sides = ([], in_turn, [1] * count, self._sides() or in_turn)[way]
        seat: int | None = 0 if way == len(ways) - 1 else None
        while seat is not None and seat < count:
            items: list[Item] = [
                labels.item(label(player), t("team {n}", n=side))
                for player, side in zip(self._players(), sides)
            ]
            seat = yield from menu(t("Teams"), items + [t("Done")], seat)
            if seat is not None and seat < count:
                sides[seat] = sides[seat] % min(count, 4) + 1
        usage.set_sides(self._rules, sides)
        self._pads.put(self._pad.name, usage.in_use(self._rules))

    def _guide(self) -> "Flow[None]":
        from starkeeper.ui.guide import show_guide

        return show_guide(labels.mode(self._pad))

    def _start(self, asks_who: bool) -> "Flow[Exit | None]":
        setup, sides = (
            Setup(False, self._players(), renewal.for_new_game(self._rules)),
            self._sides(),
        )
        usage.set_sides(setup.rules, sides)
        if reason := (yield from phase(lambda: _why_not(setup))):
            yield from notice(t("Scoring"), t("Sorry, {reason}.", reason=reason), t("Change it"))
            return None
        setup.secret = self._context.new_secret()
        if asks_who:

            def choose() -> "Flow[bool]":
                from starkeeper.ui.lobby.starter import choose_starter

                return choose_starter(self._context, setup)

            if not (yield from phase(choose)):
                return None
        usage.set_sides(setup.rules, sides and [sides[player.shape] for player in setup.players])
        yield WORK
        self._store.settings.set_text(LATEST, self._pad.slot)
        yield WORK
        self._store.saves.begin(self._pad.slot, setup)
        return PLAY

    def _erase(self) -> "Flow[Exit | None]":
        pad, words = self._pad, t("Its scoring and its game will be lost. Its results stay.")
        yes = t("Reset it") if pad.built_in else t("Delete it")
        if not (yield from confirm(self._title, words, yes)):
            return None
        try:
            yield from self._pads.remove(pad)
        except OSError:
            yield from notice(t("Not erased"), t("The flash cannot be written to just now."))
        return LIST


def _why_not(setup: Setup) -> "Flow[str]":
    """Only the pad's rules can say, and they are loaded just for this."""
    yield WORK
    try:
        usage.start(len(setup.players), setup.rules)
    except Illegal as reason:
        return str(reason)
    yield WORK
    return ""
