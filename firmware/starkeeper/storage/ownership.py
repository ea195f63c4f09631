"""Tells our files from those that other programs keep in the same folder.

A file is ours by its checksums, or because such a file vouches for it. So a new game or tool
needs no entry here.
"""

import json
from binascii import crc32

from starkeeper.storage.files import CONTENTS, DAMAGED, DRAFT, LOG, REPORT_MARK, Files, is_slot
from starkeeper.storage.formats import good_rows, numbers, parse_segment, read_lines
from starkeeper.storage.results import INDEX, files_named

_PADS = "pads"
_REPORTS = ("crash.txt", "self-test.txt")


def is_ours(files: Files, name: str) -> bool:
    """Of a file, damaged or not. A folder is never ours, since it may hold anything."""
    folder, _, file = name.rpartition("/")
    if files.is_folder(name):
        return False
    if folder == DAMAGED:
        number, _, old_name = file.partition("-")
        return number.isdigit() and _is_plain(old_name.rstrip("0123456789").rstrip("."))
    if not _is_plain(folder):
        return False
    if is_marked(files, name) or name in listed(files):
        return True
    is_of_a_game = file == "setup" or numbers(file)[0] >= 0
    is_new = file.endswith(DRAFT) or name in _REPORTS or (is_of_a_game and is_slot(folder))
    if is_new and not files.head(name):
        return True  # the power failed while it was being created
    if not (folder and is_of_a_game):
        return False
    others = files.listing(folder) if file == "setup" or is_slot(folder) else ["setup"]
    return any(is_marked(files, folder + "/" + other) for other in others)


def is_marked(files: Files, name: str) -> bool:
    """Whether a file's own bytes show that we wrote it."""
    game_id, index = numbers(name.rpartition("/")[2])
    if game_id >= 0:
        return parse_segment(files.head(name), game_id, index)[0] is not None
    if name in _REPORTS:
        return files.head(name).startswith(REPORT_MARK)
    try:
        return _is_plain(name) and any(map(_is_line, read_lines(files.path(name), 0)[0]))
    except OSError:
        return False


def listed(files: Files) -> list[str]:
    """The documents that are named by the contents, the results' index and the list of pads."""
    return (
        texts_in(files, CONTENTS) + files_named(good_rows(files.path(INDEX))) + _pads_rules(files)
    )


def _pads_rules(files: Files) -> list[str]:
    """A pad's row is [slot, name], unless it is of release 2 and holds the rules itself."""
    rows = (json.loads(row) for row in good_rows(files.path(_PADS)) if row.startswith(b'["'))
    return [_PADS + LOG + "/" + row[0] for row in rows if len(row) == 2]


def texts_in(files: Files, document: str) -> list[str]:
    """Read with no repair."""
    rows = good_rows(files.path(document))
    return [json.loads(row) for row in rows if row.startswith(b'"')]


def in_order_of_removal(files: Files, names: list[str]) -> list[str]:
    """Those that are ours. A file comes after all that it vouches for."""
    ours = [name for name in names if is_ours(files, name)]
    return sorted(ours, key=lambda name: is_marked(files, name) + (name == CONTENTS))


def holds_moves(files: Files, slot: str) -> bool:
    """A first segment with none is what a power cut leaves while a game is being created."""
    for file in files.listing(slot):
        game_id, index = numbers(file)
        name = slot + "/" + file
        if game_id > 0 and (index or parse_segment(files.head(name), game_id, 0)[0]):
            return is_ours(files, name)
    return False


def _is_plain(name: str) -> bool:
    """One such as "settings.bak" is a copy that someone has made."""
    return "." not in (name[: -len(DRAFT)] if name.endswith(DRAFT) else name)


def _is_line(line: bytes) -> bool:
    """Of a document in any version, even if an editor has changed its ending."""
    checksum, _, rest = line.rstrip().partition(b" ")
    return bool(rest) and checksum == f"{crc32(rest):08x}".encode()
