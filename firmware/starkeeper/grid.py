"""Cells of a square board. A cell is `row << 4 | column`, both from 0."""


def cell_name(cell: int) -> str:
    """Row number, then column letter: the top left cell is 1A."""
    return str((cell >> 4) + 1) + chr(65 + (cell & 15))
