"""`make bench`. Name figures, subjects or both to measure only those, and write no file."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from starkeeper.runtime.apps import APPS
from tests.bench import counting, counts, heap, instructions, languages
from tests.bench.budgets import BUDGETS, over_budget
from tests.support import full_box
from tests.support.hardware import BOXES
from tests.support.languages import LANGUAGES
from tests.support.paths import BUILD
from tests.support.user import SIX, THREE
from tests.tours import every_press_count, every_tour

REPORT = BUILD / "bench.json"
_SLICE = "slice_instructions"  # every count of instructions in English gives it too
_LANGUAGE = "language_press_percent"
_OF_THE_BUS = {"bus_bytes_idle", "bus_bytes_cursor", "bus_block_ms", "erases_per_move"}


class Job(NamedTuple):
    subject: str  # an app, a tour or a kind of box
    detail: str
    figures: set[str]
    measure: Callable[[], dict]


def _taps(inputs):
    with TemporaryDirectory() as folder:
        return {"taps_missed": counts.taps_missed(board=BOXES[inputs](Path(folder)))}


def _jobs():
    """The slowest first."""
    for name in heap.cases():
        yield Job(name, "", {"heap_kb"}, partial(heap.of_cases, name))
    for game in instructions.HARDEST:
        yield Job(game, "bots", {"bot_instructions", _SLICE}, partial(instructions.of_bots, game))
    for inputs in counts.TAPPED:
        yield Job(inputs, "", {"taps_missed"}, partial(_taps, inputs))
    for measure, figures in (
        (instructions.of_tour, {"press_instructions", _SLICE}),
        (counts.of_tour, _OF_THE_BUS),
    ):
        for name, tour in every_tour().items():
            for board, buttons in ((SIX, "six"), (THREE, "three")):
                yield Job(name, f"on {buttons} buttons", figures, partial(measure, tour, board))
    for tour, code in product(languages.TOURS, LANGUAGES):
        for key, measure in (
            (_LANGUAGE, languages.of_press),
            ("language_heap_kb", languages.of_heap),
        ):
            yield Job(tour, f"in {code}", {key}, partial(measure, tour, code))
    for game in instructions.LONG_GAMES:
        yield Job(game, "undo", {"undo_instructions", _SLICE}, partial(instructions.of_undo, game))
    for app in APPS:
        opening = partial(instructions.of_opening, app)
        yield Job(app.name, "opening", {"open_instructions", _SLICE}, opening)
    for slot in full_box.longest_slots():
        app, _, which = slot.partition("-")
        resuming = partial(instructions.of_full_resume, slot)
        yield Job(app, f"resuming {which}", {"full_resume_instructions", _SLICE}, resuming)
    yield Job("full_box", "", {"flash_kb"}, counts.of_flash)
    for key, count in every_press_count().items():
        yield Job("six", "buttons", {key}, partial(counts.of_presses, count))


def _measure(jobs, processes):
    """Each figure's value for each job, and whether any job failed."""
    measured, failed = defaultdict(dict), False
    if any(job.figures & {_SLICE, _LANGUAGE} for job in jobs):
        counting.build()
    with ProcessPoolExecutor(processes) as pool:
        running = {pool.submit(job.measure): f"{job.subject} {job.detail}" for job in jobs}
        for done in tqdm(as_completed(running), total=len(running), leave=False, disable=None):
            if fault := done.exception():
                failed = True
                tqdm.write(f"FAILED: {running[done]}: {fault.__cause__ or fault}")
                continue
            for key, value in done.result().items():
                measured[key][running[done]] = value
    return measured, failed


def main():
    jobs = list(_jobs())
    known = [*BUDGETS, *sorted({job.subject for job in jobs})]
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(known))
    parser.add_argument("-j", dest="processes", type=int, help="how many at once")
    names, processes = (options := parser.parse_args()).names, options.processes
    if unknown := set(names) - set(known):
        parser.error(f"no figure or subject is named {min(unknown)}; --help lists them")
    subjects = set(names) - set(BUDGETS)
    keys = [key for key in BUDGETS if key in names] or list(BUDGETS)
    jobs = [job for job in jobs if job.figures.intersection(keys)]
    jobs = [job for job in jobs if job.subject in subjects or not subjects]
    measured, failed = _measure(jobs, processes or (1 if subjects else None))

    worst = {key: max(values.values()) for key, values in measured.items()}
    over = over_budget(worst)
    shown = [key for key in keys if key in worst]
    for key in shown:
        rows = [f"  {value:>12,}  {subject}" for subject, value in sorted(measured[key].items())]
        print(key, *rows, sep="\n")
    print(f"\n{'figure':26}{'worst':>14}{'budget':>13}")
    for key in shown if subjects else keys:
        value = f"{worst[key]:,}" if key in worst else "not measured"
        print(f"{key:26}{value:>14}{BUDGETS[key]:>13,}{'  OVER' if key in over else ''}")
    if not names and not failed:
        REPORT.parent.mkdir(exist_ok=True)
        REPORT.write_text(json.dumps({key: worst[key] for key in shown}, indent=2) + "\n")
    is_missing = not shown if subjects else shown != keys
    return failed or is_missing or any(key in over for key in shown)


if __name__ == "__main__":
    sys.exit(main())
