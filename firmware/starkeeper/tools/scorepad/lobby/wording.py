"""What the Scoring menu calls a pad's options and their values."""

from starkeeper.language import mark, t
from starkeeper.tools.scorepad.options import BIDS, DARTS, LIVES, SHEET, TALLY

FIVE_DICE = "five"  # a sheet, which the menu offers as a kind of its own

# The menu's rows, of which it shows those that are in use.
ROWS = (
    ("dice", mark("Five dice")),
    ("bids", mark("Bids")),
    ("rows", mark("Rows")),
    ("bonus", mark("Bonuses")),
    ("entry", mark("Entry")),
    ("start", mark("Start at")),
    ("ends", mark("Ends")),
    ("target", mark("Target")),
    ("wins", mark("Winner")),
    ("rounds", mark("Last round")),
    ("sum", mark("Usual sum")),
    ("hit", mark("For a hit")),
    ("trick", mark("Each trick of a hit")),
    ("miss", mark("Each trick off")),
    ("out", mark("Finish on")),
    ("legs", mark("Legs to win")),
    ("halves", mark("Half points")),
    ("counters", mark("Counters")),
    ("damage", mark("Out at damage")),
    ("roll", mark("Dice")),
    ("hold", mark("Hold dice")),
    ("clock", mark("Clock")),
    ("timer", mark("Time")),
    ("increment", mark("Increment")),
    ("delay", mark("Delay")),
    ("overtime", mark("Count past zero")),
)
_WORDS = {
    TALLY: mark("points"),
    SHEET: mark("a sheet of rows"),
    BIDS: mark("bids and tricks"),
    LIVES: mark("lives"),
    DARTS: mark("darts"),
    FIVE_DICE: mark("five dice"),
    "off": mark("off"),
    "on": mark("on"),
    "free": mark("any order"),
    "rounds": mark("in rounds"),
    "turns": mark("turn by turn"),
    "highest": mark("highest"),
    "lowest": mark("lowest"),
    "exact": mark("exact"),
    "spades": mark("as in Spades"),
    "box": mark("the box's"),
    "own": mark("our own"),
    "turn": mark("turn timer"),
    "chess": mark("chess clock"),
    "any": mark("any dart"),
    "double": mark("a double"),
}
# Each way to end, by the last of the three switches that it turns on.
ENDINGS = {
    "": mark("never"),
    "ends": mark("at the target"),
    "exact": mark("exactly on it"),
    "knockout": mark("knockout"),
}


def say(value: int | str) -> str:
    return t(_WORDS[str(value)]) if value in _WORDS else str(value)
