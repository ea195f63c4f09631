"""How fast a number counts."""

import json
import subprocess

import pytest

from host_sim.paths import PACKAGE

USUAL = (26, 40, 100, 180, 500, 1000)
SPIN = f"""
from starkeeper.flow import LEFT, RIGHT
from starkeeper.ui.nudge import nudge

class context:
    board = ["encoder"]
    class buttons:
        pass

def spin(key, usual):
    number = 0
    for detent in range(300):
        context.buttons.repeats = 2 * detent
        number = nudge(context, number, key, -999_999, 999_999, usual)
        yield number

print([[list(spin(key, usual))[29::30] for key in (RIGHT, LEFT)] for usual in {USUAL}])
"""


@pytest.fixture(scope="module")
def spun(micropython):
    """By the usual size: the number after each second of 30 detents, up from 0 and down."""
    said = subprocess.check_output([micropython, "-c", SPIN], cwd=PACKAGE.parent)
    return dict(zip(USUAL, json.loads(said)))


@pytest.mark.parametrize("usual", USUAL)
def test_a_second_of_spinning_covers_about_a_usual_number(spun, usual):
    up, down = spun[usual]
    assert usual / 4 < up[0] < 1.2 * usual and up[1] < 3 * usual
    assert up[9] == -down[9] > 2000, "a long spin still reaches large numbers"
