"""Adds to the instruction watcher a mark where a bot starts to think, and one where it stops."""

import instruction_watcher


def attach():
    instruction_watcher.attach()

    from starkeeper.ui.play import Play

    think = Play._think

    def watched_think(play):
        instruction_watcher.dump("think")
        move = yield from think(play)
        instruction_watcher.dump(f"seat{play.game.turn}")
        return move

    Play._think = watched_think
