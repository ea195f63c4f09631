"""Numbers that nobody can foresee, yet that come out the same after undo or a power cut."""

from hashlib import sha256

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from starkeeper import Result


class Stream:
    """The numbers that a secret gives for one purpose at one point of a game."""

    def __init__(self, secret: str, purpose: str, index: int) -> None:
        self._seed = f"{secret} {purpose} {index}".encode()
        self._block = b""
        self._blocks = 0
        self._used = 0

    def word(self) -> int:
        """Sixteen random bits."""
        if self._used == len(self._block):
            self._block = sha256(self._seed + self._blocks.to_bytes(4, "big")).digest()
            self._blocks += 1
            self._used = 0
        self._used += 2
        return self._block[self._used - 2] << 8 | self._block[self._used - 1]

    def below(self, count: int) -> int:
        """One of 0 to count - 1, all equally likely."""
        # The words left over after the last whole round would favour the low results.
        limit = 65536 - 65536 % count
        while True:
            word = self.word()
            if word < limit:
                return word % count

    def pick(self, options: "Sequence[Result]") -> "Result":
        return options[self.below(len(options))]
