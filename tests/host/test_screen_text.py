"""Finding text in a panel's pixels."""

import pytest

from host_sim.virtual.screen import HEIGHT, WIDTH, Screen
from starkeeper.ui.art import SMALL


@pytest.mark.parametrize("y", [2, 57, 58])
def test_the_top_row_does_not_disturb_text_at_the_bottom(y):
    first, _, gap, stride, widths, pages = SMALL
    code = ord("T") - first
    letter = pages[0][code * stride : code * stride + widths[ord("T")] - gap]
    columns = (bytes(2) + letter).ljust(WIDTH, b"\0")
    screen = Screen(tuple((column << y) % (1 << HEIGHT) | 1 for column in columns))
    assert screen.shows("T", y)
    assert not screen.shows("L", y)
