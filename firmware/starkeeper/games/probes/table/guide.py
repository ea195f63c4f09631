"""How to play Space Probes with the printed set."""

PAGES = (
    "Hide your systems on the real decks. Take turns to call a cell, and enter the answer that "
    "the other player gives.",
    "Empty: a white peg.\nDetection, where a body only partly covers the cell: a blue peg.\n"
    "Finding: a red peg.",
    "The first to make 67 findings has discovered the whole system, and wins.",
    "Short of pegs? Turn on Coordinates in the house rules and set the grid size. The box then "
    "keeps both charts.",
    "There a dot is not probed, a gap is empty, a cross is a detection and a block a finding. The "
    "menu corrects answers.",
)
