"""The OLED. It is sent only what changed, and its caller does the waiting."""

from machine import Pin

from starkeeper import TYPE_CHECKING, const
from starkeeper.hardware.display import controllers

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from starkeeper.hardware.board import Panel
    from starkeeper.hardware.display import i2c, spi

    State = tuple[int, str, bool, int, bool]

# Levels 1 to 4 are the brightness settings.
OFF = const(-1)
DIMMED = const(0)

_BURST = const(168)  # bytes between two yields: under 4 ms of I2C
_OVERHEAD = const(8)  # the most bytes that a write needs besides its pixels
_GAP = bytes(24)  # shorter gaps between changes are sent along, which is quicker than a new write
_MANY_PAGES = const(6)  # so many changed are a new picture, which is not worth searching
_ALL = [(at, at + 128) for at in range(0, 1024, 128)]


def _changes(new: memoryview, old: memoryview) -> list[tuple[int, int]]:
    """The start and end of each run of changed bytes. No run crosses the end of a page."""
    pages = [(start, end) for start, end in _ALL if new[start:end] != old[start:end]]
    if len(pages) >= _MANY_PAGES:
        return pages
    runs = []
    for start, end in pages:
        # A zero for each unchanged byte, with no loop in Python.
        changed = int.from_bytes(new[start:end], "big") ^ int.from_bytes(old[start:end], "big")
        rest = changed.to_bytes(128, "big")
        while rest := rest.lstrip(b"\0"):
            start = end - len(rest)
            run, _, rest = rest.partition(_GAP)
            runs.append((start, start + len(run.rstrip(b"\0"))))
    return runs


def _open_bus(wiring: "Panel") -> "i2c.Bus | spi.Bus":
    if "sck" in wiring:
        from starkeeper.hardware.display import spi

        return spi.Bus(wiring)
    from starkeeper.hardware.display import i2c

    return i2c.Bus(wiring)


class Display:
    def __init__(self, wiring: "Panel") -> None:
        self.wiring = wiring
        self.controller = wiring["controller"]
        self.is_fixed = wiring.get("fixed", False)
        self.address = 0  # while no panel answers
        self._flip = False
        self._level = OFF
        self._complained = False
        self._readable = False  # its status said "on" when it was
        self._shown = memoryview(bytearray(1024))
        self._is_known = False  # whether `_shown` is what the panel holds
        self._bus = _open_bus(wiring)
        if "power" in wiring:
            Pin(wiring["power"], Pin.OUT, value=0)

    def state(self) -> "State":
        return self.address, self.controller, self._flip, self._level, self._readable

    def take_over(self, state: "State") -> None:
        """Go on with a panel that was started before a restart, so that it never goes dark."""
        self.address, self.controller, self._flip, self._level, self._readable = state
        if self.address:
            self._bus.address = self.address

    def show(self, frame: bytearray, controller: str, flip: bool, level: int) -> "Iterator[int]":
        """Bring the panel up to date. Between short bursts, yields the milliseconds to wait.

        Run it to its end, and leave `frame` alone meanwhile. If the panel is lost, `address` is 0.
        """
        if self.is_fixed or controller not in controllers.CONTROLLERS:
            controller = self.wiring["controller"]
        pixels = memoryview(frame)
        try:
            if self.address and controller != self.controller:
                self._bus.command(controllers.SUPPLIES_AS_AT_POWER_ON)
            # Brightening starts afresh too: the panel may have lost power unseen while idle.
            same = self.address and controller == self.controller and flip == self._flip
            if not same or level > self._level:
                self.controller, self._flip = controller, flip
                yield from self._start(pixels)
            elif level != OFF:
                runs = _changes(pixels, self._shown) if self._is_known else _ALL
                yield from self._send(pixels, runs)
            if level != self._level:
                yield 0
                self._bus.command(b"\xae" if level == OFF else controllers.light(controller, level))
                self._level = level
                self._readable = self._bus.says_on()
        except OSError:
            self._lose()

    def verify(self) -> None:
        """Notice a panel that lost power while idle: it answers again, but is switched off."""
        if self.address and self._readable and not self._bus.says_on():
            self.address = 0

    def _lose(self) -> None:
        self.address = 0
        if not self._complained:
            self._complained = True
            sda, scl = self.wiring.get("sda"), self.wiring.get("scl")
            print(f"No panel at 0x3C or 0x3D. Check SDA on {sda}, SCL on {scl}, 3V3 and GND.")

    def _start(self, pixels: memoryview) -> "Iterator[int]":
        if not self.address:
            if "reset" in self.wiring:
                reset = Pin(self.wiring["reset"], Pin.OUT, value=0)
                yield 20
                reset.value(1)
            yield 100
            self.address = self._bus.find()
        upside_down = self._flip != self.wiring.get("upside_down", False)
        self._bus.command(controllers.start_up(self.controller, upside_down))
        self._level = OFF
        yield 0
        yield from self._send(pixels, _ALL)
        self._complained = False

    def _send(self, pixels: memoryview, runs: "list[tuple[int, int]]") -> "Iterator[int]":
        writes: Iterable[tuple[int, int, memoryview]]
        if self.controller == "sh1107":
            from starkeeper.hardware.display import sideways

            writes = sideways.writes(pixels, runs)
        else:
            offset = self.wiring.get("offset", 2 if self.controller == "sh1106" else 0)
            writes = [
                (start >> 7, (start & 127) + offset, pixels[start:end]) for start, end in runs
            ]
        burst = 0
        for page, column, data in writes:
            size = _OVERHEAD + len(data)
            if burst + size > _BURST:
                yield 0
                burst = 0
            burst += size
            self._bus.write(page, column, data)
        self._shown[:] = pixels
        self._is_known = True
