"""A virtual box whose instructions are counted. monitors/instruction_monitor.py has the labels."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.support.paths import BUILD, MONITORS
from tests.support.user import SIX, powered

HEAP_KB = 288  # the collector's work depends on it. It is ample, so that only `heap_kb` can lack.
_HERE, _BUILT = Path(__file__).parent, BUILD / "counter"
# Valgrind's chasing of jumps would count instructions that are not reached.
_FLAGS = ("--tool=counter", "-q", "--vex-guest-chase=no")


def _about_valgrind(question):
    return subprocess.check_output(["pkg-config", question, "valgrind"], text=True).strip()


def build():
    """Compile marks.c, and the counter, which is linked as valgrind's own tools are."""
    _BUILT.mkdir(parents=True, exist_ok=True)
    arch, address = (_about_valgrind(f"--variable={key}") for key in ("arch", "valt_load_address"))
    tool = f"""-O2 -fno-stack-protector -fno-builtin -static -no-pie -nodefaultlibs -nostartfiles
        -u _start -Wl,-Ttext-segment={address} -DVGA_{arch} -DVGO_linux -DVGP_{arch}_linux
        {_about_valgrind("--cflags")} {_about_valgrind("--libs")}"""
    for source, product, flags in (
        ("counter.c", "counter", tool),
        ("marks.c", "marks.so", "-O2 -shared -fPIC"),
    ):
        subprocess.run(["cc", _HERE / source, "-o", _BUILT / product, *flags.split()], check=True)


@contextmanager
def counted(board=SIX, monitor="instruction_monitor", prepare=None, **options):
    """As `powered`. Call `build` first."""

    def under_the_counter(device):
        device.world["hurry"] = True  # waiting is not counted, and is slow under valgrind
        runtime = device.runtime
        runtime.add_module(MONITORS / "instruction_monitor.py")
        shutil.copy(_BUILT / "marks.so", runtime.folder)
        runtime.command[:0] = [str(_BUILT / "counter"), *_FLAGS]
        runtime.environment["VALGRIND_LAUNCHER"] = shutil.which("valgrind")
        if prepare:
            prepare(device)

    with powered(
        board, monitor=monitor, prepare=under_the_counter, heap_kb=HEAP_KB, **options
    ) as user:
        yield user


def stretches(user):
    """The (label, instructions) of each stretch since the last call."""
    console = user.device.console
    lines, user.counted_to = console[getattr(user, "counted_to", 0) :], len(console)
    words = (line.split() for line in lines if line.startswith("COUNT"))
    return [(label, int(count)) for _, label, count in words]


def longest_slice(stretches):
    """The most between two looks at the buttons. Before the loop there are none."""
    longest = running = 0
    for label, count in stretches:
        running = 0 if label == "boot" else running + count
        if label in ("look", "module"):
            longest, running = max(longest, running), 0
    return longest


def frames(stretches):
    """For each frame, what set the box to work on it, and the instructions since then.

    That is a "key", the "time", or a "boot", which counts with what led to it.
    """
    cause, spent = None, 0
    for label, count in stretches:
        if label == "boot":
            cause, spent = label, spent * bool(cause) + count
        elif label in ("key", "time"):
            cause, spent = label, 0
        else:
            spent += count
        if label == "frame" and cause:
            yield cause, spent
            cause = None


def median_press(stretches):
    return int(median(spent for cause, spent in frames(stretches) if cause == "key"))


def until_rest(stretches):
    """All that is not waiting."""
    return sum(spent for _, spent in frames(stretches))
