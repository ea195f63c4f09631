"""Changes a copy of a device's files with the firmware's own storage code."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from host_sim.backups.judging import DATA, Files, is_portable
from host_sim.errors import Failure
from host_sim.records.saves import store_in
from host_sim.virtual.runtimes import read_folder, write_folder
from starkeeper.storage import Store
from starkeeper.storage.files import ERASING, RESTORING

Result = TypeVar("Result")


def edited(present: Files, edit: Callable[[Store], Result]) -> tuple[Result, dict[str, bytes]]:
    """What `edit` returns, and all the files after it.

    Repairs and upgrades are left to the box, which tells its players, and may run an older release.
    """
    if f"{DATA}/{ERASING}" in present:
        raise Failure("the box was cut off while it erased its data; switch it on, and try again")
    if f"{DATA}/{RESTORING}" in present:
        raise Failure("the box's last restore was cut off; run `starkeeper restore` again first")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        write_folder(copy, {path: present[path] for path in present if is_portable(path)})
        store = store_in(copy)
        before = read_folder(copy)
        result = edit(store)
        if store.files.damaged:
            advice = "open what uses it on the box, which repairs it, and try again"
            raise Failure(f"{DATA}/{store.files.damaged[0]} is damaged or missing; {advice}")
        if store.files.unsaved:
            raise Failure(f"cannot write in {scratch}, so nothing was changed")
        after = read_folder(copy)
    gone = before.keys() - after.keys()
    changed = {path: content for path, content in after.items() if before.get(path) != content}
    return result, {path: present[path] for path in present if path not in gone} | changed
