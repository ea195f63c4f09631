"""What a pad says after an undo."""

from starkeeper.game import Game
from starkeeper.language import in_figures, t
from starkeeper.tools.scorepad.game import PadGame
from starkeeper.tools.scorepad.play import PadPlay


def notices(play: PadPlay, undone: Game) -> list[str]:
    game, found = play.game, []
    assert isinstance(undone, PadGame)
    for seat in range(game.players):
        name, score = play.label(seat), game.scores[seat]
        if score != undone.scores[seat] and seat == game.mates[seat][0]:
            found.append(t("{name} has {score} again.", name=name, score=in_figures(score)))
        for at, counts in enumerate(game.counts):
            if counts[seat] != undone.counts[at][seat]:
                words = t(
                    "{name} has {n} {counter} again.",
                    name=name,
                    n=counts[seat],
                    counter=play.counter(at),
                )
                found.append(words)
    return found
