"""The only screens that draw a hidden system: placing it, and looking at it again."""

from starkeeper import Flow
from starkeeper.flow import OK, step
from starkeeper.game import pack
from starkeeper.games.probes.chart import PANEL
from starkeeper.games.probes.screens import Screens
from starkeeper.games.probes.search import DETECTION, DISCOVERED, EMPTY, FINDING
from starkeeper.games.probes.system import NAMES, ORDER, STAR, add, anywhere, fault, fits, shape
from starkeeper.ui import canvas


def run(play: Screens, placing: bool) -> "Flow[list[int] | None]":
    game = play.game
    seat = 1 - game.turn if play.is_bot(game.turn) else game.turn
    # After a pause, an undo or a power cut, anyone may be holding the box.
    trusted = placing and play.placed == game.count
    play.placed = -1
    if not (trusted or play.is_bot(1 - seat)):
        canvas.header("Secret!")
        canvas.headline(play.label(seat), 14)
        canvas.text("takes the box.", 64, 32, align=canvas.CENTRE)
        canvas.text(play.name(1 - seat) + ", look away!", 64, 42, align=canvas.CENTRE)
        canvas.footer("I am " + play.name(seat))
        yield from play.ok()
    bodies = game.bodies[seat]
    if not placing:
        _draw(play, seat, bodies)
        canvas.paragraph("Solid parts have been found.", 12, PANEL, 61)
        play.action("Done")
        yield from play.ok()
        return None
    moves = yield from _by_hand(play, 0) if bodies else _start(play)
    if len(bodies) + len(moves) < len(ORDER):
        play.placed = game.count + 1
    return moves


def _draw(play: Screens, seat: int, bodies: list[int]) -> None:
    probed = play.game.charts[1 - seat]
    chart = bytearray(256)
    for cell in range(256):
        chart[cell] = probed[cell] and EMPTY
    for body in bodies:
        findings, detections, _ = shape(body)
        for part in findings + detections:
            cell = (body >> 5 & 255) + part
            chart[cell] = (
                DETECTION if part in detections else DISCOVERED if probed[cell] else FINDING
            )
    play.board(seat, chart)


def _start(play: Screens) -> "Flow[list[int]]":
    """Offer random systems until one is kept, or the player turns to placing the star."""
    game = play.game
    stream = play.match.stream("layout")
    bodies: list[int] = []
    while True:
        _draw(play, game.turn, bodies)
        canvas.text("Your system", PANEL, 12)
        labels = ("Another", "Keep this", "By hand") if bodies else ("Random", "By hand")
        label = yield from _pick(play, labels)
        if label == "Keep this":
            return bodies
        bodies = []
        if label == "By hand":
            _draw(play, game.turn, bodies)
            canvas.text("Your star", PANEL, 12)
            label = yield from _pick(play, ("Tall", "Wide"))
            return (yield from _by_hand(play, label == "Wide"))
        system = bytearray(256)
        for kind in ORDER:
            bodies.append((yield from anywhere(system, game.size, kind, stream)))
            add(system, game.size, bodies[-1], 1)


def _pick(play: Screens, labels: tuple[str, ...]) -> "Flow[str]":
    play.action("Choose")
    index = key = 0
    while key != OK:
        index = (index + step(key)) % len(labels)
        play.options(labels, index)
        key = yield from play.key()
    return labels[index]


def _by_hand(play: Screens, wide: int) -> "Flow[list[int]]":
    game = play.game
    kind, size, system = game.kind(), game.size, game.systems[game.turn]
    body = pack(kind, 0, wide)
    findings, detections, far = shape(body)

    def preview(cell: int) -> str:
        reason = fault(system, size, body | cell << 5)
        for part in findings:
            x, y, pitch = play.corner(cell + part)
            canvas.frame.rect(x, y, pitch + 1, pitch + 1, 1)
        play.ring(cell, 0, far)
        canvas.paragraph(reason, 30, PANEL, 61)
        return "" if reason else "Place"

    start = yield from anywhere(system, size, kind, play.match.stream("layout"))
    _draw(play, game.turn, game.bodies[game.turn])
    canvas.text(NAMES[kind - 1], PANEL, 11)
    number = len(game.bodies[game.turn]) - ORDER.index(kind) + 1
    canvas.text(f"{number} of {ORDER.count(kind)}", PANEL, 20)
    cell = yield from play.aim(start >> 5 & 255, lambda at: fits(size, body | at << 5), preview)
    return [body | cell << 5]
