"""The lists in a pad's scoring: its rows and what each is worth, its bonuses, and its counters."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK
from starkeeper.game import NAME_LENGTH
from starkeeper.language import folded, t
from starkeeper.runtime import Context
from starkeeper.tools.scorepad import labels, options
from starkeeper.tools.scorepad.kinds import sums
from starkeeper.tools.scorepad.kinds.sums import WORTH_LIMIT
from starkeeper.ui.menu import confirm, menu, notice
from starkeeper.ui.pickers import ask_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.game import RuleValues
    from starkeeper.ui.menu import Item


def _worth_words(text: str) -> str:
    return "" if text == "1" else t("table") if " " in text else text if "/" in text else f"x{text}"


class Lists:
    def __init__(self, context: Context, rules: "RuleValues", store: "Callable[[], None]") -> None:
        self._context = context
        self._rules = rules
        self._store = store
        self._rows = options.parts(rules["rows"])
        self._worths = options.parts(rules["worth"]) or ["1"] * len(self._rows)
        self._bonuses = sums.bonuses(rules, len(self._rows))
        self._counters = options.parts(rules["counters"])
        self._lethal = options.lethal_counts(rules, self._counters)

    def run(self, key: str, title: str) -> "Flow[None]":
        most, items = options.MOST_COUNTERS, self._counter_items
        add, change = self._add_counter, self._change_counter
        if key == "rows":
            most, items, add, change = (
                sums.MOST_ROWS,
                self._row_items,
                self._add_row,
                self._change_row,
            )
        elif key == "bonus":
            most, items = sums.MOST_BONUSES, self._bonus_items
            add, change = self._add_bonus, self._drop_bonus
        while True:
            shown = items()
            index = yield from menu(title, shown + [t("Add one"), t("Done")], len(shown))
            if index is None or index > len(shown):
                return
            if index == most:
                yield from notice(t("No more room"), t("A pad has up to {n} of these.", n=most))
                continue
            yield from change(index) if index < len(shown) else add()
            yield WORK
            self._write()

    def _write(self) -> None:
        rules = self._rules
        rules["rows"], rules["counters"] = ",".join(self._rows), ",".join(self._counters)
        rules["worth"] = ",".join(self._worths) * any(text != "1" for text in self._worths)
        rules["bonus"] = ",".join(["{}-{} {} {}".format(*bonus) for bonus in self._bonuses])
        lethal = zip(self._counters, self._lethal)
        rules["lethal"] = ",".join([f"{name} {count}" for name, count in lethal if count])
        self._store()

    def _name(self, title: str, letters: int, name: str = "") -> "Flow[str]":
        from starkeeper.ui.keyboard import type_name

        yield WORK
        return (yield from type_name(self._context, title, name, letters))

    def _number(self, title: str, first: int, low: int = -WORTH_LIMIT) -> "Flow[int | None]":
        return ask_number(self._context, title, first, low, WORTH_LIMIT, str, 30)

    def _row_items(self) -> "list[Item]":
        return [
            labels.item(name, _worth_words(text)) for name, text in zip(self._rows, self._worths)
        ]

    def _add_row(self) -> "Flow[None]":
        if name := (yield from self._name(t("Name the row"), sums.ROW_LENGTH)):
            self._rows.append(name)
            self._worths.append("1")

    def _change_row(self, at: int) -> "Flow[None]":
        ways = [
            (t("Rename it"), self._rename),
            (t("Points for each"), self._set_each),
            (t("Points for every few"), self._set_every),
            (t("A table of points"), self._set_table),
        ] + [(t("Remove it"), self._drop_row)] * (len(self._rows) > 1)
        way = yield from menu(labels.title(self._rows[at]), [words for words, _ in ways])
        if way is not None:
            yield from ways[way][1](at)

    def _rename(self, row: int) -> "Flow[None]":
        name = yield from self._name(t("Name the row"), sums.ROW_LENGTH, self._rows[row])
        self._rows[row] = name or self._rows[row]

    def _set_each(self, row: int, every: str = "") -> "Flow[None]":
        points = yield from self._number(t("How many points?"), 1)
        if points is not None:
            self._worths[row] = f"{points}{every}"

    def _set_every(self, row: int) -> "Flow[None]":
        if every := (yield from self._number(t("For every how many?"), 2, 2)):
            yield from self._set_each(row, f"/{every}")

    def _set_table(self, row: int) -> "Flow[None]":
        text, title = self._worths[row], labels.title(self._rows[row])
        steps = [int(step) for step in text.split()] if " " in text else [0, 1]
        index: int | None = 0
        while index is not None and index < len(steps) + 2:
            self._worths[row] = " ".join(map(str, steps))
            items: list[Item] = [(t("For {n}", n=n), str(points)) for n, points in enumerate(steps)]
            items[-1] = t("For {n} or more", n=len(steps) - 1), str(steps[-1])
            index = yield from menu(
                title, items + [t("One more"), t("One fewer"), t("Done")], index
            )
            if index == len(steps) + 1:
                del steps[max(2, len(steps) - 1) :]
                index = len(steps) + 1
            elif index is not None and index <= min(len(steps), sums.MOST_STEPS - 1):
                points = yield from self._number(t("For {n}", n=index), steps[: index + 1][-1])
                if points is not None:
                    steps[index : index + 1] = [points]
                    index += 1

    def _drop_row(self, row: int) -> "Flow[None]":
        title = labels.title(self._rows[row])
        if (yield from confirm(title, t("Remove this row?"), t("Remove it"))):
            del self._rows[row], self._worths[row]
            moved = [
                (first - (first > row + 1), last - (last > row), needed, points)
                for first, last, needed, points in self._bonuses
            ]
            self._bonuses = [bonus for bonus in moved if bonus[0] <= bonus[1]]

    def _bonus_items(self) -> "list[Item]":
        return [
            labels.item(
                t("{n} in rows {first}-{last}", n=n, first=first, last=last), f"{points:+d}"
            )
            for first, last, n, points in self._bonuses
        ]

    def _add_bonus(self) -> "Flow[None]":
        rows = [labels.item(name) for name in self._rows]
        first = yield from menu(t("From which row?"), rows)
        last = None if first is None else (yield from menu(t("To which row?"), rows[first:]))
        if first is None or last is None:
            return
        needed = yield from self._number(t("Points that earn it"), 10, 1)
        points = needed and (yield from self._number(t("Points of the bonus"), 10))
        if needed and points:
            self._bonuses.append((first + 1, first + last + 1, needed, points))

    def _drop_bonus(self, at: int) -> "Flow[None]":
        if (yield from confirm(t("Bonuses"), t("Remove this bonus?"), t("Remove it"))):
            del self._bonuses[at]

    def _counter_items(self) -> "list[Item]":
        counters = zip(self._counters, self._lethal)
        return [labels.item(name, t("out at {n}", n=n) if n else "") for name, n in counters]

    def _add_counter(self) -> "Flow[None]":
        name = yield from self._name(t("Name the counter"), NAME_LENGTH)
        if name and folded(name) not in map(folded, self._counters):
            self._counters.append(name)
            self._lethal.append(0)

    def _change_counter(self, at: int) -> "Flow[None]":
        name, way = self._counters[at], 0
        if options.kind_of(self._rules) == options.LIVES:
            if (
                chosen := (yield from menu(name, (t("Remove it"), t("Puts a player out"))))
            ) is None:
                return
            way = chosen
        if way:
            count = yield from self._number(t("Out at, or 0 for never"), self._lethal[at] or 10, 0)
            self._lethal[at] = self._lethal[at] if count is None else count
        elif (yield from confirm(name, t("Remove this counter?"), t("Remove it"))):
            del self._counters[at], self._lethal[at]
