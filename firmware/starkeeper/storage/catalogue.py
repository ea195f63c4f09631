"""A language's texts, read from flash as they are needed. host_sim/build/catalogues.py writes them.

The texts lie in small buckets, by the CRC-32 of their English. Each has its CRC before it and END
after it. The file ends with where each bucket starts, and where the last one ends.
"""

import struct
from binascii import crc32

from starkeeper import __file__ as package_file
from starkeeper import const

FOLDER = package_file.replace("\\", "/").rpartition("/")[0] + "/locale"
SUFFIX = ".bin"
BUCKETS = const(2048)
END = b"\xff"  # which UTF-8 never has
# Its text has a digit for each n below 200: the plural form. The last stands for all the rest.
PLURALS = "\0plurals"
NAME = "\0name"  # of the language, in itself

_ZERO = const(48)  # the digit
_RECENT = const(16)  # texts kept in memory, which is about a screen and its menu
_SHORT = const(48)  # letters. A longer text is a page, which is drawn once.


class Catalogue:
    def __init__(self, code: str) -> None:
        """Raises OSError if there is none. Close it: littlefs must not lose an open file."""
        self._file = open(f"{FOLDER}/{code}{SUFFIX}", "rb")  # noqa: SIM115
        self._recent: dict[str, str] = {}
        self._evicted = 0
        self._plurals = self._read(PLURALS).encode()

    def close(self) -> None:
        self._file.close()

    def find(self, english: str) -> str:
        """The translation, or nothing."""
        words = self._recent.get(english)
        if words is None:
            words = self._read(english)
            if len(words) <= _SHORT:
                if len(self._recent) == _RECENT:
                    # One in turn, or a screen with one text too many would read them all again.
                    self._evicted = (self._evicted + 1) % _RECENT
                    del self._recent[list(self._recent)[self._evicted]]
                self._recent[english] = words
        return words

    def find_plural(self, english: str, n: float) -> str:
        whole = abs(int(n)) if n == int(n) else 2
        at = min(whole, 100 + whole % 100, len(self._plurals) - 1)
        forms = self.find(english).encode().split(b"\0")  # as str, each would cost a search
        return forms[self._plurals[at] - _ZERO].decode() if forms[0] else ""

    def _read(self, english: str) -> str:
        file, checksum = self._file, crc32(english.encode())
        file.seek(2 * (checksum % BUCKETS - BUCKETS - 1), 2)
        start, end = struct.unpack(">HH", file.read(4))
        file.seek(start)
        bucket = file.read(end - start)
        at = bucket.find(checksum.to_bytes(4, "big"))
        return str(bucket[at + 4 : bucket.find(END, at + 4)], "utf-8") if at >= 0 else ""
