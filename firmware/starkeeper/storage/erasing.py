"""Removing stored data."""

import os

from starkeeper.storage import files


def erase(folder: str) -> None:
    """Remove a folder, or with "" all data. A power cut leaves all of it or none."""
    trash = files.ROOT[:-1] + ".old"
    if files.listing(folder):
        _remove(trash)
        os.rename((files.ROOT + folder).rstrip("/"), trash)
    for name in list(files.unsaved):
        if name.startswith(folder):
            del files.unsaved[name]
    _remove(trash)


def _remove(path: str) -> None:
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if is_folder:
        for name in os.listdir(path):
            _remove(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)
