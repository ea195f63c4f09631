"""The deck and the house rules, which both modes share. A card is `kind << 2 | colour`."""

from starkeeper import const

NO_CARD = const(255)
LLAMA = const(1)

COLOURS = "Blue Purple Orange Cyan"
KINDS = "Asteroid Llama Planet Teleporter Wormhole Deathstar Ringworld Rama Star"
_COPIES = (5, 4, 3, 2, 2, 1, 1, 1, 1)

DECK = bytes([card for card in range(36) for _ in range(_COPIES[card >> 2])])

HOUSE_RULES = (
    ("asteroid", "Asteroid eats", "colour", ("colour", "below")),
    ("rama", "Rama eats the", "tops", ("tops", "stacks")),
    ("first-draw", "Cards in first draw", 1, (1, 2)),
)


def colour_name(card: int) -> str:
    return COLOURS.split()[card & 3]


def card_name(card: int) -> str:
    return colour_name(card) + " " + KINDS.split()[card >> 2].lower()
