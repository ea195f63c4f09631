"""Keeps the translators' .po files up to date, checks them, and compiles them.

python -m host_sim.build.catalogues update [CODE]     CODE begins a new language
python -m host_sim.build.catalogues check [CODE]
"""

import gettext
import string
import sys
import zlib
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from host_sim.build.messages import CAPITALS, ROOMS, template
from host_sim.paths import PACKAGE
from starkeeper.language import CONTEXT_END
from starkeeper.storage import catalogue
from starkeeper.ui import accents
from starkeeper.ui.art import SMALL, TINY

if TYPE_CHECKING:
    from starkeeper.ui import Font

FOLDER = PACKAGE / "locale"
_LONGEST = 1023  # bytes of a message's forms together, which the box reads in one piece


def sources(code: str = "*") -> list[Path]:
    return sorted(FOLDER.glob(f"{code}.po"))


def read(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def update(path: Path) -> None:
    """Add the new messages, and drop those that are gone."""
    messages = read(path) if path.exists() else Catalog(path.stem, fuzzy=False)
    messages.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    messages.project, messages.header_comment = "Starkeeper", "# See docs/translating.md."
    for message in messages:
        message.flags -= {"python-format", "python-brace-format"}  # `faults` checks the places
    with path.open("wb") as file:
        write_po(file, messages, width=100, ignore_obsolete=True, include_lineno=False)


def forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts or ""] if texts is None or isinstance(texts, str) else list(texts)


def key(message: Message) -> str:
    """What the box looks it up by."""
    english = forms(message.id)[0]
    return message.context + CONTEXT_END + english if message.context else english


def is_for_the_box(message: Message) -> bool:
    return any(place != "page" for place, _ in message.locations)


def for_the_page(messages: Catalog) -> dict[str, str]:
    return {
        key(message): forms(message.string)[0]
        for message in messages
        if message.id and message.string and "page" in dict(message.locations)
    }


def compiled(messages: Catalog) -> bytes:
    assert messages.locale
    name = Locale.parse(messages.locale).display_name or ""
    form_of = gettext.c2py(messages.plural_expr)
    texts = {
        key(message): "\0".join(forms(message.string))
        for message in messages
        if message.id and is_for_the_box(message) and all(forms(message.string))
    }
    plurals = "".join(str(form_of(n)) for n in range(200))
    texts[catalogue.PLURALS] = plurals.rstrip(plurals[-1]) + plurals[-1]
    texts[catalogue.NAME] = name[:1].upper() + name[1:]
    return packed(texts)


def packed(texts: Mapping[str, str]) -> bytes:
    """See starkeeper/storage/catalogue.py."""
    checksums = {zlib.crc32(english.encode()): words for english, words in sorted(texts.items())}
    assert len(checksums) == len(texts), "two English texts have the same CRC"
    buckets = [b""] * catalogue.BUCKETS
    for checksum, words in checksums.items():
        buckets[checksum % len(buckets)] += checksum.to_bytes(4) + words.encode() + catalogue.END
    starts = list(accumulate(map(len, buckets), initial=0))
    if starts[-1] >> 16:
        raise ValueError("a catalogue is at most 64 KB")
    return b"".join(buckets + [start.to_bytes(2) for start in starts])


def faults(messages: Catalog) -> Iterator[str]:
    wanted = {key(message): message for message in template() if message.id}
    found = {key(message): message for message in messages if message.id}
    stale = found.keys() - wanted.keys() | {key(old) for old in messages.obsolete.values()}
    yield from (f"{english!r} is stale" for english in sorted(stale))
    for english, source in wanted.items():
        message = found.get(english)
        if not message or not all(forms(message.string)):
            yield f"{english!r} is missing"
        elif message.fuzzy:
            yield f"{english!r} is fuzzy"
        elif (
            message.id != source.id
            or dict(message.locations).keys() != dict(source.locations).keys()
        ):
            yield f"{english!r} is stale"
        else:
            yield from (f"{english!r} {fault}" for fault in _misfits(source, message))


def _misfits(source: Message, message: Message) -> Iterator[str]:
    english = set().union(*map(_places, forms(source.id)))
    optional = {"n"} if source.pluralizable else set()  # "one rocket" needs no number
    if len("\0".join(forms(message.string)).encode()) > _LONGEST:
        yield f"is over {_LONGEST} bytes long"
    for words in forms(message.string):
        try:
            if _places(words) | optional != english | optional:
                yield f"has other places than {words!r}"
        except ValueError:
            yield f"has a stray brace in {words!r}"
            return
        if not is_for_the_box(source):
            continue
        font = TINY if CAPITALS in source.auto_comments else SMALL
        letters = _filled(words)
        widths = zip(letters, _widths(letters, font), strict=True)
        if lacking := {letter for letter, width in widths if not width} - {"\n"}:
            yield f"has {' '.join(map(repr, sorted(lacking)))}, which the fonts lack"
        for room in ROOMS.keys() & source.auto_comments:
            if not _fits(words, *ROOMS[room]):
                yield f"is too long as {words!r}. {room}"


def _places(words: str) -> set[str]:
    parts = string.Formatter().parse(words)
    return {f"{name}:{spec}".rstrip(":") for _, name, spec, _ in parts if name is not None}


def _filled(words: str) -> str:
    """With two digits in each place. The tours try what really goes there."""
    parts = string.Formatter().parse(words)
    return "".join(literal + "88" * (name is not None) for literal, name, _, _ in parts)


def _fits(words: str, width: int, lines: int) -> bool:
    used = 0
    for paragraph in _filled(words).split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if _width(word) > width:
                return False
            used, line = (used + 1, word) if _width(longer) > width else (used, longer)
        used += 1
    return used <= lines


def _widths(words: str, font: "Font") -> Iterator[int]:
    """As the box's canvas has them, which needs MicroPython's framebuf."""
    _, _, gap, _, widths, _ = font
    for letter in words:
        if glyph := b"".join(accents.glyphs(letter.encode(), font)):
            yield glyph[-2] + gap
        else:
            yield widths[ord(letter)] if letter.isascii() else 0


def _width(words: str) -> int:
    return sum(_widths(words, SMALL)) - 1


def main(action: str, code: str = "*") -> int:
    if action == "update":
        for path in sources(code) or [FOLDER / f"{code}.po"] * (code != "*"):
            update(path)
        return 0
    found = [f"{path.name}: {fault}" for path in sources(code) for fault in faults(read(path))]
    print(*found, sep="\n", end="\n" * bool(found))
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
