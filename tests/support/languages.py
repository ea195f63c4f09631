"""Plays the tours in another language. They find their way in English, so their presses are reused.

`make proof CODE=de` prints what does not fit, and draws every screen in build/proof/de/.
"""

import pickle
import re
import string
import sys
from hashlib import sha256
from typing import NamedTuple

from babel import Locale

from host_sim.build import bundle, catalogues
from host_sim.build.messages import template
from host_sim.frontends import script
from host_sim.records import saves
from host_sim.virtual import flash_image
from starkeeper.storage import catalogue
from starkeeper.storage.settings import DEFAULT_NAMES, LANGUAGE
from tests.support.draw_manual import contact_sheet
from tests.support.paths import BUILD, ROOT
from tests.support.stored import stored
from tests.support.user import SIX, THREE, powered
from tests.tours import every_tour

LANGUAGES = [path.stem for path in catalogues.sources()]
NO_LETTERS = "xx"  # a language whose every letter is a stroke, so that any other text stands out
_DICE = re.compile(r"SHORTENED \d*d\d\S*$")  # dice are named by their notation
DECIMAL_POINT = re.compile(r"^DRAWN .*(?<![\d.])\d+\.\d(?![\d.])")  # not that of a version


class Recording(NamedTuple):
    steps: list[str]
    typed: list[str]
    games: dict


class Replay(NamedTuple):
    faults: list[str]
    drawn: list[str]
    shots: dict


def _games(device):
    return {
        slot: game for slot, game in stored(device.runtime.files()).items() if type(game) is tuple
    }


def recorded(tour, board):
    """Kept in build/ for as long as the code and the tours stay the same."""
    sources = [path.read_bytes() for path in sorted(ROOT.glob("tests/[st][uo]*/*.py"))]
    digest = sha256(b"".join([*bundle.compiled().values(), *sources])).hexdigest()[:16]
    path = BUILD / "recordings" / f"{digest}-{tour}-{board}"
    if path.exists():
        return Recording(*pickle.loads(path.read_bytes()))
    with powered(board, monitor="steady_monitor") as user:
        every_tour()[tour](user)
        recording = Recording(user.steps, user.typed, _games(user.device))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{id(recording)}")
    draft.write_bytes(pickle.dumps(tuple(recording)))  # the class may be in __main__
    draft.replace(path)
    return recording


def _without_letters(words):
    parts = string.Formatter().parse(words)
    return "".join(
        re.sub("[A-Za-z]", "'", literal) + (f"{{{name}:{spec}}}" if name else "")
        for literal, name, spec, _ in parts
    )


def speaking(code):
    """A `prepare` for a MicroPython device with a blank flash."""

    def prepare(device):
        folder = device.runtime.folder / "language"
        folder.mkdir()
        saves.store_in(folder).settings.set_text(LANGUAGE, code)
        files = {f"data/{path.name}": path.read_bytes() for path in folder.glob("data/*")}
        if code == NO_LETTERS:
            texts = {
                catalogues.key(message): "\0".join(
                    map(_without_letters, catalogues.forms(message.id))
                )
                for message in template()
                if message.id and catalogues.is_for_the_box(message)
            }
            texts |= {catalogue.PLURALS: "1", catalogue.NAME: "'"}
            files[f"{bundle.FOLDER}/locale/{code}.bin"] = catalogues.packed(texts)
        image = device.runtime.image
        image.write_bytes(flash_image.add(image.read_bytes(), files))

    return prepare


def replayed(tour, board, code):
    recording, shots = recorded(tour, board), {}
    monitors = "steady_monitor text_monitor wording_monitor"
    with powered(board, monitor=monitors, prepare=speaking(code)) as user:
        device = user.device
        # `script.run` would stop at the first fault, and its second boot would roll other dice.
        for step in script.parse("\n".join(recording.steps), device.profile):
            script.perform(step, device, shots.__setitem__)
        lines = list(dict.fromkeys(device.console))
        faults = list(dict.fromkeys(device.faults()))
        if _games(device) != recording.games:
            faults.append("the same presses have played other games than in English")
    names = (*recording.typed, *_default_names(code))
    shortened = [line for line in lines if line.startswith("SHORTENED")]
    faults += [line for line in shortened if not line.endswith(names) and not _DICE.match(line)]
    if code in LANGUAGES and (mark := Locale(code).number_symbols["latn"]["decimal"]) != ".":
        faults += [f"{line} lacks a decimal {mark}" for line in lines if DECIMAL_POINT.search(line)]
    return Replay(faults, [line[6:] for line in lines if line.startswith("DRAWN")], shots)


def _default_names(code):
    if code not in LANGUAGES:
        return DEFAULT_NAMES
    messages = catalogues.read(catalogues.sources(code)[0])
    return [messages[name].string or name for name in DEFAULT_NAMES]


def proof(code, *tours):
    """On three buttons, only the screens that six do not show are drawn."""
    folder, shots, faults = BUILD / "proof" / code, {}, {}
    for tour in tours or every_tour():
        for board in (SIX, THREE):
            replay = replayed(tour, board, code)
            shots = replay.shots | shots
            faults = dict.fromkeys(replay.faults, tour) | faults
    print(*(f"{tour}: {fault}" for fault, tour in faults.items()), sep="\n")
    folder.mkdir(parents=True, exist_ok=True)
    shots = sorted(shots.items())
    for number, start in enumerate(range(0, len(shots), 42), 1):
        contact_sheet(dict(shots[start : start + 42])).save(folder / f"{number}.png")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(proof(*sys.argv[1:]))
