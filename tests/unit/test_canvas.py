"""Wrapping and shortening text, on real MicroPython."""

import subprocess

import pytest

from host_sim.paths import PACKAGE

_PROGRAM = """
from starkeeper.ui import canvas

def lines(words, room):
    drawn = []
    canvas.text = lambda line, x, y: drawn.append(line)
    canvas.paragraph(words, width=canvas.width_of(room))
    return "|".join(drawn)

def fit(words, room):
    return canvas.fit(words, canvas.width_of(room))

print({})
"""


@pytest.mark.parametrize(
    ("call", "result"),
    [
        ("lines('über öde Äcker', 'über öde')", "über öde|Äcker"),
        ("lines('über öde Äcker', 'über öd')", "über|öde|Äcker"),
        ("lines('one\\n\\ntwo', 'one two')", "one||two"),
        ("lines('a Donaudampfer b', 'Donau')", "a|Donaudampfer|b"),
        ("lines('À toi de jouer ! Va', 'À toi de jouer')", "À toi de|jouer ! Va"),
        ("fit('Dvořák', 'Dvořák')", "Dvořák"),
        ("fit('Dvořák Ada', 'Dvoř.')", "Dvoř."),
        ("fit('Dvořák Ada', 'Dvořák .')", "Dvořák."),
        ("fit('Łukasz', '.')", "Ł."),
        ("canvas.width_of('aЖ😀b') - canvas.width_of('ab')", "0"),
    ],
)
def test_text_is_measured_by_its_letters_not_its_bytes(micropython, call, result):
    command = [micropython, "-c", _PROGRAM.format(call)]
    assert subprocess.check_output(command, cwd=PACKAGE.parent, encoding="utf-8").strip() == result
