"""Before play: the list of pads, starting a game on one, and changing its scoring."""

from starkeeper.flow import Exit

# Where a part leads.
LIST = Exit("list")
NEW_GAME = Exit("new game")
SCORING = Exit("scoring")
PLAY = Exit("play")
