"""The end of a game: who won, and what next."""

from starkeeper import Flow
from starkeeper.flow import visit
from starkeeper.shell import tell_of_damage
from starkeeper.ui import canvas
from starkeeper.ui.menu import acknowledge, menu
from starkeeper.ui.play import Play
from starkeeper.ui.standings import in_order, standings


def run(play: Play) -> "Flow[str]":
    """Return "Rematch", "Undo" or "Home"."""
    match, game = play.match, play.game
    winners = game.winners()
    players = [(play.name(seat), game.scores[seat], seat in winners) for seat in in_order(game)]
    yield from visit("storage.results", match.setup["secret"][:8], match.save.name, players)
    yield from tell_of_damage()
    items = ["Rematch"] + ["Undo"] * match.can_undo() + ["Home"]
    while True:
        _draw_winners(play, winners)
        wants_scores = yield from acknowledge()
        if (
            wants_scores
            and (yield from menu("Final scores", standings(play), 0, "Continue")) is None
        ):
            continue
        index = yield from menu("What next?", items)
        if index is not None:
            return items[index]


def _draw_winners(play: Play, winners: list[int]) -> None:
    canvas.header("Game over")
    if len(winners) == 1:
        canvas.headline(play.label(winners[0]), 18)
        line = f"wins with {play.game.scores[winners[0]]}"
    elif winners:
        canvas.headline("A tie!", 18)
        line = " and ".join([play.name(seat) for seat in winners])
        if canvas.width_of(line) > 126:
            line = " ".join([play.shape(seat) for seat in winners])
    else:
        canvas.headline("No winner", 18)
        line = ""
    canvas.text(line, 64, 38, align=canvas.CENTRE)
    canvas.footer("Scores")
