"""Failures that are the user's to fix, and safe ways to print them."""

import sys


class Failure(Exception):
    """Ends a command with one line on standard error."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line

    def at(self, source: str) -> str:
        return f"{source}: line {self.line}: {self}" if self.line else f"{source}: {self}"


def plain(text: str) -> str:
    """One line in which no character can steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    return "'" + (text if len(text) <= 40 else text[:37] + "...") + "'"


def complain(text: str) -> None:
    print("starkeeper: " + plain(text), file=sys.stderr)
