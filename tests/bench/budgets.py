# Each budget, and a baseline for scale.
BUDGETS = {
    "bus_bytes_idle": (0, "micro-gui redraws without pause"),
    "bus_bytes_cursor": (130, "stock ssd1306 driver: 1,037"),
    "bus_block_ms": (4, "stock driver: 23.5"),
    "taps_missed": (0, "Pushbutton at its defaults: 370"),
    "press_instructions": (1_000_000, "plain redraw and compare: 600,000"),
    "slice_instructions": (5_000_000, "none"),
    "undo_instructions": (30_000_000, "trial replay: 15,000 a StarTaxi move"),
    "heap_kb": (128, "micro-gui, four labels and a button: 73"),
    "erases_per_move": (0.1, "appending to one log: 1.0"),
}
# Checked with the nine, but no key of bench.json.
OTHER_BUDGETS = {"bot_instructions": (100_000_000, "none")}
