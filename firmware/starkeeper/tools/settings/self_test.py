"""Checks a newly built box. The report also goes to the console, and to a file for backups."""

import gc
import sys
from time import ticks_diff, ticks_ms, ticks_us

from starkeeper import VERSION, Flow, const
from starkeeper.flow import WORK, tick
from starkeeper.hardware.buttons import Buttons
from starkeeper.hardware.display import DIMMED
from starkeeper.language import mark, t
from starkeeper.runtime import Context
from starkeeper.storage import Store
from starkeeper.storage.erasing import erase
from starkeeper.storage.save import Save
from starkeeper.storage.settings import FLIP
from starkeeper.storage.setup import Setup
from starkeeper.ui import canvas
from starkeeper.ui.menu import confirm, menu

_PATIENCE_MS = const(10_000)
_MOVES = const(50)
_FOLDER = "self-test"
_OK = mark("ok")
# The names of the buttons in a profile, which the screen shows too.
_BUTTONS = (
    mark("up"),
    mark("down"),
    mark("left"),
    mark("right"),
    mark("prev"),
    mark("next"),
    mark("back"),
)


def run(context: Context) -> "Flow[None]":
    silent = yield from _buttons(context.buttons)
    rows = [(mark("Buttons"), mark("{n} not seen") if silent else _OK, len(silent))]
    if "encoder" in context.board:
        clicks = yield from _encoder()
        rows.append((mark("Encoder"), _judge_clicks(clicks), clicks))
    if context.buzzer:
        context.buzzer.play("win")  # whatever the setting says
        heard = yield from confirm(t("Self-test"), t("Did you hear a tune?"), t("Yes"))
        rows.append((mark("Buzzer"), _OK if heard else mark("not heard"), 0))
    frame_ms = yield from _frame_time(context)
    move_ms = yield from _move_time(context.store)
    gc.collect()
    free = gc.mem_free() // 1024
    display = context.display
    bus = "SPI" if "sck" in display.wiring else f"0x{display.address:X}"
    rows += [
        (mark("Storage"), mark("FAILED") if move_ms is None else _OK, 0),
        (mark("Free heap"), _OK if free >= 16 else mark("only {n} KB"), free),
        (mark("Full frame"), mark("{n} ms"), frame_ms),
        (mark("Saving a move"), "-" if move_ms is None else mark("{n} ms"), move_ms or 0),
        (mark("Panel"), f"{display.controller.upper()} {bus}", 0),
    ]
    if battery := context.battery:
        charge = mark("no cell") if battery.percent is None else f"{battery.percent}%"
        rows.append((mark("Battery"), charge, 0))
    # The report is for the project, so it stays English.
    lines = [
        f"Starkeeper {VERSION} self-test on {context.board['name']}",
        sys.version,
        f"Heap: {free} KB free",
    ]
    lines += [f"{label}: {value.format(n=n)}" for label, value, n in rows]
    report = "\n".join(lines + ["Not seen: " + name for name in silent])
    print(report)
    context.store.files.store_text("self-test.txt", report + "\n")
    shown = [(t(label), t(value, n=n)) for label, value, n in rows]
    yield from menu(t("Self-test"), shown, 0, t("Done"))


def _buttons(buttons: Buttons) -> "Flow[list[str]]":
    """The names of the buttons that were not pressed."""
    silent = [button.name for button in buttons.all]
    began = ticks_ms()
    before = [button.timing for button in buttons.all]  # each release changes its own
    canvas.clear()
    canvas.frame.rect(0, 0, 128, 64, 1)
    canvas.paragraph(t("Is the whole border lit?\nNow press each button:"), 6, 5, 118)
    canvas.remember()
    while silent and ticks_diff(ticks_ms(), began) < _PATIENCE_MS:
        canvas.restore()
        canvas.paragraph(", ".join([t(name) for name in silent]), 33, 5, 118)
        yield tick(100)
        for at, button in enumerate(buttons.all):
            if button.timing != before[at] and not button.down and button.name in silent:
                silent.remove(button.name)
                began = ticks_ms()
    buttons.discard()
    return silent


def _encoder() -> "Flow[int]":
    clicks = 0
    while True:
        canvas.header(t("Self-test"))
        canvas.paragraph(t("Turn the knob 4 clicks clockwise, then push it."))
        canvas.headline(str(clicks), 36)
        canvas.footer(t("Done"), "")
        key = yield tick(_PATIENCE_MS)
        if not key.step:
            return clicks
        clicks += key.step


def _judge_clicks(clicks: int) -> str:
    """A wrong count means that the profile's `steps` is not this encoder's."""
    if clicks <= 0:
        return mark("swap a and b") if clicks else mark("not seen")
    return _OK if clicks == 4 else mark("{n} clicks of 4")


def _frame_time(context: Context) -> "Flow[int]":
    canvas.frame.fill(1)
    yield tick(100)
    canvas.clear()
    began = ticks_us()
    display, flip = context.display, bool(context.store.settings.get(FLIP))
    for _ in display.show(canvas.pixels, display.controller, flip, DIMMED):
        yield WORK
    return round(ticks_diff(ticks_us(), began) / 1000)


def _move_time(store: Store) -> "Flow[int | None]":
    """The mean time to save a move, or None if what was saved does not read back."""
    files, setup = store.files, Setup(False, [], {})
    save, copy = [Save(files, store.documents, _FOLDER, setup) for _ in range(2)]
    save.begin(lambda _: None)
    began = ticks_ms()
    for move in range(_MOVES):
        save.extend([move], False)
        yield WORK
    elapsed = ticks_diff(ticks_ms(), began)
    if files.unsaved.pop(_FOLDER, None):
        return None
    sound = list(copy.stored_moves()) == list(range(_MOVES))
    erase(files, _FOLDER)
    return elapsed // _MOVES if sound else None
