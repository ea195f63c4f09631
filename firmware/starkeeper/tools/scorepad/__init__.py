"""The scorepad: a list of moves like any game."""
