"""The `starkeeper` command, run in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from host_sim.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def starkeeper(*words):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


def succeeds(*words):
    outcome = starkeeper(*words)
    assert outcome.status == 0, outcome.err
    return outcome.out


def fails(*words):
    """The one line that a failure prints."""
    outcome = starkeeper(*words)
    assert outcome.status != 0
    assert outcome.err.count("\n") == 1, outcome.err
    return outcome.err
