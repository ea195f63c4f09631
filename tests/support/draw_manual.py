"""`make docs`: every picture in the manual, from buttons pressed on real MicroPython."""

import re
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageOps

from host_sim.boards import profiles, wiring
from host_sim.frontends import script
from tests.support.games import save_into
from tests.support.paths import ROOT
from tests.support.user import SIX, THREE, powered
from tests.tours import every_tour

DOCS = ROOT / "docs"
PICTURES = DOCS / "pictures"
_COLOURS = {"3V3": "#c62828", "GND": "#222222"}


def pages():
    return [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def framed(screen):
    return ImageOps.expand(screen.image(3), 9, 0)


def shots_of(board):
    shots = {}
    for tour in every_tour().values():
        with powered(board) as user:
            tour(user)
        shots = user.shots | shots
    return dict(sorted(shots.items()))


def contact_sheet(shots):
    across = 6
    sheet = Image.new("L", (across * 272, -(-len(shots) // across) * 156), 70)
    for at, (name, screen) in enumerate(shots.items()):
        x, y = at % across * 272 + 4, at // across * 156 + 4
        sheet.paste(ImageOps.expand(screen.image(2), 4, 0), (x, y))
        ImageDraw.Draw(sheet).text((x + 4, y + 137), name, fill=255)
    return sheet


def table_in_play():
    """The README's first picture: a pad with dice and a clock, late in a game."""
    record = "game scorepad; players 4; rule roll 2d6; rule timer 90s;"
    record += "score 1 7; score 2 4; score 3 9; score 4 6"
    with TemporaryDirectory() as folder:
        data = save_into(Path(folder), record, names=["Ada", "Ben", "Zoë", "Max"])
        with powered(data=data) as user:
            user.press("ok", 4)
            user.wait(23_000)
            return user.screen()


def shift_animation():
    """Films the presses that follow the script, until the black hole has had its turn."""
    with powered() as user:
        device = user.device
        script.run(script.parse((DOCS / "shift.txt").read_text(), device.profile), device, None)
        frames = [(user.screen(), 1200)]
        for _ in user.until_shown("Bottom card goes"):
            device.set_key("ok", True)
            device.set_key("ok", False, 30)
            for _ in range(100):
                device.run(40, settle=False)
                frames.append((user.screen(), 40))
            while frames[-30][0] == frames[-1][0]:
                frames.pop()
    first, *rest = [framed(screen).convert("L") for screen, _ in frames]
    times = [ms for _, ms in frames[:-1]] + [2500]
    first.save(PICTURES / "shift.gif", save_all=True, append_images=rest, duration=times, loop=0)


def wiring_picture(profile):
    wires = wiring.wires(profile)
    height = 24 * len(wires) + 60
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="560" height="{height}" '
        'font-family="sans-serif" font-size="13">',
        f'<rect width="560" height="{height}" fill="white"/>',
        f'<rect x="10" y="10" width="150" height="{height - 20}" rx="8" fill="#dde6f5"/>',
        f'<text x="20" y="30" font-weight="bold">{profile.chip.title}</text>',
    ]
    for part in dict.fromkeys(wire.part for wire in wires):
        rows = [at for at, wire in enumerate(wires) if wire.part == part]
        top, name = 40 + 24 * rows[0], part + " (built in)" * (part in profile.built_in)
        box = f'x="260" y="{top}" width="290" height="{24 * len(rows) - 3}"'
        parts.append(f'<rect {box} rx="6" fill="#eeeeee"/>')
        parts.append(
            f'<text x="542" y="{top + 15}" text-anchor="end" font-weight="bold">{name}</text>'
        )
    for at, (pin, _, where, built_in) in enumerate(wires):
        y, dashes = 51 + 24 * at, ' stroke-dasharray="3"' * built_in
        colour = _COLOURS.get(pin, "#1565c0")
        parts.append(f'<path d="M160 {y}H260" stroke="{colour}" stroke-width="3"{dashes}/>')
        parts.append(f'<text x="152" y="{y + 4}" text-anchor="end">{pin}</text>')
        parts.append(f'<text x="268" y="{y + 4}">{escape(where)}</text>')
    return "\n".join([*parts, "</svg>", ""])


def from_profiles():
    """The text of the boards page and of its pictures, by path."""
    files = {}
    page = ["# Boards", "", "`make docs` writes this page from the profiles in `boards/`."]
    page[-1] += " Dashed wires are on the board already."
    for profile in map(profiles.load, profiles.names()):
        files[PICTURES / f"{profile.name}.svg"] = wiring_picture(profile)
        page += ["", f"## {profile.name}", "", *[profile.note, ""] * bool(profile.note)]
        page += [f"- {part}" for part in wiring.parts(profile)]
        page += ["", f"![Wiring of {profile.name}](pictures/{profile.name}.svg)"]
    return {**files, DOCS / "boards.md": "\n".join(page) + "\n"}


def main():
    PICTURES.mkdir(exist_ok=True)
    for old in PICTURES.iterdir():
        old.unlink()
    for path, text in from_profiles().items():
        path.write_text(text, newline="\n")
    six = shots_of(SIX)
    contact_sheet(six).save(PICTURES / "all-six.png", optimize=True)
    contact_sheet(shots_of(THREE)).save(PICTURES / "all-three.png", optimize=True)
    six["table-in-play"] = table_in_play()
    linked = {
        n for page in pages() for n in re.findall(r"pictures/([\w-]+)\.png", page.read_text())
    }
    for name in linked - {"all-six", "all-three"}:
        framed(six[name]).save(PICTURES / f"{name}.png")
    shift_animation()


if __name__ == "__main__":
    main()
