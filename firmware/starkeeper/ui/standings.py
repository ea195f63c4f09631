"""The players in order of their scores."""

from starkeeper import TYPE_CHECKING

if TYPE_CHECKING:
    from starkeeper.ui.play import Play

    Standings = list[tuple[int, int, str, str, int, bool]]  # place, seat, shape, name, score, won


def of(play: "Play") -> "Standings":
    game = play.game
    winners = game.winners()
    return sorted(
        (game.rank(seat), seat, play.shape(seat), play.name(seat), score, seat in winners)
        for seat, score in enumerate(game.scores)
    )


def rows(standings: "Standings") -> list[tuple[str, str]]:
    """For a menu. A shared place has an equals sign."""
    places = [row[0] for row in standings]
    return [
        (f"{place}{'=' if places.count(place) > 1 else '.'} {shape} {name}", str(score))
        for place, _, shape, name, score, _ in standings
    ]
