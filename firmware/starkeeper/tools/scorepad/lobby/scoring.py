"""Changing how a pad scores. The menu has what its kind can use, and stores each change at once."""

from starkeeper import TYPE_CHECKING, Flow, const
from starkeeper.flow import WORK, Exit
from starkeeper.language import mark, t, tc
from starkeeper.runtime import Context
from starkeeper.tools.scorepad import options, renewal, usage
from starkeeper.tools.scorepad.lobby.wording import ENDINGS, FIVE_DICE, ROWS, say
from starkeeper.tools.scorepad.moves import LIMIT
from starkeeper.tools.scorepad.options import BIDS, DARTS, LIVES, SHEET, TALLY
from starkeeper.tools.scorepad.pads import Pad, Pads
from starkeeper.tools.scorepad.usage import why_unused
from starkeeper.ui.menu import DONE, action_menu, at_once, bind, confirm, menu
from starkeeper.ui.phases import phase
from starkeeper.ui.pickers import ask_number, pick

if TYPE_CHECKING:
    from collections.abc import Callable

    from starkeeper.game import RuleValues
    from starkeeper.ui.menu import Row

# What a pad begins with when it becomes one of a kind.
_KINDS: "dict[str, RuleValues]" = {
    TALLY: {},
    SHEET: {"rows": mark("Points")},
    BIDS: {"bids": "exact"},
    LIVES: {"start": 20, "ends": "on", "target": 0, "knockout": "on"},
    DARTS: {"start": 501, "entry": "rounds", "darts": "on", "out": "double"},
    FIVE_DICE: {"dice": "box"},
}
# By any other kind.
_KEPT = ("counters", "timer", "clock", "increment", "delay", "overtime", "teams", "sort", "facing")
_USUAL_DICE = ("off", "d6", "2d6", "3d6", "5d6", "6d6", "d20")
_FIRST_SECONDS = const(60)


