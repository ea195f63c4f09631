"""Placing a system. No other screen draws a hidden body."""

from starkeeper import Flow, box
from starkeeper.flow import OK, step
from starkeeper.game import pack
from starkeeper.games.probes.chart import PANEL
from starkeeper.games.probes.screens import Screens
from starkeeper.games.probes.search import DETECTION
from starkeeper.games.probes.system import NAMES, ORDER, add, anywhere, cells, fault, fits, shape
from starkeeper.ui import canvas


def run(play: Screens) -> "Flow[list[int]]":
    game = play.game
    seat = game.turn
    # After a pause, an undo or a power cut, anyone may be holding the box.
    trusted = game.bodies[seat] and play.aimed == game.count
    play.aimed = -1
    if not (trusted or play.is_bot(1 - seat)):
        canvas.header("Hand the box to")
        canvas.headline(play.label(seat), 18)
        canvas.text(play.name(1 - seat) + ", look away!", 64, 38, align=canvas.CENTRE)
        canvas.footer("I am " + play.name(seat))
        yield from play.ok()
    box.private = True
    try:
        return (yield from _by_hand(play, 0) if game.bodies[seat] else _start(play))
    finally:
        box.private = False


def _draw(play: Screens, bodies: list[int], title: str) -> None:
    chart = bytearray(256)
    for body in bodies:
        for part in shape(body)[1]:
            chart[(body >> 5 & 255) + part] = DETECTION
    play.board(play.game.turn, chart)
    canvas.text(title, PANEL, 11)
    for body in bodies:
        parts = cells(body)
        for cell in parts:
            # Closing only the gaps within a body keeps bodies that touch apart.
            x, y, pitch = play.corner(cell)
            left, top = cell - 1 in parts, cell - 16 in parts
            canvas.frame.fill_rect(x + 1 - left, y + 1 - top, pitch - 1 + left, pitch - 1 + top, 1)


def _start(play: Screens) -> "Flow[list[int]]":
    """Offer random systems until one is kept, or the player turns to placing the star."""
    game = play.game
    stream = play.match.stream("layout")
    bodies: list[int] = []
    while True:
        _draw(play, bodies, "Your system")
        labels = ("Another", "Keep this", "By hand") if bodies else ("Random", "By hand")
        label = yield from _pick(play, labels)
        if label == "Keep this":
            return bodies
        bodies = []
        if label == "By hand":
            _draw(play, bodies, "Your star is")
            label = yield from _pick(play, ("Tall", "Wide"))
            return (yield from _by_hand(play, label == "Wide"))
        system = bytearray(256)
        for kind in ORDER:
            bodies.append((yield from anywhere(system, game.size, kind, stream)))
            add(system, game.size, bodies[-1], 1)


def _pick(play: Screens, items: tuple[str, ...]) -> "Flow[str]":
    play.action("Choose")
    index = key = 0
    while key != OK:
        index = (index + step(key)) % len(items)
        play.options(items, index)
        key = yield from play.key()
    return items[index]


def _by_hand(play: Screens, wide: int) -> "Flow[list[int]]":
    game = play.game
    kind, size, system = game.kind(), game.size, game.systems[game.turn]
    body = pack(kind, 0, wide)
    findings, _, far = shape(body)

    def preview(cell: int) -> str:
        reason = fault(system, size, body | cell << 5)
        for part in findings:
            x, y, pitch = play.corner(cell + part)
            canvas.frame.rect(x, y, pitch + 1, pitch + 1, 1)
        play.ring(cell, 0, far)
        canvas.paragraph(reason, 30, PANEL, 61)
        return "" if reason else "Place"

    start = yield from anywhere(system, size, kind, play.match.stream("layout"))
    _draw(play, game.bodies[game.turn], NAMES[kind - 1])
    number = len(game.bodies[game.turn]) - ORDER.index(kind) + 1
    canvas.text(f"{number} of {ORDER.count(kind)}", PANEL, 20)
    cell = yield from play.aim(start >> 5 & 255, lambda at: fits(size, body | at << 5), preview)
    return [body | cell << 5]
