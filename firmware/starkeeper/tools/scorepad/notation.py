"""The scorepad in records: `score S POINTS`, and `correct N` before one that adds to entry N."""

from starkeeper.game import END, Illegal
from starkeeper.notation import Notation
from starkeeper.tools.scorepad.rules import CORRECT, LIMIT, SCORE, entry, read_entry


class _Entries(Notation):
    def spell(self, move: int) -> str:
        if move & SCORE:
            seat, points = read_entry(move)
            return f"score {seat + 1} {points}"
        return "end" if move == END else f"correct {move >> 5}"

    def read(self, line: str) -> int:
        given = line.lower().split()
        try:
            numbers = [int(word) for word in given[1:]]
        except ValueError:
            raise Illegal("only whole numbers can follow the first word") from None
        if given == ["end"]:
            return END
        if any(abs(number) > LIMIT for number in numbers):
            raise Illegal("scores stop at five digits")
        if given[0] == "score" and len(numbers) == 2 and 1 <= numbers[0] <= 8:
            return entry(numbers[0] - 1, numbers[1])
        if given[0] == "correct" and len(numbers) == 1 and numbers[0] > 0:
            return CORRECT | numbers[0] << 5
        raise Illegal("the scorepad has: score SEAT POINTS, correct ENTRY, end")


NOTATION = _Entries()
