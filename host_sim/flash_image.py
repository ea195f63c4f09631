"""littlefs images with the geometry that MicroPython uses on an ESP32."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

BLOCK = 4096
BLOCKS = 256


def _mounted(image: bytes) -> tuple[LittleFS, bytearray]:
    """An image with no file system is formatted."""
    buffer = bytearray(image)
    system = LittleFS(
        UserContext(buffer=buffer),
        block_size=BLOCK,
        block_count=len(image) // BLOCK,
        read_size=32,
        prog_size=32,
        cache_size=128,
        lookahead_size=32,
        block_cycles=100,
    )
    return system, buffer


def build(files: Mapping[str, bytes], blocks: int = BLOCKS) -> bytes:
    return add(b"\xff" * BLOCK * blocks, files)


def add(image: bytes, files: Mapping[str, bytes]) -> bytes:
    system, buffer = _mounted(image)
    for path, content in files.items():
        if "/" in path:
            system.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with system.open(path, "wb") as file:
            file.write(content)
    system.unmount()
    return bytes(buffer)


def contents(image: bytes, under: str = "") -> dict[str, bytes]:
    system, _ = _mounted(image)
    files = {}
    for folder, _, names in system.walk("/"):
        for path in (str(PurePosixPath(folder, name)).lstrip("/") for name in names):
            if path.startswith(under):
                with system.open(path, "rb") as file:
                    files[path] = file.read()
    return files
