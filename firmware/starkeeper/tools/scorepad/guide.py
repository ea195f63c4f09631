"""How to use the scorepad."""

PAGES = (
    "Choose a player and press OK. Count the points up or down with the arrows: holding one "
    "speeds up. OK writes them down.",
    "In rounds, everyone scores once in turn. With a target, the game ends when a score reaches "
    "it, or with that round.",
    "The menu has Undo, the standings, and past entries, where any one can be corrected.",
)
