"""Which languages are installed. Apart from catalogue.py, which stays in memory."""

import os

from starkeeper.storage.catalogue import FOLDER, SUFFIX


def languages() -> list[str]:
    """The codes of those that have a catalogue."""
    try:
        names = os.listdir(FOLDER)
    except OSError:
        return []
    return sorted(name[: -len(SUFFIX)] for name in names if name.endswith(SUFFIX))
