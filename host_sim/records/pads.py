"""A pad's scoring, as people write it in a file."""

from collections.abc import Callable, Mapping

from host_sim.errors import Failure, quoted
from host_sim.records.modes import Ruleset
from host_sim.textfile import one_of
from starkeeper.game import NAME_LENGTH, Illegal
from starkeeper.language import folded
from starkeeper.storage.setup import SHAPES
from starkeeper.tools.scorepad import SCOREPAD, options, usage
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.kinds.sums import ROW_LENGTH

Scoring = dict[str, int | str]
Name = Callable[[object, int], str]  # checks a name of up to so many letters, and tidies it

_KEYS = [key for key, _, _, _ in options.OPTIONS if key != "late"]
_LETTERS = {"rows": ROW_LENGTH, "counters": NAME_LENGTH}
_BONUS_KEYS = ("from", "to", "at", "points")
_DEFAULTS = usage.in_full({})


def checked(given: Mapping[str, object], name: Name) -> Scoring:
    """The rules to store for a pad, or a Failure that names the key at fault."""
    values: dict[str, object] = {}
    for written, value in given.items():
        key = one_of(written.strip(), _KEYS, "rule")
        if key in values:
            raise Failure(f"{key} is given twice")
        values[key] = value
    spelling = _Spelling(values, name)
    rules = dict(Ruleset(SCOREPAD.name).house_rule(key, spelling.of(key)) for key in values)
    try:
        seats = max(1, len(options.listed_sides(rules)))
        if seats > SHAPES:
            raise Illegal(f"teams has {seats} seats, and a pad holds {SHAPES} players")
        game = usage.start(seats, rules)
    except Illegal as reason:
        raise Failure(str(reason)) from reason
    for key in rules:
        if fault := _why_idle(key, rules, game):
            raise Failure(fault)
    if game.direction < 0:
        rules.setdefault("wins", "lowest")  # whoever gets there first
    return rules


def _why_idle(key: str, rules: Scoring, game: PadGame) -> str:
    """A rule does what it says, or is refused. What is so anyway may be said, as may "off"."""
    value, is_darts = rules[key], options.kind_of(rules) == options.DARTS
    is_so = {
        "wins": (value == "lowest") == game.lowest_wins,
        "entry": value == ("rounds" if game.rules["bids"] != "off" else "free"),
        "target": False,
        "clock": False,
    }.get(key, value == _DEFAULTS[key] and value in ("off", "", 0))
    if key == "target" and is_darts and value != 0:
        return "the target of darts is 0"
    if key in ("ends", "exact") and is_darts and value == "off":
        return f"darts end exactly on 0, so {key} cannot be off"
    return "" if is_so else usage.why_unused(key, game.rules)


class _Spelling:
    """Values as a record spells them. A file may name the rows and counters that it means."""

    def __init__(self, values: Mapping[str, object], name: Name) -> None:
        self._values = values
        self._name = name

    def of(self, key: str) -> str:
        value = self._values[key]
        if key in _LETTERS:
            return ",".join(self._names(key))
        if isinstance(value, bool):
            return "on" if value else "off"
        if key == "worth" and isinstance(value, dict):
            worths = ["1"] * len(self._names("rows"))
            for row, worth in value.items():
                steps = worth if isinstance(worth, list) else [worth]
                worths[self._place("rows", row, key)] = " ".join(_word(key, step) for step in steps)
            return ",".join(worths)
        if key == "lethal" and isinstance(value, dict):
            value = [
                f"{self._names('counters')[self._place('counters', counter, key)]} {_word(key, at)}"
                for counter, at in value.items()
            ]
        if key == "bonus" and not isinstance(value, str):
            value = [self._bonus(one) for one in (value if isinstance(value, list) else [value])]
        if key in ("teams", "lethal", "worth", "bonus") and isinstance(value, list):
            return ",".join(_word(key, part) for part in value)
        return _word(key, value)

    def _names(self, key: str) -> list[str]:
        names = self._values.get(key, [])
        if not isinstance(names, list):
            raise Failure(f'{key} must be a list of names, such as ["Cards", "Bonus"]')
        try:
            return [self._name(name, _LETTERS[key]) for name in names]
        except Failure as failure:
            raise Failure(f"{key}: {failure.reason}") from failure

    def _place(self, key: str, written: object, user: str) -> int:
        names = [folded(name) for name in self._names(key)]
        name = folded(self._name(written, ROW_LENGTH))
        if names.count(name) != 1:
            raise Failure(f"{user}: {quoted(str(written))} must name exactly one of the {key}")
        return names.index(name)

    def _bonus(self, bonus: object) -> object:
        if not isinstance(bonus, dict):
            return bonus
        parts = {key.strip().lower(): value for key, value in bonus.items()}
        if sorted(parts) != sorted(_BONUS_KEYS):
            raise Failure("a bonus has the keys " + ", ".join(_BONUS_KEYS))
        first, last = (1 + self._place("rows", parts[key], "bonus") for key in _BONUS_KEYS[:2])
        return f"{first}-{last} {_word('bonus', parts['at'])} {_word('bonus', parts['points'])}"


def _word(key: str, value: object) -> str:
    if isinstance(value, list | dict):
        raise Failure(f"{key} cannot have a list or a table there")
    if isinstance(value, int) and abs(value) >= 10**9:
        raise Failure(f"{key} has a number that is far too large")
    word = " ".join(str(value).split())
    if "#" in word:
        raise Failure(f"{key} cannot have a #")
    return word
