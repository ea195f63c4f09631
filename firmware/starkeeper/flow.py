"""Screens are generators, and the screen stack is their chain of `yield from`.

A screen draws, then yields what it waits for. The loop shows the frame and sends back an event:

    key = yield WAIT           the next key
    key = yield tick(1000)     the next key, or NO_KEY after that many ms; keeps the box awake
    key = yield motion(80)     a frame of an animation: NO_KEY, or the key that skips it
    key = yield reading(900)   the same for a message, whatever the animation speed
    key = yield POLL           at once, showing nothing: a key that has been pressed, or NO_KEY
    yield WORK                 a break in a long job, so that the buttons are looked at
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeAlias, TypeVar

    Result = TypeVar("Result")
    # Yields what it waits for, is sent what happened, and returns a result.
    Flow: TypeAlias = Generator["Wait", "Event", Result]


class Event:
    """A key, or the lack of one. `step` is how far it moves a cursor along a list."""

    def __init__(self, name: str, step: int = 0, vertical: bool = False) -> None:
        self.name = name
        self.step = step
        self.vertical = vertical


# Three buttons send LEFT (previous), RIGHT (next) and OK, and BACK when OK is held.
LEFT = Event("left", -1)
RIGHT = Event("right", 1)
UP = Event("up", -1, True)
DOWN = Event("down", 1, True)
OK = Event("ok")
BACK = Event("back")
NO_KEY = Event("no key")


class Wait:
    """The animation speed scales `motion_ms`, but the wait is never shorter than `least_ms`."""

    def __init__(
        self,
        motion_ms: int = 0,
        least_ms: int = 0,
        rests: bool = False,
        save: "Callable[[], None] | None" = None,
    ) -> None:
        self.motion_ms = motion_ms
        self.least_ms = least_ms
        self.rests = rests  # the next move is a person's, so the buttons are looked at less often
        self.save = save  # keeps what changes meanwhile, if the box is stopped with a warning


WAIT = Wait(rests=True)
POLL = Wait()
WORK = Wait()


def tick(ms: int, save: "Callable[[], None] | None" = None) -> Wait:
    return Wait(least_ms=ms, rests=True, save=save)


def motion(ms: int, least_ms: int = 0) -> Wait:
    return Wait(ms, least_ms)


def reading(ms: int) -> Wait:
    return Wait(least_ms=ms)


class Exit:
    """A named way out of a menu, for a handler that has no value to give."""

    def __init__(self, name: str) -> None:
        self.name = name


def acknowledge() -> "Flow[bool]":
    """Wait for OK (True) or back (False)."""
    while True:
        key = yield WAIT
        if key in (OK, BACK):
            return key == OK


def finish(flow: "Flow[Result]") -> "Result":
    """Run a flow that waits for no key to its end, with no breaks."""
    try:
        while True:
            next(flow)
    except StopIteration as finished:
        result: Result = finished.value
        return result
