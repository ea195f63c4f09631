"""Random presses, holds and chords on every kind of box, with sleep, power cuts and panel faults.

Random presses alone would seldom reach the end of a long game, so the monkey takes over from a
start: part of a tour, a game on a pad, or a box that is full. Players have the widest names.
"""

import ast
import random
from functools import partial

import pytest

from host_sim.backups import additions
from host_sim.boards import profiles
from host_sim.frontends import script
from host_sim.paths import PACKAGE, firmware_sources
from host_sim.records import saves
from host_sim.testing.monkey import BURST, burst
from host_sim.virtual.device import TEXT_MONITOR
from host_sim.virtual.runtimes import write_folder
from host_sim.virtual.screen import Screen
from starkeeper.game import NAME_LENGTH, Illegal
from starkeeper.language import ENGLISH
from starkeeper.runtime.apps import APPS, owner
from starkeeper.storage.catalogue import Catalogue
from starkeeper.storage.settings import LANGUAGE, NAMES, SLEEP
from starkeeper.tools.scorepad.pads import Pads
from tests.bench import heap
from tests.soak.detours import DETOURS
from tests.support import full_box, releases
from tests.support.games import begin, save_into
from tests.support.hardware import BOXES
from tests.support.languages import LANGUAGES
from tests.support.paths import EXAMPLE_PADS
from tests.support.stored import stored
from tests.support.user import SIX, THREE, User, powered
from tests.tours import every_tour

pytestmark = pytest.mark.usefixtures("micropython")
WIDE_NAMES = [f"W{mark}".ljust(NAME_LENGTH, "w") for mark in "wmvabdeg"]
LARGEST_SCORES = "game scorepad; players 8; rule start -99999; rule timer 15s; score 8 99999"
BOARDS = [*profiles.names(), "four", "five", "pads", "encoder-c3", "spi"]
CODES = [ENGLISH, *LANGUAGES]
SOAK_BURSTS = 16
SOAK_EPISODES = 3  # from each start
NOT_FOR_THE_MONKEY = (
    "starkeeper.storage.",  # these show nothing
    "ui.play.Play.announce",  # every game replaces it
    # Each of these has tests of its own.
    "starkeeper.launcher.Launcher.recover",
    "starkeeper.ui.ran_out.",
    "starkeeper.ui.rescue._wait_for_repl",
    "self_test._encoder",
    "own_games.",
    "load_failure.",
    "OwnSavedGame.",
    "changed_rules.",
    "cut_restore.",
    "DicePlay.",
)


class Reader(User):
    """Looks for each English text in the box's language."""

    catalogue = None

    def check(self, condition, message):
        """An episode goes on past bad text, and lists all of it at the end."""
        super().check(condition or ("BAD TEXT" in message and "Traceback" not in message), message)

    def _translated(self, english):
        return (self.catalogue and self.catalogue.find(english)) or english

    def screen(self):
        """A pad's menu may face the other side of the table."""
        screen = super().screen()
        turned = Screen(tuple(int(f"{column:064b}"[::-1], 2) for column in screen.columns[::-1]))
        return turned if turned.shows(self._translated("Choose"), 57) else screen

    def shows(self, text, y=None):
        return super().shows(self._translated(text), y)

    def is_paused(self):
        """The menu of a finished game may have Home on its second page too."""
        return super().is_paused() or self.shows("What next?", 1)

    def point_at(self, label):
        super().point_at(self._translated(label))


def steady(profile):
    """The monitor that lets a tour's presses roll the same again, where it can be had."""
    return "" if profiles.load(profile).encoder else "steady_monitor"


# A start fills the box's folder, and may return the steps of a button script.


def on_a_tour(play, folder, profile, rng):
    with powered(profile, monitor=steady(profile)) as user:
        play(user)
    return [step for step in user.steps if not step.startswith("shot")]


def with_example_pads(store):
    additions.add(additions.read(EXAMPLE_PADS.read_text()), store, replace=False)
    return store


def on_a_pad(name, folder, profile, rng):
    store = with_example_pads(saves.store_in(folder))
    (mode,) = (mode for mode in saves.modes_in(store) if mode.pad and mode.pad.name == name)
    for players in rng.sample(mode.rules.PLAYERS, len(mode.rules.PLAYERS)):
        try:
            mode.start(players, mode.pad.rules)
        except Illegal:
            continue
        store.set_place(begin(store, mode, players, mode.pad.rules, names=WIDE_NAMES).save.slot)
        return
    pytest.fail(f"no number of players can play {name}")


def largest_scores(folder, profile, rng):
    save_into(folder, LARGEST_SCORES, names=WIDE_NAMES)
    (folder / "data" / "results").write_text("damaged")


def in_a_full_box(files, app, folder, profile, rng):
    write_folder(folder, {path: data for path, data in files().items() if path.startswith("data/")})
    saves.store_in(folder).set_place("")
    return ["press next"] * (APPS.index(app) if app else rng.randrange(len(APPS))) + ["press ok"]


def every_start():
    tours = every_tour() | {play.__name__: play for play in DETOURS}
    starts = {f"tour {name}": partial(on_a_tour, play) for name, play in tours.items()}
    with saves.opened({}) as store:
        pads = Pads(with_example_pads(store)).all[1:]  # the first is the plain one
        starts |= {f"pad {pad.name}": partial(on_a_pad, pad.name) for pad in pads}
    starts["largest scores"] = largest_scores
    starts |= {f"full {app.name}": partial(in_a_full_box, full_box.files, app) for app in APPS}
    for release in releases.RELEASES:
        starts[release] = partial(in_a_full_box, releases.full(release).owners_files, None)
    return starts


STARTS = every_start()


