"""Telling the players which files could not be read."""

from starkeeper import Flow
from starkeeper.games import about, title
from starkeeper.storage import files
from starkeeper.ui.menu import notice


def run() -> "Flow[None]":
    while files.unreadable:
        name = files.unreadable.pop(0)
        what = (
            f"the {title(name)} save" if about(name) else "the " + name.replace("place", "bookmark")
        )
        words = f"Could not read all of {what}. The rest is kept, and the bad file is set aside."
        yield from notice("Damaged file", words)
