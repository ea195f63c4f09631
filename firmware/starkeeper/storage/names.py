"""The name that goes with each shape, in every game, and the names typed so far."""

from starkeeper import NAME_LENGTH, const
from starkeeper.language import folded
from starkeeper.storage.settings import DEFAULT_NAMES, NAMES, TYPED, Settings

MOST_TYPED = const(16)


class Names:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def _listed(self, key: str) -> list[str]:
        return [name[:NAME_LENGTH] for name in self._settings.text(key).split(",") if name]

    def _current(self) -> list[str]:
        names = self._listed(NAMES)
        return names if len(names) == len(DEFAULT_NAMES) else list(DEFAULT_NAMES)

    def of(self, shape: int) -> str:
        return self._current()[shape]

    def typed(self) -> list[str]:
        return self._listed(TYPED)

    def namesake(self, shape: int, name: str) -> int | None:
        """The other shape that has this name, if any."""
        names, name = [folded(known) for known in self._current()], folded(name)
        return names.index(name) if name in names and names[shape] != name else None

    def numbered(self, name: str) -> str:
        """A name with a number after it, which no shape has."""
        names = [f"{name[: NAME_LENGTH - 2].rstrip()} {number}" for number in range(2, 10)]
        return next(name for name in names if name not in self._current())

    def after_giving(self, shape: int, name: str) -> list[str]:
        """Every shape's name once this one is named. A namesake goes back to a default."""
        names, other = self._current(), self.namesake(shape, name)
        names[shape] = name
        if other is not None:
            names[other] = next(
                spare for spare in DEFAULT_NAMES[other:] + DEFAULT_NAMES if spare not in names
            )
        return names

    def replace(self, old: str, new: str) -> None:
        """A shape keeps the old name if another has the new one."""
        names = self._current()
        if old in names and new not in names:
            self.give(names.index(old), new)
        typed = self.typed()
        if old in typed:
            at = typed.index(old)
            typed[at : at + 1] = [] if new in typed else [new]
            self._settings.set_text(TYPED, ",".join(typed))

    def give(self, shape: int, name: str) -> None:
        names = self.after_giving(shape, name)
        if name not in DEFAULT_NAMES:
            known = [name] + [old for old in self.typed() if folded(old) != folded(name)]
            self._settings.set_text(TYPED, ",".join(known[:MOST_TYPED]))
        self._settings.set_text(NAMES, ",".join(names))
