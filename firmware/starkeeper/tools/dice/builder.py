"""Putting an expression together in plain words. It can make only what the notation can read."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit
from starkeeper.language import mark, t, tc
from starkeeper.runtime import Context
from starkeeper.tools.dice import labels
from starkeeper.tools.dice.expression import (
    COIN,
    DIGITS,
    DROP_HIGHEST,
    DROP_LOWEST,
    EXPLODE,
    FUDGE,
    KEEP_HIGHEST,
    KEEP_LOWEST,
    RACE,
    REACH,
    REROLL,
    REROLL_ONCE,
    REROLL_ONCE_UP_TO,
    REROLL_UP_TO,
    SUM,
    TAXI,
    Expression,
    Term,
)
from starkeeper.tools.dice.parser import (
    CONSTANTS,
    COUNTS,
    FACTORS,
    MOST_TERMS,
    SIDES,
    numbers,
    reroll_faces,
)
from starkeeper.ui import canvas
from starkeeper.ui.menu import DONE, action_menu, at_once, bind, menu
from starkeeper.ui.pickers import ask_number

if TYPE_CHECKING:
    from starkeeper.ui.menu import Row

_USUAL_DICE = ("4", "6", "8", "10", "12", "20", "100", FUDGE, DIGITS)
_GAME_DICE = (RACE, TAXI)  # thrown alone, since their top faces are no numbers
_DIE_WORDS = {FUDGE: mark("Fudge die"), DIGITS: mark("Tens and ones (d66)")}

# Each rule in plain words, the question for its number, and how it reads with that number.
# A keep with no question is of two dice.
_RULES = (
    (SUM, mark("Add them up"), "", ""),
    (KEEP_HIGHEST, mark("Advantage"), "", ""),
    (KEEP_LOWEST, mark("Disadvantage"), "", ""),
    (DROP_LOWEST, mark("Drop lowest"), mark("Drop how many?"), mark("Drop lowest {n}")),
    (DROP_HIGHEST, mark("Drop highest"), mark("Drop how many?"), mark("Drop highest {n}")),
    (KEEP_HIGHEST, mark("Keep highest"), mark("Keep how many?"), mark("Keep highest {n}")),
    (KEEP_LOWEST, mark("Keep lowest"), mark("Keep how many?"), mark("Keep lowest {n}")),
    (EXPLODE, mark("Top face rolls again"), "", ""),
    (REACH, mark("Count those from"), mark("Count dice of at least"), mark("Count from {n}")),
)
_KEEPS = (KEEP_HIGHEST, KEEP_LOWEST)

# The same for each reroll, and its face.
_REROLLS = (
    ("", mark("No reroll"), "", ""),
    (REROLL_ONCE, mark("One face, once"), mark("Reroll which face?"), mark("{n}, once")),
    (
        REROLL_ONCE_UP_TO,
        mark("Low faces, once"),
        mark("Reroll faces up to"),
        mark("up to {n}, once"),
    ),
    (REROLL, mark("One face, every time"), mark("Reroll which face?"), mark("{n}, always")),
    (
        REROLL_UP_TO,
        mark("Low faces, every time"),
        mark("Reroll faces up to"),
        mark("up to {n}, always"),
    ),
)


def _item(label: str, value: str) -> tuple[str, str]:
    return label, canvas.fit(value, 116 - canvas.width_of(label))


class Builder:
    """Changes the expression in place, so that going back keeps what was set up."""

    def __init__(self, context: Context, expression: Expression) -> None:
        self._context = context
        self._expression = expression

    def run(self) -> "Flow[bool]":
        """Return whether to roll."""
        return (yield from action_menu(t("Change the dice"), self._rows)) is DONE

    def _rows(self) -> "list[Row[Exit]]":
        expression = self._expression
        first = expression.terms[0]
        dice = labels.dice_words(str(expression))
        rows: list[Row[Exit]] = [(_item(tc("verb", "Roll"), dice), bind(at_once, DONE))]
        rows += self._term_rows(first)
        if first.die not in _GAME_DICE:
            rows.append(((t("Modifier"), f"{expression.constant:+d}"), self._ask_constant))
        rows += self._rarer_rows(first)
        rows += [
            (canvas.fit(str(term), 119), bind(self._change, term)) for term in expression.terms[1:]
        ]
        if len(expression.terms) < MOST_TERMS and _mixes(first.die):
            rows.append((t("Add other dice"), self._add_term))
        return rows

    def _term_rows(self, term: Term) -> "list[Row[Exit]]":
        rows: list[Row[Exit]] = [((t("Die"), _die_words(term.die)), bind(self._pick_die, term))]
        if term.die not in _GAME_DICE:
            rows.append(((t("How many"), str(term.count)), bind(self._ask_count, term)))
        if _mixes(term.die):
            _, plain, _, numbered = _RULES[_rule_of(term)]
            words = t(numbered or plain, n=term.number)
            rows.append((_item(t("Rule"), words), bind(self._pick_rule, term)))
        return rows

    def _rarer_rows(self, term: Term) -> "list[Row[Exit]]":
        if not _mixes(term.die):
            return []
        _, plain, _, numbered = _REROLLS[_reroll_of(term)]
        words = t(numbered or plain, n=term.reroll_face)
        return [
            ((t("Reroll"), words), bind(self._pick_reroll, term)),
            ((t("Multiply by"), str(term.factor)), bind(self._ask_factor, term)),
        ]

    def _ask(self, title: str, number: int, allowed: range) -> "Flow[int]":
        number = _within(allowed, number)
        if len(allowed) == 1:
            return number
        answer = yield from ask_number(self._context, title, number, allowed[0], allowed[-1])
        return number if answer is None else answer

    def _ask_constant(self) -> "Flow[None]":
        expression = self._expression
        expression.constant = yield from self._ask(t("Modifier"), expression.constant, CONSTANTS)

    def _ask_count(self, term: Term) -> "Flow[None]":
        term.count = yield from self._ask(t("How many"), term.count, COUNTS)
        _make_sound(term)

    def _ask_factor(self, term: Term) -> "Flow[None]":
        term.factor = yield from self._ask(t("Multiply by"), term.factor, FACTORS)

    def _pick_die(self, term: Term) -> "Flow[None]":
        dice = list(_USUAL_DICE)
        if len(self._expression.terms) == 1:
            dice += [COIN, RACE, TAXI]
        items = [_die_words(die) for die in dice] + [t("Other sides")]
        index = yield from menu(
            t("Die"), items, dice.index(term.die) if term.die in dice else len(dice)
        )
        if index is None:
            return
        if index < len(dice):
            term.die = dice[index]
        else:
            term.die = str((yield from self._ask(t("How many sides?"), len(term.faces()), SIDES)))
        if not _mixes(term.die):
            term.rule, term.sign, term.reroll, term.factor = SUM, 1, "", 1
        if term.die in _GAME_DICE:
            term.count, self._expression.constant = 1, 0
        _make_sound(term)

    def _pick_rule(self, term: Term) -> "Flow[None]":
        index = yield from menu(t("Rule"), [t(row[1]) for row in _RULES], _rule_of(term))
        if index is None:
            return
        rule, _, question, _ = _RULES[index]
        if rule != term.rule or not question:
            term.rule = rule
            term.number = term.faces()[-1] if rule == REACH else 1
        if rule == EXPLODE:
            term.reroll = ""  # the notation has no term with both
        if (rule in _KEEPS and not question) or not numbers(term):
            term.count = 2
        if question:
            term.number = yield from self._ask(t(question), term.number, numbers(term))

    def _pick_reroll(self, term: Term) -> "Flow[None]":
        index = yield from menu(t("Reroll"), [t(row[1]) for row in _REROLLS], _reroll_of(term))
        if index is None:
            return
        term.reroll, _, question, _ = _REROLLS[index]
        if term.reroll:
            term.rule = SUM if term.rule == EXPLODE else term.rule
            term.reroll_face = yield from self._ask(
                t(question), term.reroll_face, reroll_faces(term)
            )

    def _add_term(self) -> "Flow[None]":
        term = Term(1, "6")
        self._expression.terms.append(term)
        return self._change(term)

    def _change(self, term: Term) -> "Flow[None]":
        def flip_sign() -> "Flow[None]":
            term.sign = -term.sign
            yield WORK

        def remove() -> "Flow[Exit]":
            self._expression.terms.remove(term)
            return at_once(DONE)

        def rows() -> "list[Row[Exit]]":
            found: list[Row[Exit]] = [(_item(t("Done"), str(term)), bind(at_once, DONE))]
            found += self._term_rows(term)
            found.append(
                ((t("They are"), t("added") if term.sign > 0 else t("subtracted")), flip_sign)
            )
            found += self._rarer_rows(term)
            found.append((t("Remove them"), remove))
            return found

        yield from action_menu(t("Other dice"), rows)


def _mixes(die: str) -> bool:
    """Whether a die takes rules, and goes with others."""
    return die != COIN and die not in _GAME_DICE


def _die_words(die: str) -> str:
    return t(_DIE_WORDS[die]) if die in _DIE_WORDS else labels.dice_words("d" + die)


def _rule_of(term: Term) -> int:
    """Its place in _RULES."""
    places = [at for at, row in enumerate(_RULES) if row[0] == term.rule]
    return places[0 if (term.count, term.number) == (2, 1) else -1]


def _reroll_of(term: Term) -> int:
    return [row[0] for row in _REROLLS].index(term.reroll)


def _within(allowed: range, number: int) -> int:
    return max(allowed[0], min(allowed[-1], number))


def _make_sound(term: Term) -> None:
    """Fit a term's numbers to a changed die or count. A lone die has none to drop."""
    if not numbers(term):
        term.rule = SUM
    term.number = _within(numbers(term), term.number)
    term.reroll_face = _within(reroll_faces(term), term.reroll_face)
