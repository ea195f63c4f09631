"""The list of games. Each is a folder here; docs/adding-a-game.md says what goes in it."""

# Folder and name in records, title, whether the folder has a `table` mode inside.
GAMES: tuple[tuple[str, str, bool], ...] = (
    ("race", "Rocket Race", False),
    ("probes", "Space Probes", True),
    ("taxi", "StarTaxi", True),
    ("vacation", "Fight for Vacation", True),
)
SCOREPAD = ("scorepad", "Scorepad", False)


def about(name: str) -> tuple[str, str, bool] | None:
    for game in GAMES + (SCOREPAD,):
        if game[0] == name:
            return game
    return None


def title(name: str) -> str:
    game = about(name)
    return game[1] if game else name


def package(name: str, table: bool) -> str:
    """Where a mode's `rules`, `notation`, `screens`, `guide` and `bot` modules are."""
    if name == SCOREPAD[0]:
        return "tools." + name
    return "games." + name + (".table" if table else "")
