"""This board's wiring. The installer writes it as `starkeeper_board.py`, from a profile."""

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

BOARD: "dict[str, Any]"
try:
    BOARD = __import__("starkeeper_board").BOARD
except ImportError:
    # Installed by mip, which knows no profiles: the reference build.
    BOARD = {
        "name": "esp32-devkit",
        "chip": "esp32",
        "panel": {"controller": "ssd1306", "sda": 21, "scl": 22},
        "buttons": {"up": 32, "down": 33, "left": 25, "right": 26, "ok": 27, "back": 14},
    }
