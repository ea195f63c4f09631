"""The data folder: writes that wait out a failing flash, and files that cannot be read."""

import os

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ROOT = "data/"

unsaved: "dict[str, tuple[Callable[[str, Any], None], Any]]" = {}
unreadable: list[str] = []  # names that the players have yet to be told about
_to_set_aside: list[str] = []


def recover() -> None:
    """Call before reading. littlefs finishes a rename that lost power only at the next change, and
    until then hides a neighbouring file. Removing a name that is not there counts as a change."""
    try:
        os.remove("no such file")
    except OSError:
        return


def listing(folder: str) -> list[str]:
    try:
        return os.listdir((ROOT + folder).rstrip("/"))
    except OSError:
        return []


def exists(name: str) -> bool:
    try:
        os.stat((ROOT + name).rstrip("/"))
    except OSError:
        return False
    return True


def make_folder(folder: str) -> None:
    for name in ("", folder):
        if not exists(name):
            os.mkdir((ROOT + name).rstrip("/"))


def write_text(name: str, text: str) -> None:
    make_folder("")
    with open(ROOT + name, "w") as file:
        file.write(text)


def keep(name: str, write: "Callable[[str, Any], None]", value: object) -> None:
    """Call `write(name, value)` now, and again later for as long as the flash refuses."""
    unsaved[name] = (write, value)
    catch_up()


def waiting(name: str) -> "Any":
    """The value that `keep` has not been able to write yet, or None."""
    return unsaved[name][1] if name in unsaved else None


def set_aside(name: str) -> None:
    """Move a file to `damaged/`, where nothing overwrites it and a backup finds it."""
    if name not in _to_set_aside:
        _to_set_aside.append(name)
    _clear_the_way()


def report(name: str) -> None:
    subject = name.split("/")[0]
    if subject not in unreadable:
        unreadable.append(subject)


def _clear_the_way() -> bool:
    try:
        while _to_set_aside:
            name = _to_set_aside[0]
            if exists(name):
                make_folder("damaged")
                number = len(listing("damaged"))
                os.rename(ROOT + name, f"{ROOT}damaged/{number}-" + name.replace("/", "-"))
            _to_set_aside.pop(0)
    except OSError:
        return False
    return True


def catch_up() -> None:
    if not _clear_the_way():
        return
    for name in sorted(unsaved):
        write, value = unsaved[name]
        try:
            write(name, value)
        except OSError:
            continue
        del unsaved[name]
