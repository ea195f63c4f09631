import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.games import save_into
from tests.support.paths import MONITORS
from tests.support.user import SIX

gc.set_threshold(100_000)  # at the default of 700, collecting is a third of the suite's start

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="replace the stored screenshots")
    parser.addoption("--soak", action="store_true", help="run the tests marked soak at full length")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: short in `make test`, and long in `make soak`")
    config.addinivalue_line("markers", "soak_only: left out of `make test`")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of the installers mostly wait."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        items[:] = [item for item in items if not item.get_closest_marker("soak_only")]


@pytest.fixture(scope="session")
def size(request):
    """size(short, long) is how much of a soak test to run."""

    def chosen(short, long):
        if not request.config.getoption("--soak"):
            return short
        print(f"SIZE: {long}")
        return long

    return chosen


@pytest.fixture
def box_options():
    """For `simulate`, which comes from starkeeper.testing."""
    return {"monitors_in": MONITORS}


@pytest.fixture
def resume(simulate, tmp_path_factory):
    """resume(record) switches on a device that has this game saved, under the text monitor."""

    def power_on(record, board=SIX, **options):
        data = save_into(tmp_path_factory.mktemp("data"), record, **options)
        return simulate(board, data=data, monitor="text_monitor")

    return power_on
