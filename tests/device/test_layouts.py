"""The same tours on four buttons, a five-way switch, touch pads, encoders, SPI and a buzzer."""

from itertools import cycle

import pytest

from tests.support.hardware import BOXES, C3, HELTEC, PADS, leave_alone, variant
from tests.tours import every_tour

QUICK = {("race_own_die", "four"), ("race_own_die", "five"), ("race_own_die", "encoder-c3")}


def runs():
    """Each tour on two of the boxes, which take turns."""
    boxes = cycle(box for box in BOXES if box != "three")
    for run in sorted({(tour, next(boxes)) for tour in every_tour() for _ in range(2)} | QUICK):
        yield pytest.param(*run, marks=[] if run in QUICK else [pytest.mark.soak_only])


@pytest.mark.parametrize(("tour", "box"), list(runs()))
def test_tour(simulate, tmp_path, tour, box):
    user = simulate(BOXES[box](tmp_path), monitor="text_monitor")
    every_tour()[tour](user)
    user.expect("Starkeeper")


@pytest.mark.parametrize("board", [C3, HELTEC])
def test_a_touch_pad_wakes_the_chip(simulate, tmp_path, board):
    user = simulate(variant(tmp_path, board, PADS))
    home = user.screen()
    user.choose("Settings", "Sleep after", "10 min")
    leave_alone(user, 601_000)
    assert user.device.asleep
    user.press("ok")
    assert user.screen() == home


def test_a_plain_box_loads_nothing_for_parts_that_it_lacks(simulate):
    user = simulate(monitor="module_monitor")
    loaded = user.device.console[0].split()
    hardware = {name.rpartition(".")[2] for name in loaded if "hardware." in name}
    assert hardware == {"buttons", "display", "controllers", "i2c", "restart"}
    assert {name for name in loaded if "virtual" in name or name == "esp32"} == {
        "virtual_machine",
        "virtual_time",
    }
