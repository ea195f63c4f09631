"""Panel, buttons and power: the only code that imports `machine`."""
