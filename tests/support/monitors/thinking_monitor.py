"""Adds to the instruction monitor a mark where a bot starts to think, and one where it stops."""

import instruction_monitor


def attach():
    instruction_monitor.attach()

    from starkeeper.ui.play.widgets import Widgets

    think = Widgets.think

    def watched_think(play, level):
        instruction_monitor.mark("think")
        move = yield from think(play, level)
        instruction_monitor.mark(f"seat{play.game.turn}")
        return move

    Widgets.think = watched_think
