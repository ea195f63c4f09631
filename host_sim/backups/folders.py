"""Folders on this computer that hold a device's files under data/: backups, and `--data`."""

import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from host_sim.backups.judging import DATA, in_order_of_writing, is_portable, judged, without_litter
from host_sim.errors import Failure

MOST_BYTES = 16 << 20  # the largest flash
MOST_FILES = 10_000


def _check_size(source: Path, count: int, size: int) -> None:
    if count > MOST_FILES or size > MOST_BYTES:
        raise Failure(f"{source} holds more than a board can, so it is not Starkeeper's")


def read(folder: Path) -> dict[str, bytes]:
    """The files under a folder's data/. If that is a user's own, it may hold anything."""
    data = folder / DATA
    if folder.is_file() or data.is_file():
        raise Failure(f"{data if data.is_file() else folder} is a file, where a folder should be")
    files: dict[str, bytes] = {}
    size = 0
    for path in data.rglob("*"):
        if path.is_symlink():
            raise Failure(f"{path} is a link, so it is not Starkeeper's; choose another folder")
        if path.is_file():
            size += path.stat().st_size
            _check_size(data, len(files), size)
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return without_litter(dict(sorted(files.items())))


def read_zip(source: Path) -> dict[str, bytes]:
    """The files under data/ in a zip, which may have one folder around that."""
    _check_size(source, 0, source.stat().st_size)
    try:
        with zipfile.ZipFile(source) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check_size(source, len(entries), sum(entry.file_size for entry in entries))
            files = without_litter({e.filename: archive.read(e) for e in entries})
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Failure(f"cannot unpack {source}: {error}") from error
    tops = {path.partition("/")[0] for path in files}
    if DATA not in tops and len(tops) == 1:
        files = {path.partition("/")[2]: content for path, content in files.items()}
    files = {path: content for path, content in files.items() if path.startswith(f"{DATA}/")}
    if not all(map(is_portable, files)) or any(
        str(folder) in files for path in files for folder in PurePosixPath(path).parents
    ):
        raise Failure(f"{source} has file names that no backup has")
    return files


def read_backup(source: Path) -> dict[str, bytes]:
    """The device's files in a backup folder, or in a zip of one."""
    files = read_zip(source) if source.is_file() else read(source)
    if not files:
        _refuse_data_itself(source)
        raise Failure(f"{source} holds no backup: there are no files under its {DATA}/")
    if not judged(files).ours:
        raise Failure(f"{source} holds no backup: {min(files)} is not Starkeeper's")
    return files


def _refuse_data_itself(folder: Path) -> None:
    may_be = folder.name == DATA and folder.is_dir() and not (folder / DATA).exists()
    if may_be and judged(read(folder.parent)).ours:
        raise Failure(f"{folder} is the inside of a backup; name {folder.parent} instead")


def read_own(folder: Path) -> dict[str, bytes]:
    """Read a folder that is about to change. One with only others' files is a mistake."""
    _refuse_data_itself(folder)
    files = read(folder)
    if files and not judged(files).ours:
        raise not_ours(folder / min(files))
    return files


def not_ours(path: Path) -> Failure:
    return Failure(f"{path} is not Starkeeper's; choose another folder, or move that out")


@contextmanager
def staged(parent: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    """A temporary folder in `parent` with these files safely on the disk, ready to be renamed."""
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix="unfinished-") as scratch:
        stage = Path(scratch, "files")
        stage.mkdir()
        for name, content in files.items():
            if not is_portable(name):
                raise Failure(f"cannot store a file named {name} on this computer")
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            with (stage / name).open("xb") as file:  # on some disks, two names can be one
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        yield stage


def create(folder: Path, files: Mapping[str, bytes]) -> None:
    """A new folder appears whole, or not at all."""
    with staged(folder.parent, files) as stage:
        stage.rename(folder)


def change(folder: Path, before: Mapping[str, bytes], after: Mapping[str, bytes]) -> None:
    """Touch only the files that differ, and none until all the new ones are on the disk."""
    changed = {path: after[path] for path in in_order_of_writing(before, after)}
    with staged((folder / DATA).resolve().parent, changed) as stage:

        def move_in(path: str) -> None:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (stage / path).replace(folder / path)

        for path in changed:
            with suppress(OSError):  # a file that is about to go may be in its way
                move_in(path)
        for path in before.keys() - after.keys():
            (folder / path).unlink(missing_ok=True)
            with suppress(OSError):  # unless it was the last there
                (folder / path).parent.rmdir()
        for path in changed:
            if (stage / path).exists():
                move_in(path)
