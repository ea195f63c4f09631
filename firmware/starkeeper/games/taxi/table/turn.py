"""A turn at the table: the scores before it, what is asked in it, and what is said after."""

from starkeeper import Flow
from starkeeper.game import END, NOBODY, unpack
from starkeeper.games.taxi.effects import explain, played
from starkeeper.games.taxi.table.outcome import ask_outcome
from starkeeper.games.taxi.table.rules import AWARD, COUPLE, GIVE, SCORE, SHINE, Rules
from starkeeper.games.taxi.titles import title
from starkeeper.games.taxi.turn_screens import TurnScreens
from starkeeper.games.taxi.turns import BURN, CARD, METEORITE, ROLL, STARSHINE, TAKE, WHITEHOLE
from starkeeper.language import t, tc
from starkeeper.ui import STAR, canvas, die
from starkeeper.ui.art import LARGE
from starkeeper.ui.menu import menu
from starkeeper.ui.play.widgets import DIE_X, Pause

_COUPLES = (TAKE, COUPLE, SCORE, AWARD)  # the kinds of move that score one


def draw_scores(play: TurnScreens, game: Rules, seat: int) -> None:
    play.banner(seat)
    _draw_players(play, game)


def _draw_players(play: TurnScreens, game: Rules) -> None:
    width = 128 // game.players
    for other in range(game.players):
        x = other * width
        label = play.shape(other) + play.name(other)
        if game.tanks:
            label = canvas.fit(label, width - 26) if game.players == 2 else label[0]
            label += " " + STAR + str(game.tanks[other])
        canvas.text(canvas.fit(label, width - 3), x, 17)
        score = str(game.scores[other])
        if canvas.width_of(score, LARGE) < width - 3:
            canvas.text(score, x, 26, LARGE)
        else:
            canvas.text(canvas.fit(score, width - 2), x, 29)
        if other in game.left:
            canvas.text(tc("has gone", "left"), x, 40)
        else:
            play.draw_held(other, x, 40, width - 3)
    canvas.text(t("{count}/15 couples", count=game.couples), 128, 49, align=canvas.RIGHT_END)
    if unpack(play.saved.last)[0] in _COUPLES:
        canvas.text(
            t("{shape} scored {points}", shape=play.shape(game.mover), points=game.gain), 0, 49
        )
    elif game.missed != NOBODY:
        canvas.text(t("{shape} eclipsed", shape=play.shape(game.missed)), 0, 49)


def _say(words: str) -> None:
    """The line above the footer. A short one leaves the count of couples."""
    canvas.clear(0, 48, 128 if canvas.width_of(words) > 62 else 64, 8)
    canvas.text(words, 0, 49)


def before_driving(play: TurnScreens, game: Rules, moves: list[int], index: int) -> "Flow[int]":
    """Choose one of these moves, or play a special."""

    def preview(move: int) -> str:
        kind, face, _ = unpack(move)
        if kind == METEORITE:
            return t("Play a special")
        if kind == ROLL:
            die.draw(face, DIE_X, 0)
            return t("Enter throw") if face else tc("verb", "Roll")
        action, effect = explain(play, move)
        _say(effect)
        return action

    moves += [METEORITE] * bool(game.specials())
    while True:
        play.draw()
        move = yield from play.choose(moves, index, preview)
        if move != METEORITE:
            return move
        if entered := (yield from _enter(play, game, move, None)):
            return entered[0]


def decide(play: TurnScreens, game: Rules, rolls_on: bool) -> "Flow[list[int]]":
    def preview_scorer(seat: int) -> str:
        play.draw_name(seat)
        return t("Got a couple")

    if game.phase == BURN:
        return [
            (yield from before_driving(play, game, game.choices(), min(2, game.tanks[game.turn])))
        ]
    if game.phase == END:
        words = t("{count} couples are taken", count=game.couples)
        index = yield from menu(words, (t("End the game"), t("Play on")), back="MENU")
        if index is None:
            raise Pause
        return [game.choices()[index]]
    while True:
        if game.phase == SCORE:
            canvas.clear()
            _draw_players(play, game)
            seat = yield from play.choose(game.seats(), 0, preview_scorer)
            moves = yield from _enter(play, game, AWARD, seat)
        else:
            move = yield from ask_outcome(play, game, rolls_on)
            moves = (
                (yield from _enter(play, game, move, None)) if move in (CARD, METEORITE) else [move]
            )
        if moves:
            return moves


def announce(play: TurnScreens, game: Rules, move: int) -> "Flow[None]":
    kind, a, b = unpack(move)
    if kind in _COUPLES:
        play.banner(game.mover)
        canvas.headline(t("Couple! +{points}", points=game.couple), 20)
        total = t("Total: {score}", score=game.scores[game.mover])
        canvas.text(total, 64, 42, align=canvas.CENTRE)
        yield from play.linger(1500)
    elif kind == GIVE:
        yield from play.tell(a, t("Now holds a special: {card}", card=title(b)))
    elif kind >= WHITEHOLE or kind == SHINE:
        card = STARSHINE if kind == SHINE else kind
        effect = explain(play, STARSHINE if kind == SHINE else move)[1]
        if card == STARSHINE and game.factors[game.mover] > 1:
            effect = t("Doubles the steps of the next roll")
        play.banner(game.mover)
        canvas.paragraph(played(card, effect), 20)
        yield from play.linger(1500)


def _enter(play: TurnScreens, game: Rules, kind: int, seat: int | None) -> "Flow[list[int] | None]":
    from starkeeper.games.taxi.table.entries import enter

    return enter(play, game, kind, seat)
