"""What runs the apps. Here is their Context: all that a screen may need from the box."""

import os
from binascii import hexlify
from hashlib import sha256

from starkeeper import TYPE_CHECKING, language
from starkeeper.storage.settings import FLIP, LANGUAGE, SOUND

if TYPE_CHECKING:
    from collections.abc import Sequence

    from starkeeper.hardware.battery import Battery
    from starkeeper.hardware.board import Board
    from starkeeper.hardware.buttons import Buttons
    from starkeeper.hardware.buzzer import Buzzer, Sound
    from starkeeper.hardware.display import Display
    from starkeeper.storage import Store

    Bookmark = Sequence[int | None]


class View:
    """How the frame is shown. A change lasts until the end of the `with context.view` around it."""

    def __init__(self) -> None:
        self.private = False  # the screen is for one player's eyes only
        self.turned = False  # the picture faces the other side of the table
        self.controller = ""  # drives the panel in place of the setting, while it is tried
        self._earlier: list[tuple[bool, bool, str]] = []

    def __enter__(self) -> "View":
        self._earlier.append((self.private, self.turned, self.controller))
        return self

    def __exit__(self, *_: object) -> None:
        self.private, self.turned, self.controller = self._earlier.pop()


class Context:
    def __init__(
        self, board: "Board", store: "Store", buttons: "Buttons", display: "Display"
    ) -> None:
        self.board = board
        self.store = store
        self.buttons = buttons
        self.display = display
        self.battery: Battery | None = None
        self.buzzer: Buzzer | None = None
        self.view = View()
        self.bookmark: Bookmark = ()  # what the open app left before a restart, if it did

    def sound(self, name: "Sound") -> None:
        """Start a short sound, if the box has a buzzer. It plays on while the screens go on."""
        if self.buzzer and self.store.settings.get(SOUND):
            self.buzzer.play(name)

    def language(self) -> str:
        """The code of the one that was chosen, or else of the one that the box came with."""
        return self.store.settings.text(LANGUAGE) or self.board.get("language", language.ENGLISH)

    def use_language(self) -> None:
        if language.catalogue:
            language.catalogue.close()
        language.catalogue = None
        if self.language() != language.ENGLISH:
            from starkeeper.storage.catalogue import Catalogue

            try:
                language.catalogue = Catalogue(self.language())
            except OSError:
                return  # a language of another release: English will do

    def is_upside_down(self) -> bool:
        return self.view.turned != bool(self.store.settings.get(FLIP))

    def new_secret(self) -> str:
        """A fresh secret, from which a game or the dice draw all their numbers."""
        # With its radios off, a classic ESP32's urandom is only pseudo-random. Fingers are not.
        mixed = os.urandom(16) + self.buttons.ok.timing.to_bytes(3, "big")
        return hexlify(sha256(mixed).digest()[:12]).decode()