class Scoring:
    def __init__(self, context: Context, pads: Pads, pad: Pad) -> None:
        self._context = context
        self._pads = pads
        self._pad = pad
        self._rules = usage.in_full(renewal.scoring_of(context.store, pad))

    def run(self) -> "Flow[None]":
        yield WORK
        yield from action_menu(t("Scoring"), self._rows)

    def _kind(self) -> str:
        return FIVE_DICE if self._rules["dice"] != "off" else options.kind_of(self._rules)

    def _rows(self) -> "list[Row[Exit]]":
        rows: list[Row[Exit]] = [((t("Kind"), say(self._kind())), self._change_kind)]
        kind = options.kind_of(self._rules)
        for key, label in ROWS:
            if usage.is_of_kind(key, kind) and self._is_offered(key):
                rows.append(self._row(key, t(label)))
        return rows + [(t("Done"), bind(at_once, DONE))]

    def _is_offered(self, key: str) -> bool:
        kind, rules = self._kind(), self._rules
        if key in ("dice", "rows"):
            return kind == (FIVE_DICE if key == "dice" else SHEET)
        if key in ("ends", "target") and kind in (DARTS, FIVE_DICE):
            return False
        if key == "ends" and kind == LIVES:
            return rules["knockout"] == "off"
        if key in ("clock", "timer"):
            return key == "clock" or rules[key] != "off"
        return len(self._entries()) > 1 if key == "entry" else not why_unused(key, rules)

    def _row(self, key: str, label: str) -> "Row[None]":
        value, rules = self._rules[key], self._rules
        words = say(value)
        change: Callable[[str, str], Flow[None]] = self._change
        if key in ("rows", "counters", "bonus"):
            change, words = self._change_list, str(len(options.parts(value)))
        elif key == "entry":
            change, words = self._change_entry, say(self._entry())
        elif key == "ends":
            change, words = self._change_ending, t(ENDINGS[self._ending()])
        elif key == "target" and rules["knockout"] == "on":
            label = t("Out at")
        elif key == "wins" and self._counts_down() and value == "lowest":
            words = t("first there")
        elif key in ("rounds", "damage") and not value:
            words = say("off")
        elif key == "sum":
            change = self._change_sum
        elif key == "roll":
            change, words = self._change_dice, words[:14]
        elif key == "clock":
            change, words = self._change_clock, say(value if rules["timer"] != "off" else "off")
        elif key == "timer":
            minutes, seconds = divmod(options.seconds(rules), 60)
            change, words = self._change_time, f"{minutes}:{seconds:02d}"
        elif key in ("increment", "delay"):
            words = t("{n} s", n=value)

        def handler() -> "Flow[None]":
            counted_down = self._counts_down()
            yield from phase(lambda: change(key, label))
            # Counting down, whoever gets there has the lowest score: nobody need think of that.
            if self._counts_down() != counted_down:
                rules["wins"] = "highest" if counted_down else "lowest"
            yield WORK
            self._store()
            yield WORK

        return (label, words), handler

    def _store(self) -> None:
        self._pads.put(self._pad.name, usage.in_use(self._rules))

    def _change_kind(self) -> "Flow[None]":
        kinds, rules = (TALLY, SHEET, BIDS, LIVES, DARTS, FIVE_DICE), self._rules
        kind = yield from pick(t("Kind"), kinds, self._kind(), say)
        if kind == self._kind():
            return
        words = t("Only a sheet has rows. These will be lost.")
        if rules["rows"] and not (yield from confirm(t("Kind"), words, t("Change it"))):
            return
        kept = {key: rules[key] for key in _KEPT}
        kept.update(_KINDS[kind])
        rules.update(usage.in_full(kept))
        rules["rows"] = t(str(rules["rows"])) if kind == SHEET else ""
        self._store()
        yield WORK

    def _change(self, key: str, label: str) -> "Flow[None]":
        allowed = next(option[3] for option in options.OPTIONS if option[0] == key)
        value = self._rules[key]
        if isinstance(allowed, range):
            low, high = allowed[0], allowed[-1]
            usual = 500 if high == LIMIT else 30
            number = yield from ask_number(self._context, label, int(value), low, high, str, usual)
            self._rules[key] = value if number is None else number
        else:
            # Turning the bids or the five dice off is a change of kind.
            values = allowed[1:] if key in ("bids", "dice") else allowed
            self._rules[key] = yield from pick(label, values, value, say)

    def _entries(self) -> list[str]:
        """With dice or a clock, any order is turn by turn."""
        rules = self._rules
        ways = [
            way for way in ("rounds", "turns") if not why_unused("entry", dict(rules, entry=way))
        ]
        has_turns = "turns" in ways and (rules["timer"] != "off" or rules["roll"] != "off")
        return ["free"] * (not has_turns) + ways

    def _entry(self) -> str:
        entry, ways = str(self._rules["entry"]), self._entries()
        return entry if entry in ways else "free" if "free" in ways else "turns"

    def _change_entry(self, key: str, label: str) -> "Flow[None]":
        self._rules[key] = yield from pick(label, self._entries(), self._entry(), say)

    def _ending(self) -> str:
        switches = [key for key in ("ends", "exact", "knockout") if self._rules[key] == "on"]
        return switches[-1] if switches else ""

    def _counts_down(self) -> bool:
        return bool(self._ending()) and int(self._rules["target"]) < int(self._rules["start"])

    def _change_ending(self, _: str, label: str) -> "Flow[None]":
        switches = ("ends", "exact", "knockout")
        endings = [""] + [key for key in switches if not why_unused(key, self._rules)]
        chosen = yield from pick(label, endings, self._ending(), lambda key: t(ENDINGS[key]))
        for key in switches:
            self._rules[key] = "on" if chosen and key in ("ends", chosen) else "off"

    def _change_sum(self, key: str, label: str) -> "Flow[None]":
        usual = options.usual_sum(self._rules)
        index = yield from menu(label, (t("A round has none"), t("A round has one")))
        if index:
            number = yield from ask_number(self._context, label, usual or 0, -LIMIT, LIMIT)
            usual = usual if number is None else number
        self._rules[key] = "off" if index == 0 or usual is None else str(usual)

    def _change_list(self, key: str, label: str) -> "Flow[None]":
        from starkeeper.tools.scorepad.lobby.lists import Lists

        yield WORK
        yield from Lists(self._context, self._rules, self._store).run(key, label)

    def _change_dice(self, key: str, label: str) -> "Flow[None]":
        rules, now = self._rules, self._rules[key]
        at = _USUAL_DICE.index(now) if now in _USUAL_DICE else len(_USUAL_DICE)
        items = [say(dice) for dice in _USUAL_DICE] + [tc("pad", "Other dice")]
        index = yield from menu(label, items, at)
        if index == len(_USUAL_DICE):
            from starkeeper.tools.scorepad.own_dice import dice_of

            yield WORK
            from starkeeper.tools.dice.builder import Builder

            yield WORK
            dice = dice_of({key: "d6" if now == "off" else now})
            yield from Builder(self._context, dice).run()
            rules[key] = str(dice)
        elif index is not None:
            rules[key] = _USUAL_DICE[index]

    def _change_clock(self, key: str, label: str) -> "Flow[None]":
        rules, seconds = self._rules, options.seconds(self._rules)
        kinds: tuple[int | str, ...] = ("off", "turn", "chess")
        kind = yield from pick(label, kinds, rules[key] if seconds else "off", say)
        if kind == "off":
            rules["timer"] = kind
        else:
            rules[key] = kind
            rules["timer"] = f"{min(seconds or _FIRST_SECONDS, options.MOST_SECONDS[str(kind)])}s"

    def _change_time(self, key: str, label: str) -> "Flow[None]":
        from starkeeper.tools.clock.duration import ask_duration

        least, most = options.LEAST_SECONDS, options.MOST_SECONDS[str(self._rules["clock"])]
        seconds = options.seconds(self._rules)
        chosen = yield from ask_duration(self._context, label, seconds, least, most)
        self._rules[key] = f"{chosen or seconds}s"
