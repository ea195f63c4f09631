"""Names, dice presets and pads from a TOML file, and adding them to what a box has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from host_sim import languages, tomlfile
from host_sim.boards import tables
from host_sim.errors import Failure, quoted
from host_sim.names import drawable
from host_sim.records import pads as scoring
from host_sim.textfile import check_unambiguous
from starkeeper.game import NAME_LENGTH
from starkeeper.language import folded
from starkeeper.storage import Store
from starkeeper.storage.names import MOST_TYPED, Names
from starkeeper.storage.settings import DEFAULT_NAMES, LANGUAGE, TYPED
from starkeeper.tools.dice.parser import BadDice, parse
from starkeeper.tools.dice.presets import MOST_PRESETS, Presets
from starkeeper.tools.scorepad import pads as box_pads
from starkeeper.tools.scorepad.pads import MOST_PADS, Pads
from starkeeper.tools.scorepad.usage import in_full

Scoring = dict[str, int | str]
Value = TypeVar("Value")

_SEPARATORS = ",#"  # of names where they are stored, and of a record's comments


@dataclass
class Additions:
    players: list[str]
    dice: dict[str, str]
    pads: dict[str, Scoring]
    language: str = ""


@dataclass
class Report:
    """Each is a list such as ["name Zoë", "pad Birds"]."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the box's own, which differs from the file's
    language: str = ""  # its code, if that has changed


def read(text: str) -> Additions:
    """Check the whole text, or raise a Failure that names the key at fault."""
    top = tables.table(
        tomlfile.document(text, _fraction), "", (), ("language", "players", "dice", "pads")
    )
    players = top.get("players", [])
    with _at("players"):
        if not isinstance(players, list):
            raise Failure('it must be a list of names, such as ["Ada", "Ben"]')
        names = [_name(player) for player in players]
    dice = _named("dice", top.get("dice", {}), _spelling)
    pads = _named("pads", top.get("pads", {}), _scoring, box_pads.NAME_LENGTH)
    with _at("language"):
        language = languages.code_of(str(top["language"])) if "language" in top else ""
    if not (names or dice or pads or language):
        raise Failure("there are no players, [dice] or [pads.NAME] in it")
    return Additions(names, dice, pads, language)


def _fraction(written: str) -> float:
    check_unambiguous(written)
    return float(written)


@contextmanager
def _at(key: str) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise Failure(f"{key}: {failure.reason}") from failure


def _name(written: object, most: int = NAME_LENGTH) -> str:
    if not isinstance(written, str):
        raise Failure(f"a name must be in quotes, and {quoted(str(written))} is not")
    name = drawable(written, _SEPARATORS)
    if not 0 < len(name) <= most:
        raise Failure(f"a name has 1 to {most} characters, and {quoted(name)} has {len(name)}")
    return name


def _named(
    part: str, table: object, check: Callable[[object], Value], most: int = NAME_LENGTH
) -> dict[str, Value]:
    if not isinstance(table, dict):
        raise Failure(f"{part} must be a table, under a line [{part}]")
    entries: dict[str, Value] = {}
    seen = set()
    for written, value in table.items():
        with _at(f"{part}.{written[:40]}"):
            _check_place(written, value)
            name = _name(written, most)
            if folded(name) in seen:
                raise Failure("it is given twice")
            seen.add(folded(name))
            entries[name] = check(value)
    return entries


def _check_place(key: str, value: object) -> None:
    """A line that is added at the end of a file belongs to its last table."""
    is_language = key == "language" and str(value).lower() in languages.codes()
    if is_language or (key == "players" and isinstance(value, list)):
        raise Failure("move it above the first [table]")


def _spelling(value: object) -> str:
    if not isinstance(value, str):
        raise Failure('it must be dice in quotes, such as "2d6+3"')
    try:
        return str(parse(value))
    except BadDice as error:
        raise Failure(str(error)) from error


def _scoring(value: object) -> Scoring:
    if not isinstance(value, dict):
        raise Failure("a pad's rules go under a line [pads.NAME]")
    for key, rule in value.items():
        with _at(key):
            _check_place(key, rule)
    return scoring.checked(value, _name)


def add(additions: Additions, store: Store, replace: bool) -> Report:
    """A Failure may leave the store half changed, so give this a copy."""
    report = Report()

    def is_wanted(what: str, old: object, new: object) -> bool:
        if old != new:
            fate = report.added if old is None else report.replaced if replace else report.kept
            fate.append(what)
        return old is None or (replace and old != new)

    if additions.language and additions.language != store.settings.text(LANGUAGE):
        store.settings.set_text(LANGUAGE, additions.language)
        report.language = additions.language

    typed = Names(store.settings).typed()
    known = {folded(name) for name in (*typed, *DEFAULT_NAMES)}
    names = []
    for name in additions.players:
        if folded(name) not in known:
            known.add(folded(name))
            names.append(name)
    _check_room("players", len(names), MOST_TYPED - len(typed), f"{MOST_TYPED} names")
    report.added += [f"name {name}" for name in names]
    store.settings.set_text(TYPED, ",".join(names + typed))

    presets = Presets(store.documents)
    count = sum(presets.find(name) is None for name in additions.dice)
    _check_room("dice", count, MOST_PRESETS - len(presets.spellings), f"{MOST_PRESETS} presets")
    for name, spelling in additions.dice.items():
        if is_wanted(f"preset {name}", presets.spellings.get(presets.find(name) or name), spelling):
            presets.put(name, spelling)

    pads = Pads(store)
    count = sum(pads.named(name) is None for name in additions.pads)
    _check_room("pads", count, pads.room(), f"{MOST_PADS} pads of your own")
    for name, rules in additions.pads.items():
        pad = pads.named(name)
        if is_wanted(f"pad {name}", pad and in_full(pad.rules), in_full(rules)):
            pads.put(name, rules)
    return report


def _check_room(key: str, count: int, room: int, limit: str) -> None:
    if count > max(0, room):
        raise Failure(f"{key}: the box holds {limit} and has room for {room} more, not {count}")
