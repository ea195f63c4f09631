"""A player joins a running pad: first a seat is added to its setup, then the move fills it."""

from starkeeper import Flow
from starkeeper.language import t
from starkeeper.storage.names import Names
from starkeeper.storage.setup import SHAPES, Player
from starkeeper.tools.scorepad import options
from starkeeper.tools.scorepad.moves import JOIN
from starkeeper.tools.scorepad.play import PadPlay
from starkeeper.ui import label
from starkeeper.ui.menu import menu, notice


def join(play: PadPlay) -> "Flow[list[int] | None]":
    game, saved, store = play.game, play.saved, play.context.store
    setup, count = saved.setup, game.players
    if count == SHAPES:
        yield from notice(t("No more room"), t("A pad holds {n} players.", n=SHAPES))
        return None
    game.check_joining()
    player = yield from _newcomer(play)
    sides = options.listed_sides(game.rules)[:count]
    side = (yield from _side(play, sides)) if player and sides else 0
    if not player or side is None:
        return None
    starters = len(setup.players) - int(game.rules["late"])
    setup.players[count:] = [player]
    setup.rules["late"] = count + 1 - starters
    setup.rules["teams"] = ",".join(map(str, sides + [side] * bool(sides)))
    saved.save.store_setup()
    yield from saved.replay()
    play.game = saved.game  # type: ignore[assignment]  # of the same kind as before
    if store.files.unsaved:  # the move must not reach the flash before the seat does
        yield from notice(t("Not now"), t("The flash cannot be written to just now."))
        return None
    return [JOIN]


def _newcomer(play: PadPlay) -> "Flow[Player | None]":
    names = Names(play.context.store.settings)
    seated = play.saved.setup.players[: play.game.players]
    shape = min(set(range(SHAPES)) - {player.shape for player in seated})
    while True:
        player = Player(names.of(shape), shape)
        index = yield from menu(t("Who joins?"), [label(player), t("Another name")])
        if index != 1:
            return None if index is None else player
        from starkeeper.ui.lobby.naming import choose_name

        yield from choose_name(play.context, names, shape, len(seated))


def _side(play: PadPlay, sides: list[int]) -> "Flow[int | None]":
    offered = sorted(set(sides))
    if len(offered) == 1:
        return offered[0]
    items = [t("With {name}", name=play.label(sides.index(side))) for side in offered]
    index = yield from menu(t("On which side?"), items + [t("On a new side")])
    new = min(set(range(1, SHAPES + 1)) - set(sides))
    return None if index is None else (offered + [new])[index]
