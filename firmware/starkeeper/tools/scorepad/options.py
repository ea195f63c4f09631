"""A pad is data: these options. They also say which kind it is."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import TEXT, Illegal
from starkeeper.language import folded, mark
from starkeeper.tools.scorepad.moves import LIMIT

if TYPE_CHECKING:
    from starkeeper.game import HouseRule, RuleValues

TALLY = "tally"
SHEET = "sheet"
BIDS = "bids"
LIVES = "lives"
DARTS = "darts"

MOST_COUNTERS = const(6)
COUNTER_LIMIT = const(999)
LEAST_SECONDS = const(5)
POISON = mark("Poison")  # the built-in pads' counter
MOST_SECONDS = {"turn": 3600, "chess": 10800}

_SCORES = range(-LIMIT, LIMIT + 1)
_POINTS = range(-999, 1000)
_SWITCH = ("off", "on")

# As house rules, with no labels: the Scoring menu has its own.
OPTIONS: "tuple[HouseRule, ...]" = (
    ("entry", "", "free", ("free", "rounds", "turns")),
    ("wins", "", "highest", ("highest", "lowest")),
    ("start", "", 0, _SCORES),
    ("ends", "", "off", _SWITCH),
    ("target", "", 100, _SCORES),
    ("exact", "", "off", _SWITCH),
    ("knockout", "", "off", _SWITCH),
    ("rounds", "", 0, range(1000)),
    ("sum", "", "off", TEXT),
    ("halves", "", "off", _SWITCH),
    ("rows", "", "", TEXT),
    ("worth", "", "", TEXT),
    ("bonus", "", "", TEXT),
    ("counters", "", "", TEXT),
    ("lethal", "", "", TEXT),
    ("damage", "", 0, range(1000)),
    ("bids", "", "off", ("off", "exact", "spades")),
    ("hit", "", 10, _POINTS),
    ("trick", "", 1, _POINTS),
    ("miss", "", 0, _POINTS),
    ("darts", "", "off", _SWITCH),
    ("out", "", "any", ("any", "double")),
    ("legs", "", 1, range(1, 22)),
    ("dice", "", "off", ("off", "box", "own")),
    ("roll", "", "off", TEXT),
    ("hold", "", "off", _SWITCH),
    ("timer", "", "off", TEXT),
    ("clock", "", "turn", ("turn", "chess")),
    ("increment", "", 0, range(301)),
    ("delay", "", 0, range(301)),
    ("overtime", "", "off", _SWITCH),
    ("teams", "", "", TEXT),
    ("late", "", 0, range(8)),
    # How the pad is shown at first. The rules never read these.
    ("sort", "", "off", _SWITCH),
    ("facing", "", "off", _SWITCH),
)


def kind_of(rules: "RuleValues") -> str:
    if rules.get("bids", "off") != "off":
        return BIDS
    if rules.get("darts") == "on" or rules.get("out") == "double":
        return DARTS
    if rules.get("rows") or rules.get("dice", "off") != "off":
        return SHEET
    if rules.get("knockout") == "on" or rules.get("lethal") or rules.get("damage"):
        return LIVES
    return TALLY


def parts(text: int | str) -> list[str]:
    """Of an option that is a list, with commas between."""
    return [part.strip() for part in str(text).split(",")] if text else []


def names(rules: "RuleValues", key: str, most: int, letters: int) -> list[str]:
    found = parts(rules[key])
    if len(found) > most or not all(0 < len(name) <= letters for name in found):
        raise Illegal(f"{key} are at most {most} names of 1 to {letters} letters")
    return found


def number(text: str, low: int, high: int, reason: str) -> int:
    """A whole number within an option's text."""
    digits = text[1:] if text[:1] in ("+", "-") else text
    if not 0 < len(digits) < 7 or digits.strip("0123456789") or not low <= int(text) <= high:
        raise Illegal(reason)
    return int(text)


def seconds(rules: "RuleValues") -> int:
    """On the pad's clock, or 0 if it has none."""
    timer, most = str(rules["timer"]).lower(), MOST_SECONDS[str(rules["clock"])]
    reason = f"the timer is off, or from {LEAST_SECONDS}s to {most}s"
    return 0 if timer == "off" else number(timer.rstrip("s"), LEAST_SECONDS, most, reason)


def usual_sum(rules: "RuleValues") -> int | None:
    text = str(rules.get("sum", "off")).lower()
    return None if text == "off" else number(text, -LIMIT, LIMIT, "sum is off, or a whole number")


def listed_sides(rules: "RuleValues") -> list[int]:
    """A side for each seat, or none on a pad without teams."""
    words = str(rules.get("teams", "")).replace(",", " ").split()
    return [number(word, 1, 8, "teams are numbers from 1 to 8, one a seat") for word in words]


def lethal_counts(rules: "RuleValues", counters: list[str]) -> list[int]:
    """For each counter, the number that puts a seat out, or 0."""
    limits, known = [0] * len(counters), [folded(name) for name in counters]
    reason = f"lethal needs a counter's name, once, and a number from 1 to {COUNTER_LIMIT}"
    for part in parts(rules["lethal"]):
        name, _, count = folded(part).rpartition(" ")
        if name.strip() not in known or limits[known.index(name.strip())]:
            raise Illegal(reason)
        limits[known.index(name.strip())] = number(count, 1, COUNTER_LIMIT, reason)
    return limits
