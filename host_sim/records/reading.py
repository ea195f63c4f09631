"""Reading and refereeing a game record: a header, then one move a line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from host_sim.errors import Failure, quoted
from host_sim.records import modes
from host_sim.records.modes import Ruleset
from host_sim.records.totals import check_roll
from host_sim.textfile import check_unambiguous, one_of, whole_number, worded_lines
from starkeeper.game import NOBODY, Game, Illegal

_HEADER = {
    "game": "game NAME",
    "mode": "mode table",
    "players": "players COUNT",
    "rule": "rule NAME VALUE",
    "name": "name SEAT NAME",
}
LONGEST_NAME = 100

Line = tuple[int, list[str]]


@contextmanager
def _on_line(number: int | None) -> Iterator[None]:
    try:
        yield
    except (Failure, Illegal) as error:
        raise Failure(str(error), number) from error
    except Exception as error:
        raise Failure(f"the game crashed: {modes.crash(error)}", number) from error


class Record:
    """A record whose header has been read. Any fault is a Failure with its line."""

    def __init__(self, text: str) -> None:
        lines = list(worded_lines(text))
        first_move = next((at for at, line in enumerate(lines) if not _is_header(line)), len(lines))
        header, self._moves = lines[:first_move], lines[first_move:]
        self.mode, self.game = _start(header, lines[0] if lines else (1, []))
        self.names = {
            int(words[1]) - 1: " ".join(words[2:])
            for _, words in header
            if words[0].lower() == "name"
        }

    def play(self) -> Iterator[tuple[int, int]]:
        """Make the moves, and yield each with its line once it is made."""
        notation = self.mode.notation
        for number, words in self._moves:
            with _on_line(number):
                if _is_header((number, words)):
                    where = "in the header, before the first move"
                    raise Failure(f"{quoted(words[0])} belongs {where}")
                for word in words:
                    check_unambiguous(word)
                try:
                    move = notation.read(" ".join(words))
                    self.game.apply(move)
                    check_roll(self.game, move)
                except Illegal as reason:
                    raise Failure(f"{quoted(' '.join(words))}: {reason}") from reason
            yield number, move


def referee(text: str) -> tuple[Ruleset, Game]:
    """Play a record through, or raise a Failure with its first bad line."""
    record = Record(text)
    for _ in record.play():
        pass
    return record.mode, record.game


def _is_header(line: Line) -> bool:
    return line[1][0].lower() in _HEADER


def _start(header: list[Line], first: Line) -> tuple[Ruleset, Game]:
    given: dict[tuple[str, str], Line] = {}
    for number, (word, *rest) in header:
        key = word.lower()
        wanted = len(_HEADER[key].split()) - 1
        if len(rest) < wanted or (len(rest) > wanted and key not in ("name", "rule")):
            raise Failure(f"this line is written: {_HEADER[key]}", number)
        subject = (key, rest[0].lower() if wanted > 1 else "")
        if subject in given:
            raise Failure(f"{quoted(' '.join(subject).strip())} is given twice", number)
        given[subject] = number, rest
    if ("game", "") not in given:
        found = quoted(" ".join(first[1])) if first[1] else "nothing"
        raise Failure(
            f"a record starts with its game, such as 'game race'; found {found}", first[0]
        )
    last, rest = given["game", ""]
    with _on_line(last):
        mode = modes.named(rest[0])
    if ("mode", "") in given:
        number, rest = given["mode", ""]
        with _on_line(number):
            mode = Ruleset(mode.name, one_of(rest[0], ("table", "device"), "mode") == "table")
            if mode not in modes.every_mode():
                raise Failure(f"{mode.name} has no separate table mode")
    number, rest = given.get(("players", ""), (last, ["2"]))
    with _on_line(number):
        players = whole_number(rest[0], 0, 99, "players")
        mode.check_players(players)
    rules: dict[str, int | str] = {}
    for (key, _), (number, rest) in given.items():
        with _on_line(number):
            if key == "name":
                whole_number(rest[0], 1, players, "a name's seat")
                if len(" ".join(rest[1:])) > LONGEST_NAME:
                    raise Failure(f"a name is longer than the limit of {LONGEST_NAME} characters")
            elif key == "rule":
                rules.update([mode.house_rule(rest[0], " ".join(rest[1:]))])
                last = number
    with _on_line(last):
        return mode, mode.start(players, rules)


def verdict(mode: Ruleset, game: Game) -> dict[str, Any]:
    """What `replay --json` prints."""
    with _on_line(None):
        legal = sorted(mode.notation.spell(move) for move in game.legal())
        winners = [seat + 1 for seat in game.winners()]
    return {
        "game": mode.name,
        "over": game.over,
        "turn": None if game.turn == NOBODY else game.turn + 1,
        "scores": list(game.scores),
        "winners": winners,
        "legal": legal,
    }
