"""Fresh secrets, from which a game or the dice draw all their numbers."""

import os
from binascii import hexlify
from hashlib import sha256

from starkeeper import box


def new_secret() -> str:
    # With its radios off, a classic ESP32's urandom is only pseudo-random. Fingers are not.
    mixed = os.urandom(16) + box.buttons.ok.timing.to_bytes(3, "big")
    return hexlify(sha256(mixed).digest()[:12]).decode()
