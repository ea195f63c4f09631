"""What is to be rolled: a few terms and a constant. `str` gives the canonical spelling."""

from starkeeper import const
from starkeeper.language import mark, t, tc

# What a term does with its dice, as the notation spells it.
SUM = ""
KEEP_HIGHEST = "kh"
KEEP_LOWEST = "kl"
DROP_HIGHEST = "dh"
DROP_LOWEST = "dl"
EXPLODE = "!"
REACH = ">="

# Which dice are rolled again: those that show a face, or that show it or less.
REROLL = "r"
REROLL_UP_TO = "r<="
REROLL_ONCE = "ro"
REROLL_ONCE_UP_TO = "ro<="

# The dice that have a letter after the d, in place of their number of sides.
FUDGE = "F"
COIN = "C"  # heads count
RACE = "R"  # the top face is the arrows
TAXI = "T"  # the top face is the star
DIGITS = "66"  # two dice, read as tens and ones

MOST_EXPLOSIONS = const(20)

_FACES: "dict[str, range | bytes]" = {
    FUDGE: range(-1, 2),
    COIN: range(2),
    RACE: range(1, 7),
    TAXI: range(2, 8),
    DIGITS: bytes(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)),
}
_NAMED_TOTALS = {"dC=0": mark("Tails"), "dC=1": mark("Heads"), "dR=6": mark("Arrows")}


class Term:
    """Dice of one kind. `number` is how many the rule keeps or drops, or the face to reach."""

    def __init__(self, count: int, die: str, sign: int = 1) -> None:
        self.count = count
        self.die = die
        self.rule = SUM
        self.number = 0
        self.sign = sign
        self.factor = 1
        self.reroll = ""
        self.reroll_face = 0

    def faces(self) -> "range | bytes":
        """Lowest first."""
        return _FACES.get(self.die) or range(1, int(self.die) + 1)

    def rerolls(self, face: int) -> bool:
        if self.reroll in (REROLL_UP_TO, REROLL_ONCE_UP_TO):
            return face <= self.reroll_face
        return bool(self.reroll) and face == self.reroll_face

    def rerolls_once(self) -> bool:
        return self.reroll in (REROLL_ONCE, REROLL_ONCE_UP_TO)

    def span(self) -> range:
        """From the least to the most that one die can come to, explosions included."""
        faces = self.faces()
        least = faces[0]
        while not self.rerolls_once() and self.rerolls(least):
            least += 1
        most = faces[-1] - (not self.rerolls_once() and self.rerolls(faces[-1]))
        return range(least, most * (1 + MOST_EXPLOSIONS * (self.rule == EXPLODE)) + 1)

    def kept(self) -> int:
        """How many of the dice are neither dropped nor left over by a keep."""
        if self.rule in (DROP_HIGHEST, DROP_LOWEST):
            return self.count - self.number
        return self.number if self.rule in (KEEP_HIGHEST, KEEP_LOWEST) else self.count

    def keeps_highest(self) -> bool:
        return self.rule in (KEEP_HIGHEST, DROP_LOWEST)

    def spell(self, value: int, counts: int = True) -> str:
        """One die, for people to read."""
        words = str(self.sign * value)
        if self.rule == EXPLODE:
            words += "!" * (value > self.faces()[-1])
        elif self.die == FUDGE:
            words = "-0+"[self.sign * value + 1]
        elif self.die == COIN:
            words = tc("heads", "H") if value else tc("tails", "T")
        return words if counts else f"({words})"

    def __str__(self) -> str:
        sign = "-" if self.sign < 0 else "+"
        count = self.count if self.count > 1 else ""
        number = "" if self.rule in (SUM, EXPLODE) else self.number
        reroll = self.reroll and f"{self.reroll}{self.reroll_face}"
        factor = f"*{self.factor}" if self.factor > 1 else ""
        return f"{sign}{count}d{self.die}{reroll}{self.rule}{number}{factor}"


class Expression:
    def __init__(self, terms: list[Term], constant: int = 0) -> None:
        self.terms = terms
        self.constant = constant

    def totals(self) -> range:
        """From the lowest total to the highest. Not every one between need be possible."""
        low = high = self.constant
        for term in self.terms:
            ends = [term.span()[0], term.span()[-1]]
            if term.rule == REACH:
                ends = [value >= term.number for value in ends]
            ends = [term.sign * term.factor * term.kept() * value for value in ends]
            low, high = low + min(ends), high + max(ends)
        return range(low, high + 1)

    def __str__(self) -> str:
        terms = "".join(map(str, self.terms))
        if self.constant > 0 and self.terms[0].sign < 0:
            return f"{self.constant}{terms}"  # 10-d6, as people write it
        return terms.lstrip("+") + (f"{self.constant:+d}" if self.constant else "")


def is_named(spelling: str, total: int) -> bool:
    return f"{spelling}={total}" in _NAMED_TOTALS


def total_words(spelling: str, total: int) -> str:
    if is_named(spelling, total):
        return t(_NAMED_TOTALS[f"{spelling}={total}"])
    return "10" if (spelling, total) == ("dT", 7) else str(total)  # what the star is worth
