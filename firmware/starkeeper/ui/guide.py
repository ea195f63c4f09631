"""How to play: a mode's pages, one at a time."""

from starkeeper import Flow
from starkeeper.flow import BACK, OK, WAIT, load, step
from starkeeper.games import title
from starkeeper.ui import canvas


def run(name: str, package: str) -> "Flow[None]":
    pages = load(package + ".guide").PAGES
    index = 0
    while index < len(pages):
        canvas.header(title(name), f"{index + 1}/{len(pages)}")
        canvas.paragraph(pages[index])
        canvas.footer("Next" if index + 1 < len(pages) else "Done", "BACK")
        key = yield WAIT
        if key == BACK:
            return
        index = index + 1 if key == OK else max(0, min(len(pages) - 1, index + step(key)))
