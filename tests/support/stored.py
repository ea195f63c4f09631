"""What a device's files hold, as the firmware reads it."""

import re
from copy import deepcopy
from functools import lru_cache

from host_sim.records import saves
from tests.support import results

# Segments are read as moves. The contents are a list of the others, which a boot brings up to date.
# The results are read as a list, since the names of their files change.
_DOCUMENT = re.compile(r"data/(?!damaged/|contents$|results-log/|.*/setup$)([\w/-]+)")


def stored(device_files):
    """Each slot's setup and entries, and the rows of every document."""
    return deepcopy(_read(frozenset(device_files.items())))


@lru_cache(maxsize=16)
def _read(files):
    """Most cuts leave the files of the cut before."""
    device_files = dict(sorted(files))
    with saves.opened(device_files) as store:
        slots = [mode.on_device.slot for mode in saves.modes_in(store)]
        found = {slot: save for slot in slots if (save := store.saves.open(slot))}
        content = {slot: (s.setup.as_json(), list(s.stored_moves())) for slot, s in found.items()}
        documents = [match[1] for path in device_files if (match := _DOCUMENT.fullmatch(path))]
        for name in ("settings", "place", "pads", *documents):
            content[name] = list(store.documents.read(name))
        content["results"] = results.listed(store), results.totals(store)
        content["damaged"] = len(store.files.listing("damaged"))
        return content
