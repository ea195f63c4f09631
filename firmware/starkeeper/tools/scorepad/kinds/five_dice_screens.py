"""The five-dice sheet, where a throw fills a row."""

from starkeeper import Flow
from starkeeper.language import in_figures, t, tc
from starkeeper.tools.scorepad import moves
from starkeeper.tools.scorepad.kinds import five_dice
from starkeeper.tools.scorepad.kinds.sheet import Sheet
from starkeeper.tools.scorepad.turn.board import Board
from starkeeper.ui import canvas
from starkeeper.ui.menu import menu


class FiveDiceTurn(Board):
    game: Sheet

    def next_moves(self) -> "Flow[list[int]]":
        game, play, seat = self.game, self.play, self.game.turn
        rows = [row for row, points in enumerate(game.cells[seat]) if points is None]
        has_own = game.rules["dice"] == "own"
        play.face(seat)
        if not play.step:
            self.header(t("Round {n}", n=game.round), self.target_note())
            yield from self.draw_list()
            self.point_at(seat)
            canvas.footer(t("Enter throw") if has_own else tc("verb", "Roll"))
            yield from play.ok()
        chosen = yield from self._enter(rows) if has_own else self._hold(rows)
        if not chosen or game.scores[seat] + game.gain(seat, *chosen) > moves.LIMIT:
            return []
        return [moves.aim(moves.ROW, chosen[0] + 1), moves.entry(seat, chosen[1])]

    def _hold(self, rows: list[int]) -> "Flow[tuple[int, int] | None]":
        """The row and points for a throw of the box's dice."""
        from starkeeper.tools.dice.holding import FIVE_DICE
        from starkeeper.tools.scorepad.turn.holding import hold

        game, play = self.game, self.play
        secret = f"{play.saved.setup.secret} {game.turn} {len(rows)}"
        faces = list((yield from hold(play, t("Choose row"), secret, FIVE_DICE, 3)).values)
        worths = [five_dice.worth(row, faces) for row in rows]
        items = [(t(game.rows[row]), str(worth)) for row, worth in zip(rows, worths)]
        title = play.shape(game.turn) + " " + " ".join(map(str, sorted(faces)))
        index = yield from menu(title, items, worths.index(max(worths)), t("Write down"))
        return None if index is None else (rows[index], worths[index])

    def _enter(self, rows: list[int]) -> "Flow[tuple[int, int] | None]":
        """The same for the table's own dice."""
        names = [t(self.game.rows[row]) for row in rows]
        title = canvas.fit(self.play.label(self.game.turn), 92)
        index = 0
        while (chosen := (yield from menu(title, names, index))) is not None:
            index = chosen
            worths = five_dice.possible(rows[index])
            items = [str(worth) for worth in worths]
            at = yield from menu(names[index], items, len(items) // 2, t("Write down"))
            if at is not None:
                return rows[index], worths[at]
        return None

    def news(self, seat: int) -> tuple[str, str]:
        """What the last throw scored, and how the bonus stands."""
        game, row = self.game, self.game.aim_at
        if game.aimed != moves.ROW or super().news(seat)[0]:
            return super().news(seat)
        short = five_dice.BONUS_AT - game.group_sum(game.cells[seat], 1, five_dice.UPPER)
        if row >= five_dice.UPPER:
            note = t("{score} in all", score=in_figures(game.scores[seat]))
        elif short > 0:
            note = t("{n} short of the bonus", n=in_figures(short))
        else:
            note = t("Has the bonus of {n}", n=five_dice.BONUS)
        return f"{t(game.rows[row])}: {in_figures(game.cells[seat][row] or 0)}", note
