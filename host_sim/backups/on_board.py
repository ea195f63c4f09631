"""Reading and changing a board's data/, so that no cut passes off a mixture as whole."""

from dataclasses import dataclass, field
from functools import partial

from host_sim.backups import copies
from host_sim.backups.judging import (
    DATA,
    Files,
    in_order_of_writing,
    is_portable,
    is_within,
    judged,
)
from host_sim.errors import Failure, plain
from host_sim.install import facts
from host_sim.install.link import Board
from starkeeper.storage.files import DRAFT, LOG, RESTORING, SCRATCH
from starkeeper.storage.formats import END, as_line

MARK = f"{DATA}/{RESTORING}"

_SCRATCH = DATA + SCRATCH  # files are copied here first. The firmware removes it at boot.
_EARLIER_RELEASE = ("lib/starkeeper/storage/results.mpy", "lib/starkeeper/storage/results.py")
_BLOCK = 4096
_ENTRY_BYTES = 48  # a file's name and tags in its folder's blocks
_METADATA_COPIES = 4  # those blocks come in pairs, and are split when half full


@dataclass
class _Swap:
    """Files and folders that belong together, each of which is replaced by one rename."""

    paths: set[str] = field(default_factory=set)
    old: dict[str, bytes] = field(default_factory=dict)
    new: dict[str, bytes] = field(default_factory=dict)

    def growth(self) -> int:
        return _blocks(self.new) - _blocks(self.old)


def fetch(board: Board) -> dict[str, bytes]:
    # Until its next change, littlefs hides the neighbour of a rename that lost power.
    board.run(f"try: os.remove('{DATA}.none')\nexcept OSError: pass")
    return board.fetch(board.sizes(DATA))


def check_release(board: Board) -> None:
    """Releases 1 and 2 pass over the pads and results that this one writes, and then drop them."""
    if any(map(board.sizes, _EARLIER_RELEASE)):
        raise Failure("the board's release cannot keep these; run `starkeeper flash` first")


def keep_copy(present: Files, reason: str) -> None:
    kept = copies.keep({path: present[path] for path in present if is_portable(path)}, reason)
    print(plain(f'The board\'s saves are kept. To go back: starkeeper restore "{kept}"'))


def edit(board: Board, before: Files, after: Files) -> None:
    """Write the documents that differ as the box does: each to a draft, which is then renamed."""
    changed = in_order_of_writing(before, after)
    drafts = {path + DRAFT: after[path] for path in changed}
    board.check_room(drafts, [])
    board.copy(drafts)
    board.rename_all([(path + DRAFT, path) for path in changed])
    board.remove(path for path in before if path not in after and path not in drafts)


def check_room(board: Board, before: Files, after: Files) -> None:
    board.remove_folder(_SCRATCH)
    growth = _blocks(after) - _blocks(before)
    if growth > 0 and (short := growth - _free(board)) > 0:
        refusal = facts.REFUSALS["flash_full"].format(kb=short * _BLOCK // 1024)
        raise Failure(f"{refusal} and run this again")


def restore(board: Board, before: Files, after: Files) -> None:
    """Replace what differs. Call `check_room` first, and keep a copy of what would be missed.

    If there is room, nothing is replaced until all has arrived. If not, the saves go one by one.
    For as long as some are old and some new, the box has a mark, and opens none.
    """
    swaps = _swaps({path: before[path] for path in before if path != MARK}, after)
    if not swaps and MARK not in before:
        return
    mark = {MARK: as_line(END)}
    marking, unmarking = _Swap({MARK}, mark, mark), _Swap({MARK}, mark)
    if sum(_blocks(swap.new) for swap in swaps) <= _room(board):
        _replace(board, [marking, *swaps, unmarking])
        return
    _replace(board, [marking])
    for swap in swaps:
        if _blocks(swap.new) > _room(board):
            _replace(board, [_Swap(swap.paths, swap.old)])
        _replace(board, [swap])
    _replace(board, [unmarking])


def _swaps(before: Files, after: Files) -> list[_Swap]:
    """Those that make room come first."""
    shared = {_top(path) for path in judged(before).foreign}
    swaps: dict[str, _Swap] = {}
    for path in sorted({*before, *after}):
        top = _top(path)
        if top in shared and before.get(path) == after.get(path):
            continue
        swap = swaps.setdefault(top.removesuffix(LOG), _Swap())
        swap.paths.add(path if top in shared else top)
        for files, side in ((before, swap.old), (after, swap.new)):
            if path in files:
                side[path] = files[path]
    return sorted((swap for swap in swaps.values() if swap.old != swap.new), key=_Swap.growth)


def _top(path: str) -> str:
    return "/".join(path.split("/")[:2])


def _replace(board: Board, swaps: list[_Swap]) -> None:
    staged: dict[str, bytes] = {}
    renames = []
    for swap in swaps:
        for path in sorted(swap.paths):
            spare = f"{_SCRATCH}/{path.replace('/', '+')}"
            for inside in filter(partial(is_within, other=path), swap.new):
                staged[spare + inside.removeprefix(path)] = swap.new[inside]
            if not (path in swap.old and path in swap.new):  # a file takes another's place at once
                renames.append((path, spare + "+old"))
            renames.append((spare, path))
    board.copy(staged)
    board.rename_all(renames)
    board.remove_folder(_SCRATCH)


def _free(board: Board) -> int:
    return int(board.run("print(free_blocks())")) - facts.FOLDER_BLOCKS  # for the scratch


def _room(board: Board) -> int:
    return _free(board) - facts.BLOCKS_SPARE


def _blocks(files: Files) -> int:
    """About as many as littlefs takes. A game is hundreds of files that lie in its folder's."""
    blocks = 0
    folders: dict[str, int] = {}
    for path, content in files.items():
        is_inline = len(content) <= facts.INLINE_BYTES
        blocks += 0 if is_inline else -(-len(content) // (_BLOCK - facts.BLOCK_POINTER_BYTES))
        folder = path.rpartition("/")[0]
        folders[folder] = folders.get(folder, 0) + _ENTRY_BYTES + len(content) * is_inline
    metadata = (size * _METADATA_COPIES // _BLOCK for size in folders.values())
    return blocks + sum(metadata) + facts.FOLDER_BLOCKS * len(folders.keys() - {DATA})
