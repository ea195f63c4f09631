"""A pad's rows in the menu."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.language import t
from starkeeper.tools.scorepad import options
from starkeeper.tools.scorepad.moves import CORRECT, COUNTER, aim
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui.menu import bind
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.ui.play import Extra


def rows(play: PadPlay) -> "list[Extra]":
    """After the end, only those that correct."""
    game, kind = play.game, options.kind_of(play.game.rules)
    found: list[Extra] = [
        (play.counter(at), _errand(_count, play, at))
        for at in range(len(game.counters))
        if not game.over or game.corrects(COUNTER)
    ]
    if kind == options.SHEET:
        found.append((t("Score sheet"), _errand(_sheet, play)))
    elif kind == options.BIDS:
        found.append((t("Past hands"), _errand(_hands, play)))
    else:
        found.append((t("Past entries"), _errand(_entries, play)))
    if game.over:
        return found
    if game.totals:
        found.append((t("Roll again"), _part(_roll, play)))
    return found + [
        (t("Sort by seat") if play.is_sorted else t("Sort by score"), bind(_sort, play)),
        (t("Face one side") if play.faces else t("Face each side"), bind(_turn_round, play)),
        (t("Chart"), _part(_chart, play)),
        (t("Someone joins"), _part(_join, play)),
    ]


def _part(
    start: "Callable[..., Flow[list[int] | None]]", *given: object
) -> "Callable[[], Flow[list[int] | None]]":
    """A row that is a phase of its own, so that the next one has its room."""
    return lambda: phase(lambda: start(*given))


def _errand(
    start: "Callable[..., Flow[list[int] | None]]", play: PadPlay, *given: object
) -> "Callable[[], Flow[list[int] | None]]":
    """The largest parts wait until the menu has gone. After the end, no turn would run them."""
    part = _part(start, play, *given)

    def leave_to_the_turn() -> "Flow[None]":
        play.errand = part
        yield WORK

    return part if play.game.over else leave_to_the_turn


def _count(play: PadPlay, counter: int) -> "Flow[list[int]]":
    from starkeeper.tools.scorepad.turn.table import Table

    yield WORK
    play.column, play.is_counting = aim(COUNTER, counter + 1), False
    chosen = yield from Table(play).rest()
    if options.kind_of(play.game.rules) in (options.SHEET, options.BIDS):  # which have no such list
        play.column, play.is_counting = 0, False
    return chosen


def _sheet(play: PadPlay) -> "Flow[list[int]]":
    from starkeeper.tools.scorepad.kinds.sheet_cells import Cells

    yield WORK
    return (yield from Cells(play).fill(0))


def _hands(play: PadPlay) -> "Flow[list[int]]":
    from starkeeper.tools.scorepad.kinds.bids_past import past_hands

    return past_hands(play)


def _entries(play: PadPlay) -> "Flow[list[int]]":
    """The grid is a phase, so that the keypad has its room."""

    def choose() -> "Flow[tuple[int, int, float] | None]":
        from starkeeper.tools.scorepad.entries import choose_entry

        return choose_entry(play, cell)

    def correct() -> "Flow[list[int]]":
        from starkeeper.tools.scorepad.counting import count
        from starkeeper.tools.scorepad.question import Question

        row, seat = divmod(cell or 0, play.game.players)
        caption = t("Round {n}", n=row + 1) if play.game.in_rounds else t("Entry {n}", n=row + 1)
        question = Question(play, seat, caption, aim(CORRECT, number), old)
        points = yield from count(question)
        is_latest = play.game.count - number < len(set(play.game.sides))
        if points is not None and question.busts(points) and is_latest:
            points = 0  # as a bust stands. Of an earlier entry, it was a later one that bust.
        return [] if points is None or points == old else question.moves(points)

    cell: int | None = None
    while chosen := (yield from phase(choose)):
        cell, number, old = chosen
        if moves := (yield from phase(correct)):
            return moves
    return []


def _roll(play: PadPlay) -> "Flow[list[int]]":
    from starkeeper.tools.scorepad.turn.rolling import take_dice

    return (yield from (yield from take_dice(play)).roll())


def _sort(play: PadPlay) -> "Flow[None]":
    play.is_sorted = not play.is_sorted
    play.store_view()
    yield WORK


def _turn_round(play: PadPlay) -> "Flow[None]":
    play.faces, play.context.view.turned = not play.faces, False
    play.store_view()
    yield WORK


def _chart(play: PadPlay) -> "Flow[None]":
    from starkeeper.ui.play.charts import lead_chart

    return lead_chart(play)


def _join(play: PadPlay) -> "Flow[list[int] | None]":
    from starkeeper.tools.scorepad.joining import join

    return join(play)
