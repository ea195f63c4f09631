"""`starkeeper results`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from host_sim.backups import copies, folders, on_board
from host_sim.backups import results as result_files
from host_sim.backups.editing import edited
from host_sim.backups.judging import Files, judged
from host_sim.backups.results import merging
from host_sim.errors import Failure, complain, plain
from host_sim.install import link, ports
from host_sim.records import results, saves
from host_sim.textfile import read_text
from host_sim.virtual import data_folder
from starkeeper.storage.results import INDEX, KEPT, Outcome


def run(arguments: Namespace) -> int:
    if arguments.add:
        _add(arguments)
        return 0
    if arguments.dates:
        raise Failure("--dates is for the file of --add")
    files = _in_folder(arguments.data) if arguments.data else _on_board(arguments.port)
    with saves.opened(judged(files).ours) as store:
        outcomes = results.listed(store)
        if any(name.startswith(INDEX) for name in store.files.damaged):
            complain("warning: a file of the results is damaged or missing, so some may be lost")
    if arguments.csv:
        sys.stdout.buffer.write(results.as_csv(outcomes))  # whatever the terminal's encoding
    else:
        print(results.as_json(outcomes) if arguments.json else results.as_text(outcomes))
    return 0


def _in_folder(source: Path) -> Files:
    """A simulator that has saved nothing yet has a folder with nothing but its lock."""
    is_blank = source.is_dir() and not (folders.read_own(source) or any(source.glob("[!.]*")))
    return {} if is_blank else folders.read_backup(source)


def _on_board(port: str | None) -> Files:
    with link.connect(ports.find(port)) as board:
        files = on_board.fetch(board)
        board.set_clock()
        board.restart()
    return files


def _add(arguments: Namespace) -> None:
    try:
        text = read_text(arguments.add, result_files.MOST_BYTES)
        outcomes = result_files.read(text, arguments.dates)
    except Failure as failure:
        raise Failure(failure.at(arguments.add)) from failure
    if arguments.data:
        with data_folder.opened(arguments.data) as folder:
            present = folders.read(folder)
            report, files = _added(present, outcomes)
            if report.folded and present:
                print(plain(f"The folder as it was is kept in {copies.keep(present, 'results')}."))
            folders.change(folder, present, files)
    else:
        with link.connect(ports.find(arguments.port)) as board:
            on_board.check_release(board)
            present = on_board.fetch(board)
            report, files = _added(present, outcomes)
            if report.folded and present:
                on_board.keep_copy(present, "results")
            on_board.edit(board, present, files)
            board.set_clock()
            board.restart()
    _tell(report)


def _added(present: Files, outcomes: Sequence[Outcome]) -> tuple[merging.Report, Files]:
    report, files = edited(present, lambda store: merging.add(outcomes, store))
    return report, files if report.added else present


def _tell(report: merging.Report) -> None:
    def counted(count: int) -> str:
        return f"{count:,} result{'s' * (count != 1)}"

    print(f"Added {counted(report.added)}." if report.added else "There was nothing to add.")
    if report.known:
        print(f"The box had {counted(report.known)} of the file already.")
    if report.folded:
        print(f"It lists up to {KEPT:,}, so the {report.folded:,} oldest went into its totals.")
    if report.too_old:
        reason = "the box's totals reach that far, and it cannot tell which are in them"
        complain(f"warning: left out {counted(report.too_old)} of long ago, since {reason}")
