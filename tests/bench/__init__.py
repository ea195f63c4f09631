"""The budgets, measured by playing the tours on MicroPython. docs/figures.md has the method."""
