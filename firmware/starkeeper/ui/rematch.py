"""The same game again, with the next player starting."""

from starkeeper import Flow
from starkeeper.flow import WORK
from starkeeper.storage import shelf
from starkeeper.storage.save import Save
from starkeeper.ui.secret import new_secret


def run(last: Save) -> "Flow[Save]":
    yield WORK
    setup = dict(last.setup)
    setup["players"] = setup["players"][1:] + setup["players"][:1]
    setup["secret"] = new_secret()
    return shelf.begin(last.name, setup)
