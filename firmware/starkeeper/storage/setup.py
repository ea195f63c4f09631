"""All that a saved game needs besides its moves."""

from starkeeper import TYPE_CHECKING, const
from starkeeper.game import NAME_LENGTH, allows
from starkeeper.language import t
from starkeeper.storage.settings import shown

if TYPE_CHECKING:
    from starkeeper.game import RuleValues
    from starkeeper.storage.documents import Json

SHAPES = const(8)


class Player:
    def __init__(self, person: str, shape: int, level: str = "") -> None:
        self.person = person  # whose seat it is, also while a bot has it
        self.shape = shape
        self.level = level  # of the bot in this seat, or "" for a person

    @property
    def name(self) -> str:
        """As it is shown."""
        return t("Bot {number}", number=self.shape + 1) if self.level else shown(self.person)


class Setup:
    def __init__(self, table: bool, players: list[Player], rules: "RuleValues") -> None:
        self.table = table
        self.players = players  # in turn order
        self.rules = rules
        self.own_die = False
        self.hints = True
        self.stepwise = False  # while a bot is seated, each event waits for OK
        self.guided = False  # a short first game, which teaches the rules
        self.marks: dict[str, int] = {}  # what the screens remember, which undo must leave alone
        # A match is one game for each starter. For a single game, `totals` is empty.
        self.totals: list[int] = []  # of each player's earlier games
        self.earlier_games = 0
        self.secret = ""  # all chance comes from it
        self.id = 0  # tells this game's segments from those of the game that it replaces

    def as_json(self) -> "Json":
        value: Json = {
            "id": self.id,
            "secret": self.secret,
            "table": self.table,
            "players": [(player.person, player.shape, player.level) for player in self.players],
            "rules": self.rules,
            "own_die": self.own_die,
            "hints": self.hints,
            "match": (self.earlier_games, self.totals),
        }
        seldom = (("stepwise", self.stepwise), ("guided", self.guided), ("marks", self.marks))
        value.update([pair for pair in seldom if pair[1]])
        return value

    def has_bot(self) -> bool:
        return any(player.level for player in self.players)

    def games_to_come(self) -> int:
        return max(0, len(self.totals) - self.earlier_games - 1)


def parse_setup(value: "Json") -> Setup:
    """Raise ValueError for what has not the form of a setup. Only its game can judge the rest."""
    try:
        setup = Setup(bool(value["table"]), [], dict(value["rules"].items()))
        setup.own_die = bool(value["own_die"])
        setup.hints = bool(value.get("hints", True))
        setup.stepwise, setup.guided = bool(value.get("stepwise")), bool(value.get("guided"))
        setup.marks = dict(value.get("marks", {}).items())
        setup.earlier_games, totals = value.get("match", (0, []))
        setup.totals = list(totals)
        setup.secret, setup.id = value["secret"], value["id"]
        is_sound = (
            allows(range(1 << 29), setup.id)
            and isinstance(setup.secret, str)
            and allows(range(SHAPES), setup.earlier_games)
            and len(totals) in (0, len(value["players"]))
            and isinstance(sum(totals), (int, float))
        )
        for name, shape, level in value["players"]:
            setup.players.append(Player(name, shape, level))
            is_sound &= isinstance(name + level, str) and 0 < len(name) <= NAME_LENGTH
            is_sound &= allows(range(SHAPES), shape)
    except (AttributeError, KeyError, TypeError):
        is_sound = False
    if not is_sound:
        raise ValueError("not a setup")
    return setup
