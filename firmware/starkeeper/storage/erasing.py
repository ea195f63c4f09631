"""Removing our data, and nothing else."""

import os

from starkeeper.storage.files import DAMAGED, ERASING, SCRATCH, Files, is_slot
from starkeeper.storage.formats import good_rows
from starkeeper.storage.ownership import in_order_of_removal, is_ours

_OLD_TRASH = ".starkeeper-trash"  # where a power cut left all of data/, until release 3


def erase(files: Files, slot: str) -> None:
    """Remove a saved game, or raise OSError. A power cut leaves all of it or none."""
    _erase_folder(files, slot, _scratch(files))
    for name in list(files.unsaved):
        if name.split("/")[0] == slot:
            del files.unsaved[name]


def finish_erasing(files: Files) -> None:
    """Do what is left of an erase, and remove what a restore had only half copied."""
    try:
        _remove(_scratch(files))
    except OSError:
        pass  # it is in nobody's way until the next boot
    if files.exists(ERASING):
        files.repair(lambda: _erase_all(files))


def _erase_all(files: Files) -> None:
    """The document that asks for this goes last. Its rows are the settings that stay."""
    scratch, trash = _scratch(files), Files(files.path("") + _OLD_TRASH)
    _erase_root(trash, scratch)
    if trash.is_folder("") and not trash.listing(""):
        os.rmdir(trash.path(""))
    _erase_root(files, scratch)
    if list(good_rows(files.path(ERASING))):
        os.rename(files.path(ERASING), files.path("settings"))
    else:
        os.remove(files.path(ERASING))


def _scratch(files: Files) -> Files:
    return Files(files.path("") + SCRATCH)


def _remove(files: Files, name: str = "") -> None:
    if files.is_folder(name):
        for file in files.listing(name):
            _remove(files, name + "/" + file if name else file)
        os.rmdir(files.path(name))
    elif files.exists(name):
        os.remove(files.path(name))


def _erase_root(files: Files, scratch: Files) -> None:
    names = [name for name in files.listing("") if name != ERASING]
    for name in names:
        if files.is_folder(name):
            _erase_folder(files, name, scratch)
    for name in in_order_of_removal(files, names):
        os.remove(files.path(name))


def _erase_folder(files: Files, folder: str, scratch: Files) -> None:
    """One that is all ours goes in one step. One that is shared stays, with the others' files."""
    listing = files.listing(folder)  # with no second list, since a long game has 129 files
    if not all(is_ours(files, folder + "/" + file) for file in listing):
        for name in in_order_of_removal(files, [folder + "/" + file for file in listing]):
            os.remove(files.path(name))
    elif listing or (files.is_folder(folder) and (is_slot(folder) or folder == DAMAGED)):
        _remove(scratch)
        os.rename(files.path(folder), scratch.path(""))
        _remove(scratch)
