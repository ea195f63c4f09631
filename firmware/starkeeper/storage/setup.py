"""All that a saved game needs besides its moves."""

from starkeeper import TYPE_CHECKING, const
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
