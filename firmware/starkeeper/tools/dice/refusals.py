"""Why notation is refused. What other rollers have, and this one lacks, is called by its name."""

_RULES = ("kh", "kl", "dh", "dl", "!", ">=")
_DIGITS = tuple("0123456789")

# How the text that was read ends, less its last number; how the rest begins; and the reason.
# The first row that fits counts, and "" fits all.
_REASONS = (
    (("",), ("/", "\u00f7"), "division is not supported"),
    (("",), ("(", ")"), "brackets are not supported; *K multiplies the term before it"),
    (("d",), ("{",), "dice with a list of faces are not supported"),
    (("",), ("{",), "groups of rolls are not supported"),
    (("",), ("[", "#", '"'), "labels and comments are not supported"),
    (("",), (",", ";"), "lists of rolls, and commas in numbers, are not supported"),
    (("",), (".",), "fractions are not supported"),
    (("",), ("^",), "powers are not supported"),
    (("",), ("%",), "remainders are not supported"),
    (("",), ("@", "$"), "variables are not supported"),
    (("",), ("adv", "dis"), "advantage is written 2d20kh1, and disadvantage 2d20kl1"),
    (("",), ("mi", "ma"), "a minimum or a maximum is not supported"),
    (("",), ("cs", "cf"), "critical ranges are not supported; >=T counts successes"),
    (("",), ("x",), "rollers differ on whether x multiplies, repeats or explodes; write * or !"),
    (("r", "ro"), ("<",), "rollers disagree on whether r<2 includes the 2; write r<=2 or r<=1"),
    (("r", "ro"), (">",), "rerolling high faces is not supported"),
    (("r", "ro"), ("=",), "a reroll of one face is written r1 or ro1"),
    (("r", "ro", "<="), ("r",), "a second reroll is not supported; r<=2 rolls 1 and 2 again"),
    (_RULES, ("r",), "a reroll goes before a keep, a drop or a count, as in 4d6ro1dl1"),
    (("!",), ("!",), "compounding dice (!!) are not supported; ! adds to the same die"),
    (("!",), ("p",), "penetrating dice (!p) are not supported"),
    (("!",), _DIGITS + (">", "<", "="), "exploding on other faces than the top is not supported"),
    (_RULES, _RULES, "a term takes only one of kh, kl, dh, dl, ! and >="),
    (("*",), ("*",), "powers, and a second multiplier, are not supported"),
    (("*",), ("-",), "a negative multiplier is not supported; subtract the term"),
    (("*",), _RULES + ("r",), "a multiplier goes last in its term, as in 4d6dl1*5"),
    (("*",), ("d",), "multiplying dice by dice is not supported"),
    (("",), ("*",), "a multiplier goes after a term of dice, as in 2d6*10"),
    (("+", "-"), (">", "<", "="), "comparing a total is not supported; >=T counts a term's dice"),
    (("",), (">",), "rollers disagree on whether >7 includes the 7; write >=7 or >=8"),
    (("",), ("<", "="), "counting low or equal dice is not supported; >=T counts high ones"),
    (("",), ("k",), "rollers differ on which dice k keeps; write kh or kl"),
    (("d",), ("d",), "rollers differ on which dice d drops; write dh or dl"),
    ((">=",), ("f",), "counting failures is not supported"),
)
# Letters that other rollers put straight after a term.
_SUFFIXES = {
    "e": "exploding is written !, and only on the top face",
    "s": "sorting is not supported",
}


def reason(read: str, rest: str, wanted: str) -> str:
    """Why `rest` cannot follow what was `read`, where `wanted` could."""
    before = read.rstrip("0123456789% ")
    for endings, beginnings, words in _REASONS:
        if any(map(before.endswith, endings)) and any(map(rest.startswith, beginnings)):
            return words
    if rest[:1] in ("w", "t") and rest[1:2].isdigit():  # as German and Swedish books have them
        return "dice are written with d, as in 2d6"
    if rest[:3].isalpha() and len(rest) > 2 and read.strip():
        return "labels and comments are not supported"
    if read[-1:].isdigit() and rest[:1] in _SUFFIXES:
        return _SUFFIXES[rest[0]]
    return f"expected {wanted} at '{rest[:12]}'" if rest else f"expected {wanted} at the end"
