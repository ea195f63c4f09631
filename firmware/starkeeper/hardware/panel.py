"""The OLED: sends only what changed, a page at most between two looks at the buttons."""

from binascii import unhexlify
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer
from machine import I2C, Pin

from starkeeper import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Start-up commands, less those for contrast and direction.
CONTROLLERS = {
    "ssd1306": "AED580A83FD300408D142002DA12D9F1DB402EA4A6",
    "sh1106": "AEA4D550A83FD30040AD8BD922DB3532A6DA12",
    "ssd1309": "AED5A0402002DA12D9D3DB202EA4A6",
    "sh1107": "AED55120AD8ADC00D360D922DB35A83FA4A6",
}
_RETRY_MS = const(2000)
_NEW_SCREEN = const(7)  # with this many pages changed, seeking the gaps costs more than it saves
_DATA = const(7)  # where the pixels start in a transfer


class Panel:
    def __init__(self, wiring: "dict[str, Any]", look: "Callable[[], object]") -> None:
        self.wiring = wiring
        self.address = 0  # until a panel answers
        self.controller = ""
        self._look = look
        self._flip = self._contrast = 0
        self._retry = ticks_ms()
        self._complained = False
        self._tells = False  # its status said "on" when it was: some panels cannot be read
        self._shown = bytearray(1024)
        self._transfer = memoryview(bytearray(b"\x80\x00\x80\x00\x80\x00\x40" + bytes(128)))
        self._bus = I2C(0, sda=Pin(wiring["sda"]), scl=Pin(wiring["scl"]), freq=400_000)
        if "power" in wiring:
            Pin(wiring["power"], Pin.OUT, value=0)

    def show(self, frame: bytearray, controller: str, flip: int, contrast: int) -> None:
        """Bring the panel up to date. Contrast 0 turns it off. A lost panel is tried again."""
        if controller not in CONTROLLERS:
            controller = self.wiring["controller"]
        if not self.address and 0 < ticks_diff(self._retry, ticks_ms()) <= _RETRY_MS:
            return
        try:
            # Brightening starts afresh too: the panel may have lost power unseen while idle.
            same = self.address and controller == self.controller and flip == self._flip
            if not same or contrast > self._contrast:
                self._start(frame, controller, flip)
            if contrast and frame != self._shown:
                self._send_changes(frame)
            if contrast != self._contrast:
                self._command(bytes((0x81, contrast, 0xAF)) if contrast else b"\xae")
                self._contrast = contrast
                self._tells = not self._says_off()
        except OSError:
            self._lose()

    def verify(self) -> None:
        """Notice a panel that lost power while idle: it answers again, but is switched off."""
        if self.address and self._tells and self._says_off():
            self.address = 0

    def _says_off(self) -> bool:
        try:
            return bool(self._bus.readfrom_mem(self.address, 0, 1)[0] & 0x40)
        except OSError:
            return True

    def _lose(self) -> None:
        self.address = 0
        self._retry = ticks_add(ticks_ms(), _RETRY_MS)
        if not self._complained:
            self._complained = True
            sda, scl = self.wiring["sda"], self.wiring["scl"]
            print(f"No panel at 0x3C or 0x3D. Check SDA on {sda}, SCL on {scl}, 3V3 and GND.")

    def _start(self, frame: bytearray, controller: str, flip: int) -> None:
        if not self.address:
            self._find()
        self.controller, self._flip, self._contrast = controller, flip, 0
        self._command(unhexlify(CONTROLLERS[controller]))
        if controller == "sh1107":
            self._command(b"\xa1\xc0" if flip else b"\xa0\xc8")
        else:
            self._command(b"\xa0\xc0" if flip else b"\xa1\xc8")
        for page in range(0, 1024, 128):
            self._send(frame, page, page + 128)
        self._complained = False

    def _find(self) -> None:
        if "reset" in self.wiring:
            reset = Pin(self.wiring["reset"], Pin.OUT, value=0)
            self._pause(20)
            reset.value(1)
        self._pause(100)
        try:
            self.address = 0x3C
            self._command(b"\xae")
        except OSError:
            self.address = 0x3D
            self._command(b"\xae")

    def _pause(self, ms: int) -> None:
        for _ in range(ms // 5):
            sleep_ms(5)
            self._look()

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self.address, b"\x00" + commands)
        self._look()

    def _send_changes(self, frame: bytearray) -> None:
        new, old = memoryview(frame), memoryview(self._shown)
        pages = [at for at in range(0, 1024, 128) if new[at : at + 128] != old[at : at + 128]]
        for page in pages:
            if len(pages) >= _NEW_SCREEN:
                self._send(frame, page, page + 128)
                continue
            # A transfer costs eight bytes to start, so shorter gaps are sent along.
            first = -1
            for at in range(page, page + 136, 8):
                if at < page + 128 and new[at : at + 8] != old[at : at + 8]:
                    if first < 0:
                        first = at
                elif first >= 0:
                    end = at
                    while new[first] == old[first]:
                        first += 1
                    while new[end - 1] == old[end - 1]:
                        end -= 1
                    self._send(frame, first, end)
                    first = -1

    def _send(self, frame: bytearray, first: int, end: int) -> None:
        pixels = memoryview(frame)[first:end]
        if self.controller == "sh1107":
            self._send_turned(frame, first & ~7, end)
        else:
            offset = self.wiring.get("offset", 2 if self.controller == "sh1106" else 0)
            self._write(first >> 7, (first & 127) + offset, pixels)
        self._shown[first:end] = pixels

    def _send_turned(self, frame: bytearray, first: int, end: int) -> None:
        """An SH1107 lies on its side: its pages run down the picture's columns."""
        block = bytearray(8)
        turned = FrameBuffer(block, 8, 8, MONO_HMSB)
        for at in range(first, end, 8):
            turned.blit(FrameBuffer(memoryview(frame)[at : at + 8], 8, 8, MONO_VLSB), 0, 0)
            self._write((at & 127) >> 3, at >> 7 << 3, memoryview(block))

    def _write(self, page: int, column: int, pixels: memoryview) -> None:
        transfer = self._transfer
        transfer[1] = 0xB0 | page
        transfer[3] = column & 15
        transfer[5] = 0x10 | column >> 4
        transfer[_DATA : _DATA + len(pixels)] = pixels
        self._bus.writeto(self.address, transfer[: _DATA + len(pixels)])
        self._look()
