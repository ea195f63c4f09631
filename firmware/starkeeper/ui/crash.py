"""After an exception: keep the traceback for a bug report, and say that nothing is lost."""

import io
import sys

from starkeeper import VERSION, Flow
from starkeeper.storage import files, settings
from starkeeper.ui.menu import notice


def run(error: Exception) -> "Flow[None]":
    trace = io.StringIO()
    sys.print_exception(error, trace)
    print(trace.getvalue())
    files.keep("crash.txt", files.write_text, f"Starkeeper {VERSION}\n{trace.getvalue()}")
    # Resuming could meet the same fault at every boot.
    settings.set_place("")
    yield from notice("Oops", "Something went wrong. Your game is saved.", "Home")
