"""`starkeeper load`."""

from argparse import Namespace
from pathlib import Path

from host_sim.backups import additions, copies, folders, on_board
from host_sim.backups.additions import Additions, Report
from host_sim.backups.editing import edited
from host_sim.backups.judging import Files
from host_sim.errors import Failure, complain, plain
from host_sim.install import link, ports
from host_sim.textfile import read_text
from host_sim.virtual import data_folder


def run(arguments: Namespace) -> int:
    try:
        wanted = additions.read(read_text(arguments.file))
        _loaded({}, wanted, replace=False)  # what no box has room for is the file's fault
    except Failure as failure:
        raise Failure(failure.at(arguments.file)) from failure
    if arguments.data:
        report = _into_folder(arguments.data, wanted, arguments.replace)
    else:
        report = _onto_board(ports.find(arguments.port), wanted, arguments.replace)
    for verb, things in (("Added", report.added), ("Replaced", report.replaced)):
        if things:
            print(plain(f"{verb} {', '.join(things)}."))
    if report.language:
        print(f"The box's language is now {report.language}.")
    for thing in report.kept:
        complain(
            f"warning: the box keeps its own {thing}, which differs; --replace takes the file's"
        )
    if not (report.added or report.replaced or report.language):
        print("There was nothing to add.")
    return 0


def _into_folder(source: Path, wanted: Additions, replace: bool) -> Report:
    with data_folder.opened(source) as folder:
        present = folders.read(folder)
        report, files = _loaded(present, wanted, replace)
        if report.replaced:
            print(plain(f"The folder as it was is kept in {copies.keep(present, 'load')}."))
        folders.change(folder, present, files)
    return report


def _onto_board(port: ports.Port, wanted: Additions, replace: bool) -> Report:
    with link.connect(port) as board:
        on_board.check_release(board)
        present = on_board.fetch(board)
        report, files = _loaded(present, wanted, replace)
        if report.replaced:
            on_board.keep_copy(present, "load")
        on_board.edit(board, present, files)
        board.set_clock()
        board.restart()
    return report


def _loaded(present: Files, wanted: Additions, replace: bool) -> tuple[Report, dict[str, bytes]]:
    return edited(present, lambda store: additions.add(wanted, store, replace))
