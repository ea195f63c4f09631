"""What the page's scripts know of boards and files, as a JavaScript module.

`python -m host_sim.web.facts` prints it, for the type checker.
"""

import json
from collections.abc import Mapping

from host_sim import languages
from host_sim.authoring import packing
from host_sim.backups import judging
from host_sim.boards import profiles, wiring
from host_sim.build import bundle
from host_sim.install import facts
from host_sim.paths import PAGE_TRANSLATIONS
from host_sim.records import results, spreadsheet
from host_sim.web import registers
from starkeeper.language import ENGLISH
from starkeeper.storage.files import SCRATCH


def module(site_images: Mapping[str, str], firmware_hash: str) -> str:
    """Bytes become strings with one letter for each."""
    names = sorted(profiles.names(), key=lambda name: name != profiles.DEFAULT)
    values = {name: value for name, value in vars(facts).items() if name.isupper()}
    values |= {
        "BOARDS": [_board(name) for name in names],
        "BOARD_FILE": bundle.BOARD_FILE,
        "DATA": judging.DATA,
        "DATA_DRAFT": judging.DATA + SCRATCH,
        "FIRMWARE_HASH": firmware_hash,
        "GAMES_FOLDER": packing.FOLDER,
        "GAMES_INDEX": packing.INDEX,
        "LITTER_PATH": judging.LITTER,
        "NOT_TEXT": spreadsheet.NOT_TEXT,
        "PRESETS": {
            code: languages.preset({}, code)[f"{judging.DATA}/settings"]
            for code in languages.codes()
            if code != ENGLISH
        },
        "RESULT_COLUMNS": results.COLUMNS,
        "REGISTERS": {chip: registers.of(chip) for chip in facts.CHIPS},
        "SITE_IMAGES": site_images,
        "TRANSLATIONS": json.loads(PAGE_TRANSLATIONS.read_bytes()),
    }
    return "".join(
        f"export const {name} = {json.dumps(value, default=_letters)};\n"
        for name, value in values.items()
        if not name.startswith("_")
    )


def _letters(data: bytes) -> str:
    return data.decode("latin-1")


def _board(name: str) -> dict[str, object]:
    profile = profiles.load(name)
    return {
        "name": name,
        "title": profile.title,
        "chip": profile.chip_name,
        "parts": wiring.parts(profile),
        "wires": [
            (wire.pin, wire.part + " (built in)" * wire.built_in, wire.end)
            for wire in wiring.wires(profile)
        ],
        "notes": [*filter(None, [profile.note]), *profile.warnings()],
        "boardFile": bundle.files(profile)[bundle.BOARD_FILE],
    }


if __name__ == "__main__":
    print(module({}, ""), end="")
