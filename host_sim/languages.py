"""The box's languages, as people name them to the commands, and presetting one."""

import re
from pathlib import Path

from host_sim.backups import folders
from host_sim.backups.editing import edited
from host_sim.backups.judging import Files
from host_sim.errors import Failure, quoted
from starkeeper.language import ENGLISH
from starkeeper.storage.languages import languages
from starkeeper.storage.settings import LANGUAGE


def codes() -> list[str]:
    return sorted([ENGLISH, *languages()])


def code_of(written: str) -> str:
    """`DE`, `de-AT` and `de_AT.UTF-8` are all `de`."""
    code = re.split("[-_.@]", written.strip().lower())[0]
    if code not in codes():
        raise Failure(f"there is no language {quoted(written)}; choose from {', '.join(codes())}")
    return code


def preset(present: Files, code: str) -> dict[str, bytes]:
    """A box's files, once that language is chosen in its Settings."""
    return edited(present, lambda store: store.settings.set_text(LANGUAGE, code))[1]


def preset_in(folder: Path, code: str | None) -> None:
    if code:
        present = folders.read(folder)
        folders.change(folder, present, preset(present, code))
