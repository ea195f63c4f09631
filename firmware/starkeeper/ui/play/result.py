"""The end of a game: who won, and what next."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import Exit, acknowledge
from starkeeper.game import Game, Illegal
from starkeeper.language import in_figures, t
from starkeeper.runtime.apps import Switch
from starkeeper.runtime.saved_game import CHOICE, MOVE_LIMIT
from starkeeper.storage.setup import Setup
from starkeeper.ui import canvas, label, shape
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.menu import action_menu, at_once, bind, notice
from starkeeper.ui.play.session import AT_START, PLAY_ON, TO_HOME, TO_UNDO, Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.ui.menu import Row


class Result:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.context.store
        self._saved = session.play.saved
        self._needs_date = self._needs_filing = False

    def run(self) -> "Flow[Exit]":
        phase = self._session.phase
        yield from phase(self._record)
        yield from tell_of_damage(self._store)
        if self._saved.game.winners():
            self._session.context.sound("win")
        while True:
            yield from phase(self._show)
            if self._needs_date:
                yield from phase(self._ask_for_date)
            if chosen := (yield from action_menu(t("What next?"), self._rows)):
                return chosen

    def _record(self) -> "Flow[None]":
        """Called again whenever the game's end changes."""
        from starkeeper.hardware import rtc
        from starkeeper.runtime import listing

        inbox = yield from listing.update(self._store, self._saved, rtc.at_result)
        self._needs_date = inbox.day is None and rtc.now().goes_on
        self._needs_filing = inbox.is_full()

    def _ask_for_date(self) -> "Flow[None]":
        from starkeeper.ui.what_day import ask_for_tonight

        self._needs_date = False
        return ask_for_tonight(self._session.context)

    def _must_file(self) -> bool:
        """Once many results wait to be filed, the way to a new game or home is through Results."""
        return self._needs_filing and not self._store.files.unsaved

    def _go_home(self) -> "Flow[Exit]":
        if self._must_file():
            self._store.set_place("results")
            raise Switch("results", ())
        return at_once(TO_HOME)

    def _show(self) -> "Flow[None]":
        """The winner, the scores and a match's totals. Back on the first of them skips the rest."""
        from starkeeper.ui.play import standings

        saved = self._saved
        while (yield from _name_winners(t("Game over"), saved.game, saved.setup, t("Scores"))):
            if not (
                yield from standings.show(t("Final scores"), saved.game, saved.setup, t("Continue"))
            ):
                continue
            if saved.setup.totals and not (yield from standings.show_match(saved, t("Continue"))):
                continue
            if saved.setup.totals and not saved.setup.games_to_come():
                totals = standings.of_match(saved)
                totals.finish()
                yield from _name_winners(t("Match over"), totals, saved.setup, t("Continue"))
            return

    def _rows(self) -> "list[Row[Exit]]":
        rows: list[Row[Exit]] = [
            (
                t("Next game") if self._saved.setup.games_to_come() else t("Rematch"),
                self._play_again,
            ),
            (t("Undo"), self._undo),
            (t("How the lead moved"), self._lead_chart),
        ]
        if self._saved.game.has_die():
            rows.append((t("Who rolled what"), self._dice_chart))
        if self._saved.game.ON_TABLE and self._saved.count < MOVE_LIMIT:
            from starkeeper.ui.play import corrections

            rows += [
                (words, bind(self._correct, ask))
                for words, ask in corrections.rows(self._session.play)
            ]
        rows = [(words, bind(self._session.phase, handler)) for words, handler in rows]
        return rows + [(t("Home"), self._go_home)]

    def _correct(self, ask: "Callable[[], Flow[list[int] | None]]") -> "Flow[Exit | None]":
        try:
            if moves := (yield from ask()):
                self._session.commit(moves, CHOICE)
                yield from self._record()
                return PLAY_ON
        except Illegal as reason:
            yield from notice(t("Not possible"), t("Sorry, {reason}.", reason=reason))
            return PLAY_ON
        return None

    def _play_again(self) -> "Flow[Exit]":
        from starkeeper.storage.saves import parse_setup

        saved = self._saved
        setup = parse_setup(saved.setup.as_json())
        if setup.games_to_come():
            from starkeeper.ui.play import standings

            setup.totals = standings.of_match(saved).scores
            setup.earlier_games += 1
        else:
            setup.totals, setup.earlier_games = [0] * len(setup.totals), 0
        if setup.guided:  # the next is a whole game, which Results lists
            setup.guided, setup.marks, setup.rules = False, {}, {}
        saved.prepare_rematch(setup)
        setup.players = setup.players[1:] + setup.players[:1]
        setup.totals = setup.totals[1:] + setup.totals[:1]
        setup.secret = self._session.context.new_secret()
        self._store.saves.begin(saved.save.slot, setup)
        raise Switch("results" if self._must_file() else saved.save.slot, AT_START)

    def _undo(self) -> "Flow[Exit]":
        """Only Results changes here. The rest needs the game's screens, and so a restart."""
        from starkeeper.ui.play.undo import may_undo

        if not (yield from may_undo(self._saved)):
            return PLAY_ON
        yield from self._saved.rewind()
        yield from self._record()
        raise Switch(self._saved.save.slot, TO_UNDO)

    def _lead_chart(self) -> "Flow[None]":
        from starkeeper.ui.play.charts import lead_chart

        return lead_chart(self._session.play)

    def _dice_chart(self) -> "Flow[None]":
        from starkeeper.ui.play.charts import dice_chart

        return dice_chart(self._session.play)


def _name_winners(title: str, game: Game, setup: Setup, action: str) -> "Flow[bool]":
    seats = game.winners()
    winners = [setup.players[seat] for seat in seats]
    line = ", ".join([player.name for player in winners])
    if len(winners) == 2:
        line = t("{one} and {other}", one=winners[0].name, other=winners[1].name)
    if canvas.width_of(line) > 126:
        line = " ".join([shape(player.shape) for player in winners])
    if len(seats) == 1:
        has_score = game.result(seats[0]) is not None
        news, line = (
            label(winners[0]),
            t("wins with {score}", score=in_figures(game.scores[seats[0]]))
            if has_score
            else t("wins"),
        )
    elif game.is_cooperative():
        news = t("All have won!") if seats else t("All have lost")
    elif len({game.side(seat) for seat in seats}) == 1:
        news = t("A team wins!")
    else:
        news = t("No winner") if not seats else t("A shared win!") if game.word else t("A tie!")
    canvas.header(title)
    canvas.headline(news, 18)
    canvas.text(line, 64, 38, align=canvas.CENTRE)
    canvas.footer(action)
    return acknowledge()
