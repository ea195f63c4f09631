"""What a panel shows at one moment: as a picture, and as text found in its pixels."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from host_sim.names import composed
from host_sim.virtual import reading, transcript

WIDTH = reading.WIDTH
HEIGHT = reading.HEIGHT
SHOT_SCALE = 4

_shows = lru_cache(maxsize=8192)(reading.shows)  # a test meets the same menus again and again


@dataclass(frozen=True)
class Screen:
    columns: tuple[int, ...]  # left to right, with the top pixel in bit 0

    def lit(self, x: int, y: int) -> bool:
        return bool(self.columns[x] >> y & 1)

    def image(self, scale: int = SHOT_SCALE) -> Image.Image:
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), reading.packed(self.columns), "raw", "1;R")
        upright = sideways.transpose(Image.Transpose.TRANSPOSE)
        return upright.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)

    def shows(self, text: str, y: int | None = None, any_case: bool = True) -> bool:
        return _shows(self.columns, composed(text), y, any_case)

    def lines(self) -> list[str]:
        """Its text, from the top. `shows` is the surer test, since a picture may touch a word."""
        return transcript.lines(self.columns)

    def drawn(self) -> str:
        """For a terminal, with two rows of pixels to a line."""
        rows = (
            "".join(" ▀▄█"[column >> y & 3] for column in self.columns) for y in range(0, HEIGHT, 2)
        )
        edge = "+" + "-" * WIDTH + "+"
        return "\n".join([edge, *(f"|{row}|" for row in rows), edge])
