"""StarTaxi at the table, in records."""

from starkeeper.games.taxi.notation import KINDS, SHARED, SPECIALS
from starkeeper.games.taxi.turns import CARD, METEORITE, TAKE, WHITEHOLE
from starkeeper.notation import Field, Form, Notation, words

_KIND = words(*KINDS)
_SPECIAL = Field(
    " or ".join(SPECIALS), [(name, METEORITE + at) for at, name in enumerate(SPECIALS)]
)

NOTATION = Notation(
    Form(TAKE, "couple", _KIND, _KIND, either_order=True),
    Form(CARD, "find", _SPECIAL),
    Form(WHITEHOLE, "use whitehole"),
    Form(METEORITE, "use meteorite"),
    *SHARED,
)
