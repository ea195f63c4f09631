"""The rules of the guided game, each with the moment at which it matters."""

from starkeeper import TYPE_CHECKING
from starkeeper.games.probes.rules import PROBE, Rules
from starkeeper.games.probes.search import DETECTION, EMPTY, FINDING
from starkeeper.language import mark

if TYPE_CHECKING:
    from collections.abc import Iterator

    from starkeeper.ui.play import Lesson

_ANSWERS = {
    EMPTY: ("empty", mark("That cell was empty. It leaves a gap on your chart.")),
    DETECTION: (
        "detection",
        mark("A cross is a detection: the edge of the star or of a gas giant. Probe beside it!"),
    ),
    FINDING: (
        "finding",
        mark("A block is a finding, and scores 1. The rest of that body lies beside it."),
    ),
}


def lessons(game: Rules, move: int | None, has_arrows: bool) -> "Iterator[Lesson]":
    if move is not None and any(game.found):
        yield (
            "discovery",
            mark(
                "Finding all of a body discovers it. The icons count the bodies that you have yet "
                "to find."
            ),
        )
    if move is not None or game.turn != 0:
        return
    if game.kind() != PROBE:
        yield (
            "hide",
            mark(
                "First hide your system: a star, 2 gas giants, 3 rocky planets and 5 moons. "
                "Random is quickest."
            ),
        )
        if game.bodies[0]:
            yield (
                "place",
                mark(
                    "Rocky planets lie near the star, giants further out, and moons beside a "
                    "planet."
                ),
            )
        return
    if game.latest[0] >= 0:
        if (answer := game.charts[0][game.latest[0]]) in _ANSWERS:
            yield _ANSWERS[answer]
        yield (
            "rival",
            mark("The bot probes your system in turn. Its score and last probe are under yours."),
        )
    yield (
        "goal",
        mark(
            "Now find the bot's system, one probe a turn. Here 30 findings win, and in a whole "
            "game all 67."
        ),
    )
    if has_arrows:
        yield (
            "probe",
            mark("Pick a dot with the arrows, and OK probes it. Not sure? The menu has a hint."),
        )
    else:
        yield (
            "probe",
            mark(
                "Pick a row and press OK. Then pick a dot, and OK probes it. The menu has a hint."
            ),
        )
