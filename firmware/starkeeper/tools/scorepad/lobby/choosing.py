"""The way through the lobby. Each part is a phase, since together they would not fit the heap."""

import gc

from starkeeper import Flow, const
from starkeeper.flow import WORK, Exit
from starkeeper.runtime import Context
from starkeeper.tools.scorepad.lobby import LIST, NEW_GAME, PLAY
from starkeeper.tools.scorepad.pads import Pad, Pads
from starkeeper.ui.phases import phase

_GARBAGE = const(24 * 1024)  # bytes between two collections


def choose_pad(context: Context, pads: Pads) -> "Flow[Pad | None]":
    """Return the pad whose saved game is to be played, or None for back."""

    def go_on() -> "Flow[tuple[Exit | None, Pad | None]]":
        if part is LIST or not pad:
            from starkeeper.tools.scorepad.lobby.pad_list import PadList

            return (yield from PadList(context, pads).run(pad if pad in pads.all else None))
        if part is NEW_GAME:
            from starkeeper.tools.scorepad.lobby.new_game import NewGame

            return (yield from NewGame(context, pads, pad).run()), pad
        from starkeeper.tools.scorepad.lobby.scoring import Scoring

        yield WORK
        yield from Scoring(context, pads, pad).run()
        return NEW_GAME, pad

    part: Exit | None = LIST
    pad: Pad | None = None
    # Collecting often keeps the pads low in the heap, and a gap for the next table of names.
    gc.threshold(_GARBAGE)
    try:
        while part and part is not PLAY:
            part, pad = yield from phase(go_on)
    finally:
        gc.threshold(-1)
    return pad
