"""A board's raw REPL, through mpremote."""

import errno
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools.list_ports import comports
from tqdm import tqdm

from host_sim.errors import Failure

ANSWER_S = 3
_CHUNK = 2048
_SPARE_BLOCKS = 4  # for folders, and for littlefs to copy on write

_HELPERS = """
import binascii, hashlib, os, sys
def walk(path):
    try:
        entries = list(os.ilistdir(path))
    except OSError:
        return
    for entry in entries:
        child = path + '/' + entry[0]
        if entry[1] == 0x4000:
            yield from walk(child)
        else:
            yield child, os.stat(child)[6]
    yield path, -1
def digest(path):
    state = hashlib.sha256()
    with open(path, 'rb') as file:
        for _ in range(0, os.stat(path)[6], 512):
            state.update(file.read(512))
    return binascii.hexlify(state.digest()).decode()
"""


class Silent(Failure):
    """The port opens, and MicroPython does not answer."""


@dataclass(frozen=True)
class Identity:
    version: tuple[int, ...]
    mpy_format: int
    chip: str | None  # None unless it says that it is some ESP32


def find_port(port: str | None) -> str:
    if port:
        return port
    found = sorted(candidate.device for candidate in comports() if candidate.vid is not None)
    if not found:
        raise Failure("no board found; plug it in with a USB data cable, or name it with --port")
    if len(found) > 1:
        raise Failure(
            f"several ports could be the board ({', '.join(found)}); pick one with --port"
        )
    return found[0]


def _why_closed(port: str) -> Failure:
    """mpremote does not say why a port will not open, so ask pyserial."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except OSError as error:
        if error.errno == errno.EACCES:
            return Failure(
                f"no permission to open {port}; join its group (dialout) and log in again"
            )
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return Failure(f"{port} is busy; close the other program that has it open")
    return Failure(f"cannot open {port}; check the cable and the name given with --port")


def _interrupt(transport: Any, port: str) -> None:
    # Opening a port resets many boards, which then miss the first Ctrl-C.
    for _ in range(3):
        # mpremote prints what it got instead of a prompt.
        with suppress(TransportError), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(timeout_overall=ANSWER_S)
            return
    advice = "if it is asleep, press its OK or reset button and try again"
    raise Silent(f"MicroPython does not answer on {port}; {advice}")


@contextmanager
def connect(port: str) -> Iterator["Board"]:
    try:
        transport = SerialTransport(port, timeout=10)
    except TransportError as error:
        raise _why_closed(port) from error
    except ValueError as error:
        raise Failure(f"{port} is not a port: {error}") from error
    try:
        _interrupt(transport, port)
        transport.exec(_HELPERS)
        board = Board(transport)
        try:
            yield board
        except Failure:
            board.restart()  # a box that was refused goes back to its game
            raise
    except (TransportError, OSError) as error:
        if getattr(error, "errno", None) == errno.ENOSPC or "OSError: 28" in str(error):
            raise Failure(
                "the board's flash is full; remove some files and run this again"
            ) from error
        reason = (str(error).strip().splitlines() or ["no reason given"])[-1]
        raise Failure(f"lost the board ({reason}); check the cable and run this again") from error
    finally:
        with suppress(OSError):
            transport.close()


class Board:
    def __init__(self, transport: Any) -> None:
        self._transport = transport

    def identity(self) -> Identity:
        version, mpy, platform, machine = self._transport.eval(
            "(tuple(sys.implementation.version[:3]), getattr(sys.implementation, '_mpy', 0),"
            " sys.platform, getattr(sys.implementation, '_machine', ''))"
        )
        named = re.search(r"with esp32-?([schp]\d+)?", machine.lower())
        chip = "esp32" + (named[1] or "") if named and platform == "esp32" else None
        return Identity(version, mpy & 0xFF, chip)

    def _walk(self, folder: str) -> dict[str, int]:
        return dict(self._transport.eval(f"list(walk({folder!a}))"))

    def sizes(self, folder: str) -> dict[str, int]:
        """Every file under a folder."""
        return {path: size for path, size in self._walk(folder).items() if size >= 0}

    def read(self, path: str) -> bytes | None:
        if not self._transport.fs_exists(path):
            return None
        return bytes(self._transport.fs_readfile(path, _CHUNK))

    def holds(self, path: str, content: bytes) -> bool:
        return bool(self._transport.eval(f"digest({path!a})") == sha256(content).hexdigest())

    def check_room(self, new: Mapping[str, bytes], freed: list[int]) -> None:
        block, _, _, free = self._transport.eval("tuple(os.statvfs('.'))")[:4]
        needed = sum(-(-len(data) // block) for data in new.values() if len(data) > 128)
        short = needed + _SPARE_BLOCKS - free - sum(size // block + (size > 128) for size in freed)
        if new and short > 0:
            more = short * block // 1024
            raise Failure(
                f"the board's flash is full; remove {more} KB of files and run this again"
            )

    def copy(self, files: Mapping[str, bytes]) -> None:
        """Write files, and check each one by its hash."""
        for folder in sorted(
            {str(up) for path in files for up in PurePosixPath(path).parents[:-1]}
        ):
            if not self._transport.fs_exists(folder):
                self._transport.fs_mkdir(folder)
        total = sum(map(len, files.values()))
        with tqdm(total=total, unit="B", unit_scale=True, leave=False, disable=None) as progress:
            for path, content in files.items():
                self._transport.fs_writefile(path, content, _CHUNK)
                if not self.holds(path, content):
                    raise Failure(
                        f"{path} did not arrive whole; check the cable and run this again"
                    )
                progress.update(len(content))

    def rename(self, old: str, new: str) -> None:
        self._transport.exec(f"os.rename({old!a}, {new!a})")

    def remove(self, paths: list[str]) -> None:
        for path in paths:
            self._transport.fs_rmfile(path)

    def prune(self, folder: str) -> None:
        """Remove empty folders: each would hide the module of its name."""
        entries = self._walk(folder)
        for path in sorted(entries, reverse=True):
            if entries[path] < 0 and not any(other.startswith(path + "/") for other in entries):
                self._transport.fs_rmdir(path)
                del entries[path]

    def remove_folder(self, folder: str) -> None:
        self.remove(list(self.sizes(folder)))
        self.prune(folder)

    def restart(self) -> bool:
        """Soft reset from the ordinary REPL, which runs main.py. False if it was not confirmed."""
        self._transport.exit_raw_repl()
        self._transport.read_until(1, b">>> ", timeout_overall=1)
        self._transport.serial.write(b"\x04")
        said = self._transport.read_until(1, b"soft reboot", timeout_overall=ANSWER_S)
        return bool(said.endswith(b"soft reboot"))
