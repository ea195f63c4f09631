"""Boards on loopback for the real mpremote and esptool, and waits that suit them."""

import select
import socket
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest
from serial.urlhandler import protocol_socket

from host_sim.backups import copies
from host_sim.build import bundle
from host_sim.install import facts, ports
from tests.support import boot_rom
from tests.support.installing import modules_with
from tests.support.serial_board import SerialBoard


class QuickSocket(protocol_socket.Serial):
    """pyserial's socket holds back small writes, and takes several system calls for each byte."""

    latest = None

    def open(self):
        self._unread = bytearray()
        super().open()
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        QuickSocket.latest = self

    @property
    def in_waiting(self):
        if not self._unread and super().in_waiting:
            with suppress(OSError):  # `read` then finds that the line has dropped
                self._unread += self._socket.recv(65536)
            return len(self._unread) or 1
        return len(self._unread)

    def read(self, size=1):
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data if len(data) == size else data + super().read(size - len(data))

    def reset_input_buffer(self):
        self._unread.clear()
        super().reset_input_buffer()


def until_an_answer(seconds):
    """In place of the sleep between two of mpremote's looks at the port."""
    port = QuickSocket.latest
    select.select([port] if port and port.is_open else [], [], [], seconds)


@pytest.fixture(autouse=True)
def quick_and_sealed_off(monkeypatch, tmp_path):
    """No test sees this computer's own ports, or the real download site."""
    monkeypatch.setattr(ports, "comports", list)
    monkeypatch.setattr(facts, "IMAGE_URL", str(tmp_path / "{image}.bin"))
    monkeypatch.setattr(copies, "user_data_path", lambda _: tmp_path / "home")
    monkeypatch.setattr(facts, "PORT_WAIT", 0.2)
    monkeypatch.setattr(facts, "ANSWER_WAIT", 0.5)

    monkeypatch.setattr(protocol_socket, "Serial", QuickSocket)
    monkeypatch.setattr(protocol_socket, "time", SimpleNamespace(sleep=lambda _: None))
    clock = SimpleNamespace(**vars(time) | {"sleep": until_an_answer})
    monkeypatch.setattr("mpremote.transport_serial.time", clock)
    for chip in ("esp32c3", "esp32s3"):
        monkeypatch.setattr(f"esptool.targets.{chip}.sleep", lambda _: None)


@pytest.fixture
def impatient(monkeypatch):
    """For a board that is silent at first."""
    monkeypatch.setattr(facts, "FIRST_WAIT", 0.01)


@pytest.fixture
def kept(tmp_path):
    """kept() is the folders of copies that were made."""
    return lambda: sorted(tmp_path.glob("home/kept/*"))


@pytest.fixture
def small_firmware(monkeypatch):
    monkeypatch.setattr(bundle, "_modules", modules_with)


@pytest.fixture
def board(micropython, tmp_path):
    """board(...) plugs in a SerialBoard that runs MicroPython."""
    boards = []

    def plug_in(files=None, **options):
        folder = tmp_path / f"board-{len(boards)}"
        folder.mkdir()
        boards.append(SerialBoard(micropython, folder, files, **options))
        return boards[-1]

    yield plug_in
    for each in boards:
        each.close()


@pytest.fixture
def chip(board, tmp_path, small_firmware):
    """chip(...) is a board that esptool can reach. With no files and no image, it is blank."""

    def plug_in(name="esp32", files=None, image=None, native_usb=False, **pretend):
        micropython = boot_rom.firmware(name)
        (tmp_path / f"{facts.CHIPS[name]['image']}.bin").write_bytes(micropython)
        rom = boot_rom.BootRom(name, image or (b"" if files is None else micropython), native_usb)
        blocks = (boot_rom.FLASH_SIZE - boot_rom.FILES_AT) // 4096
        return board(files, blocks=blocks, rom=rom, **{"machine": f"with {name}", **pretend})

    return plug_in
