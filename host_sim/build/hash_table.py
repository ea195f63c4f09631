"""The table that ends the archive of modules, which the box reads in place."""

import struct
import zlib
from collections.abc import Mapping


def hash_table(values: Mapping[str, int], slots: int, slot_format: str) -> bytes:
    """Each key's CRC-32 and value, in the first free slot from there, counted from the end."""
    by_checksum = {zlib.crc32(key.encode()): value for key, value in values.items()}
    assert len(by_checksum) == len(values) < slots, "keys clash, or are too many"
    table = [(0, 0)] * slots
    for checksum, value in by_checksum.items():
        slot = checksum
        while table[slot % slots][0]:
            slot += 1
        table[slot % slots] = checksum, value
    return b"".join(struct.pack(slot_format, *slot) for slot in reversed(table))
