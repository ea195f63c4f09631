"""`starkeeper flash`."""

from argparse import Namespace
from contextlib import suppress

from host_sim import consent, languages
from host_sim.authoring import folder, packing
from host_sim.backups import on_board
from host_sim.boards import profiles
from host_sim.boards.profiles import Profile
from host_sim.errors import Failure, complain, plain
from host_sim.install import erasing, facts, games, image, link, ports, rom, update
from starkeeper import VERSION


def run(arguments: Namespace) -> int:
    profile = profiles.load(arguments.board)
    for warning in profile.warnings():
        complain("warning: " + warning)
    for game in folder.find_all(arguments.with_games):
        packing.check_compiles(game)
    port = ports.find(arguments.port)
    if not arguments.erase:
        with suppress(link.Silent):
            return _install(port, profile, arguments, facts.FIRST_WAIT)
    try:
        spared = _write_micropython(port, profile, arguments)
    except rom.Unreachable:
        if not arguments.erase:
            with suppress(link.Silent):  # a slow board that esptool cannot reset has had its time
                return _install(port, profile, arguments, facts.FIRST_WAIT)
        raise
    try:
        return _install(port, profile, arguments, facts.START_WAIT)
    except link.Silent as silence:
        if not spared:
            advice = "press the board's RESET button, and run this again without --erase"
            raise Failure(f"MicroPython is written, but has not started; {advice}") from silence
        refusal = facts.REFUSALS["flash_in_use"].format(contents=" and ".join(spared))
        advice = "press RESET and try again, or add --erase to save a copy and then erase it"
        raise Failure(f"{refusal}; {advice}") from silence


def _install(port: ports.Port, profile: Profile, arguments: Namespace, seconds: float) -> int:
    added = folder.find_all(arguments.with_games)
    with link.connect(port, seconds) as board:
        update.check_chip(board.identity.chip, profile)
        update.check_version(board.identity)
        written = update.update(board, profile, arguments.yes)
        if arguments.language:
            _preset(board, arguments.language)
        games.add(board, added)
        found = games.survey(board) if added else []
        board.set_clock()
        restarted = board.restart()
    done = f"{written} files written and verified" if written else "it was up to date"
    print(plain(f"Starkeeper {VERSION} for {profile.name} is on {port.name}: {done}."))
    if arguments.language:
        print(f"Its language is {arguments.language}.")
    games.check_loaded(added, found)
    if added:
        print(f"It has {', '.join(game.name for game in added)} too.")
    print("The board has restarted." if restarted else "Press its reset button to start.")
    return 0


def _preset(board: link.Board, language: str) -> None:
    present = on_board.fetch(board)
    on_board.edit(board, present, languages.preset(present, language))


def _write_micropython(port: ports.Port, profile: Profile, arguments: Namespace) -> list[str]:
    """Returns what it found in the flash, if it wrote nothing for that reason.

    A board that sleeps or starts slowly is as silent as a bare one. This also resets it.
    """
    chip = facts.CHIPS[profile.chip_name]
    with rom.connect(port, chip, arguments.baud) as loader:
        update.check_chip(loader.chip, profile)
        loader.attach_flash()
        contents = erasing.contents(loader)
        if contents and not arguments.erase:
            return contents
        is_blank = not contents and loader.is_blank()
        if not arguments.erase:
            situation = facts.REFUSALS["blank_flash" if is_blank else "other_program"]
            action = (
                "write MicroPython" if is_blank else "save a copy, erase it, and write MicroPython"
            )
            consent.require(situation, action, arguments.yes)
        micropython = image.obtain(arguments.image, chip)
        loader.check_fit(micropython)
        if not is_blank:
            erasing.keep_copy(loader)
        loader.erase_and_write(micropython)
    return []
