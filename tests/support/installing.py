"""What the installer's tests share."""

import pytest

from host_sim.backups import folders
from host_sim.boards import profiles
from host_sim.build import bundle
from host_sim.virtual import flash_image
from tests.support.paths import SAVES
from tests.support.user import SIX

RACE = folders.read(SAVES / "race-1")
TAXI = folders.read(SAVES / "taxi-1")
_real_modules = bundle._modules


def modules_with(archive_kb=2):
    """In place of the firmware's, for tests that are not about what is copied. None: the real."""
    if archive_kb is None:
        return _real_modules()
    archive = bytes(range(256)) * 4 * archive_kb
    return {f"{bundle.FOLDER}/__init__.mpy": b"M\x06", bundle.ARCHIVE: archive}


def installed(name=SIX):
    return bundle.files(profiles.load(str(name)))


def flash(target, *more, name=SIX):
    return "flash", "--board", name, "--port", target.port, *more


def tree(folder):
    """Every file under a folder, but for the simulator's lock."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def planted(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def with_flash(image):
    """A `prepare` that gives a device this flash, and the stand-ins that it loads from there."""

    def prepare(device):
        stand_ins = flash_image.contents(device.runtime.image.read_bytes(), "sim/")
        device.runtime.image.write_bytes(flash_image.add(image, stand_ins))

    return prepare


def fill_flash(device):
    """A `prepare` that leaves no block free."""
    image = device.runtime.image.read_bytes()
    for size in (32, 8, 2, 1):
        with pytest.raises(Exception, match="NOSPC"):
            for number in range(999):
                image = flash_image.add(image, {f"x{size}-{number}": bytes(size * 4000)})
    device.runtime.image.write_bytes(image)