def episode(start, board, code, bursts, folder, part=0.5):
    """Returns the flows that were entered. The monkey takes over after this part of the steps."""
    print(f"from {start}, on {board}, in {code}")
    rng = random.Random(f"{start} {part}")
    folder.mkdir(exist_ok=True)
    profile = BOXES[board](folder) if board in BOXES else board
    steps = STARTS[start](folder, profile, rng) or []
    steps = steps[: round(part * len(steps))] if start.startswith("tour") else steps
    settings = saves.store_in(folder).settings
    settings.set_text(NAMES, ",".join(WIDE_NAMES))
    settings.set_text(LANGUAGE, code)
    settings.set(SLEEP, 600)

    def prepare(device):
        device.runtime.add_module(TEXT_MONITOR)

    monitors = f"{steady(profile)} monkey_monitor"
    with powered(profile, monitor=monitors, prepare=prepare, user=Reader, data=folder) as user:
        device = user.device
        script.run(script.parse("\n".join(steps), device.profile), device, None)
        seen = set()
        for _ in range(bursts):
            burst(user, rng)
            seen.add(user.screen())
        assert len(seen) > 2, "the presses changed nothing"
        find_the_way_home(user)
    assert not (bad := {line for line in device.console if line.startswith("BAD TEXT")}), bad
    return {line[8:] for line in device.console if line.startswith("ENTERED")}


def find_the_way_home(user):
    chosen = dict(stored(user.device.runtime.files())["settings"])
    # Turned over, or driven as another type, the panel cannot be read to find the way.
    if chosen.get("flip") or chosen.get("controller"):
        return
    user.power_cut()
    if chosen.get(LANGUAGE) in LANGUAGES:
        user.catalogue = Catalogue(chosen[LANGUAGE])
    try:
        user.go_home()
    finally:
        if user.catalogue:
            user.catalogue.close()


def yields(node):
    """Itself, and not only in a function that it defines."""
    own = [child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.FunctionDef)]
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(map(yields, own))


def every_flow():
    """Every generator in the firmware that can wait for a key or show a frame."""
    found = set()
    for path in firmware_sources():
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        module = module.removesuffix(".__init__")
        tree = ast.parse(path.read_text())
        classes = [(f"{module}.{n.name}", n) for n in tree.body if isinstance(n, ast.ClassDef)]
        for prefix, scope in [(module, tree), *classes]:
            for node in scope.body:
                is_flow = isinstance(node, ast.FunctionDef) and "Flow[" in ast.unparse(node.returns)
                if is_flow and yields(node):
                    found.add(f"{prefix}.{node.name}")
    return found


@pytest.mark.parametrize(
    ("start", "board", "code", "bursts"),
    [
        ("tour race_four", SIX, ENGLISH, 10),
        ("pad Roll and trade", THREE, "de", 15),
        ("largest scores", "encoder-c3", "fr", 8),
        ("tour taxi_table", THREE, "de", 5),
    ],
)
def test_the_monkey_breaks_nothing(start, board, code, bursts, tmp_path):
    """An exception, clipped text, dead buttons or no way home fails the episode."""
    episode(start, board, code, bursts, tmp_path)


def episodes_from(start):
    """Boards and languages take turns. The last episode follows a whole tour."""
    first = list(STARTS).index(start) * SOAK_EPISODES
    for turn, number in enumerate(range(first, first + SOAK_EPISODES), 1):
        board = BOARDS[(number + number // len(BOARDS)) % len(BOARDS)]
        is_whole_tour = start.startswith("tour") and turn == SOAK_EPISODES
        if is_whole_tour:  # one has a screen that only three buttons need
            board = THREE if start == "tour taxi_advanced" else SIX
        yield board, CODES[number % len(CODES)], turn / SOAK_EPISODES


@pytest.fixture(scope="session")
def reports(tmp_path_factory, worker_id):
    """A folder that all of this run's workers share."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "entered"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.mark.soak_only
@pytest.mark.parametrize("start", STARTS)
def test_the_monkey_enters_every_screen(start, reports, tmp_path):
    """Whichever start ends last checks what all of them have entered."""
    entered = set()
    for board, code, part in episodes_from(start):
        entered |= episode(start, board, code, SOAK_BURSTS, tmp_path / code, part)
    (tmp_path / "report").write_text(" ".join(entered))
    (tmp_path / "report").replace(reports / start)
    if len(done := list(reports.iterdir())) == len(STARTS):
        entered = {flow for report in done for flow in report.read_text().split()}
        flows, episodes = every_flow(), len(STARTS) * SOAK_EPISODES
        print(
            f"SIZE: {episodes} episodes of {SOAK_BURSTS * BURST} presses, from {len(STARTS)} starts"
        )
        print(f"SIZE: {len(BOARDS)} boxes entered {len(flows & entered)} of {len(flows)} flows")
        assert not [f for f in flows - entered if not any(p in f for p in NOT_FOR_THE_MONKEY)]


@pytest.mark.soak_only
@pytest.mark.parametrize("name", ["dice", "clock", "settings"])
def test_the_heap_does_not_grow(name):
    """In the apps that keep one interpreter. The others restart for each game or change."""
    app = owner(name)
    with powered(monitor="heap_monitor", user=Reader) as user:
        for sitting in range(12):
            heap.monkey(app, sitting, user, presses=250)
            if app.name != "settings":  # which may be unreadable by now, and is often left anyway
                user.go_home()
        figures = [int(line[5:]) for line in user.device.console if line.startswith("HEAP")]
    # Stale words on the stack can hold garbage for a while, so compare the least of each part.
    early, late = figures[len(figures) // 2 : -len(figures) // 4], figures[-len(figures) // 4 :]
    print(f"live bytes in {len(figures)} visits home: {min(early)}, and later {min(late)}")
    assert min(late) - min(early) < 1024
