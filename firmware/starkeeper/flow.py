"""Screens are generators, and the screen stack is their chain of `yield from`.

A screen draws, then yields what it waits for. The main loop shows the frame and answers:

    key = yield WAIT   the next key
    key = yield TICK   the next key, or 0 after a tenth of a second; keeps the device awake
    key = yield 80     an animation frame of 80 ms: 0, or the key that skips it
    key = yield POLL   at once: a key that has been pressed, or 0
    yield WORK         a break in a long job, so that the buttons are looked at
"""

import gc
import sys

from starkeeper import TYPE_CHECKING, Flow, const

if TYPE_CHECKING:
    from typing import Any

WORK = const(0)
WAIT = const(-1)
TICK = const(-2)
POLL = const(-3)

# Three buttons send LEFT (previous), RIGHT (next) and OK, and BACK when OK is held.
LEFT = const(1)
RIGHT = const(2)
UP = const(3)
DOWN = const(4)
OK = const(5)
BACK = const(6)

_loaded: list[str] = []  # our modules, those of the innermost visit last


def step(key: int) -> int:
    """How far a key moves a cursor along a list: -1, 1 or 0."""
    return (0, -1, 1, -1, 1, 0, 0)[key]


def load(name: str) -> "Any":
    name = "starkeeper." + name
    if name not in sys.modules:
        # Collecting first packs the module low in the heap, instead of scattering it.
        gc.collect()
        __import__(name)
    return sys.modules[name]


def visit(name: str, *arguments: object) -> "Flow[Any]":
    """Run a module's `run` flow, then drop all that it loaded, to keep the heap small."""
    resident = _count_loaded()
    try:
        yield WORK
        return (yield from load(name).run(*arguments))
    finally:
        for _ in range(_count_loaded() - resident):
            drop(_loaded[-1])


def drop(path: str) -> None:
    parent, _, child = path.rpartition(".")
    if path in _loaded:
        _loaded.remove(path)
    del sys.modules[path]
    if parent in sys.modules:
        delattr(sys.modules[parent], child)


def _count_loaded() -> int:
    for path in sys.modules:
        if path not in _loaded and path.startswith("starkeeper."):
            _loaded.append(path)
    return len(_loaded)
