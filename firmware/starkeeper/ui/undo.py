"""Undo: ask if something hidden came out, go back, and say what to put back on the table."""

from starkeeper import Flow
from starkeeper.ui.menu import confirm, notice
from starkeeper.ui.play import Play


def run(play: Play) -> "Flow[Play]":
    """Return the screens to go on with."""
    match = play.match
    words = "Something hidden has been seen since then. It will come up the same again."
    if match.undo_reveals() and not (yield from confirm("Undo?", words, "Undo anyway")):
        return play
    # The caller's frame goes on holding the old screens, so take their game from them.
    undone, play.game = match.game, None
    yield from match.undo()
    play = type(play)(match)
    play.unheard = False
    for words in play.put_back(undone):
        yield from notice("Put back", words, "Done")
    return play
