"""What players read, in their language. docs/translating.md says how to write for it.

Each function takes the English as a literal, so that it can be extracted, and named places:

    t("{name} lands for {points}", name=name, points=12)
    tn("{n} rocket is lost", "{n} rockets are lost", count)
    tc("darts", "Out")          where the English means two things
    mark("Play to")             in a table of data; `t(label)` translates it when it is shown
"""

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    class Catalogue(Protocol):
        def find(self, english: str) -> str: ...
        def find_plural(self, english: str, n: float) -> str: ...
        def close(self) -> None: ...


ENGLISH = "en"
CONTEXT_END = "\x04"  # as in gettext

catalogue: "Catalogue | None" = None  # the box sets it, unless it speaks English


def t(english: str, **places: object) -> str:
    words = (catalogue is not None and catalogue.find(english)) or english
    return words.format(**places) if places else words


def tn(one: str, many: str, n: float, **places: object) -> str:
    words = (catalogue is not None and catalogue.find_plural(one, n)) or (
        one if abs(n) == 1 else many
    )
    return words.format(n=n if isinstance(n, int) else in_figures(n), **places)


def tc(context: str, english: str, **places: object) -> str:
    words = (
        catalogue is not None and catalogue.find(CONTEXT_END.join((context, english)))
    ) or english
    return words.format(**places) if places else words


def in_figures(number: object) -> str:
    """A number, or a sum of several, with the language's decimal mark."""
    words = str(number)
    return words.replace(".", tc("decimal mark", ".")) if "." in words else words


def mark(english: str) -> str:
    return english


def beyond_ascii(codes: bytes) -> list[int]:
    """Each such character of this UTF-8, as the number that its bytes spell."""
    # By bytes, since MicroPython interns each letter that a loop over a str meets.
    found = []
    for byte in codes:
        if byte < 0x80:
            continue
        if byte >= 0xC0:  # the first of a character's bytes
            found.append(byte)
        else:
            found[-1] = found[-1] << 8 | byte
    return found


def folded(name: str) -> str:
    """What is equal for two names that differ only in case. Turkish's four i are one letter."""
    codes = name.encode()
    if len(codes) == len(name):
        return name.lower()
    from starkeeper.letters import in_case

    for number in set(beyond_ascii(codes)):
        letter = number.to_bytes(4, "big").lstrip(b"\0")
        codes = codes.replace(letter, in_case(in_case(letter.decode(), True), False).encode())
    return codes.lower().decode()
