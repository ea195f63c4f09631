"""Setting up a new game: players, house rules and the die."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, load, visit
from starkeeper.game import Game, Illegal, allows
from starkeeper.games import package
from starkeeper.ui import names
from starkeeper.ui.menu import menu, notice
from starkeeper.ui.symbols import shape

if TYPE_CHECKING:
    from typing import Any

    Player = list[Any]  # name, shape, bot level or ""


def run(name: str, table: bool, last: "dict[str, Any] | None") -> "Flow[dict[str, Any] | None]":
    """Return the new game's setup, which starts from the last one's, or None for back."""
    yield WORK
    rules: type[Game] = load(package(name, table) + ".rules").Rules
    setup = _remembered(rules, table, last)
    players: list[Player] = setup["players"]
    index: int | None = 0
    while True:
        rows = _rows(rules, setup)
        index = yield from menu("New game", [item for _, item in rows], index or 0)
        if index is None:
            return None
        subject = rows[index][0]
        if subject == "start":
            try:
                rules(len(players), setup["rules"])
            except Illegal as reason:
                yield from notice(_rules_title(rules), f"Sorry, {reason}.", "Change them")
                continue
            if (yield from visit("ui.starter", setup)):
                return setup
        elif subject == "count":
            yield from _count(rules, players)
        elif subject == "rules":
            yield from visit("ui.house_rules", rules, setup["rules"], _rules_title(rules))
        elif subject == "die":
            setup["own_die"] = not setup["own_die"]
        else:
            yield from _edit(players, subject, rules.LEVELS)


def _remembered(rules: type[Game], table: bool, last: "dict[str, Any] | None") -> "dict[str, Any]":
    last = last or {"players": [], "rules": {}, "own_die": False}
    levels = {player[1]: player[2] for player in last["players"]}
    count = len(levels) if len(levels) in rules.PLAYERS else 2
    players = [[names.of(at), at, levels.get(at, "")] for at in range(count)]
    for player in players:
        if player[2] not in rules.LEVELS:
            player[2] = ""
    house = {}
    for key, _, default, values in rules.HOUSE_RULES:
        value = last["rules"].get(key, default)
        house[key] = value if allows(values, value) else default
    own_die = last["own_die"] and rules.HAS_DIE
    return {"table": table, "players": players, "rules": house, "own_die": own_die}


def _rules_title(rules: type[Game]) -> str:
    return "Scoring" if 1 in rules.PLAYERS else "House rules"


def _rows(rules: type[Game], setup: "dict[str, Any]") -> "list[tuple[Any, Any]]":
    rows: list[tuple[Any, Any]] = [("start", "Start")]
    if len(rules.PLAYERS) > 1:
        rows.append(("count", ("Players", str(len(setup["players"])))))
    for player in setup["players"]:
        kind = _kind(player[2], rules.LEVELS) if rules.LEVELS else ""
        rows.append((player, (_label(player), kind)))
    if rules.HOUSE_RULES:
        rows.append(("rules", _rules_title(rules)))
    if rules.HAS_DIE:
        rows.append(("die", ("Die", "our own" if setup["own_die"] else "device")))
    return rows


def _label(player: "Player") -> str:
    return shape(player[1]) + " " + str(player[0])


def _kind(level: str, levels: tuple[str, ...]) -> str:
    return "person" if not level else level + " bot" if len(levels) > 1 else "bot"


def _count(rules: type[Game], players: "list[Player]") -> "Flow[None]":
    counts = list(rules.PLAYERS)
    labels = [f"{count} player" + "s" * (count > 1) for count in counts]
    index = yield from menu("How many?", labels, counts.index(len(players)))
    if index is not None:
        del players[counts[index] :]
        players.extend([[names.of(at), at, ""] for at in range(len(players), counts[index])])


def _edit(players: "list[Player]", player: "Player", levels: tuple[str, ...]) -> "Flow[None]":
    kinds = ("",) + levels
    index: int | None = len(kinds)
    if levels:
        labels = ["Is a " + _kind(level, levels) for level in kinds]
        labels = [label.replace(" a e", " an e") for label in labels] + ["Change name"]
        index = yield from menu(_label(player), labels, kinds.index(player[2]))
    if index == len(kinds):
        yield from visit("ui.naming", player[1])
        for other in players:
            other[0] = names.of(other[1])
    elif index is not None:
        player[2] = kinds[index]
