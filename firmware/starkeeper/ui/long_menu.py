"""The items of a menu that is too long to make at once."""

from starkeeper import TYPE_CHECKING, Flow

if TYPE_CHECKING:
    from collections.abc import Callable

    Item = str | tuple[str, str]  # a label, or a label and its value


class Items:
    """A long menu's items, each made only when it is shown.

    `prepare(first, end)` runs before a page is drawn, for work that is too long for one slice.
    """

    def __init__(
        self,
        count: int,
        item: "Callable[[int], Item]",
        prepare: "Callable[[int, int], Flow[None]] | None" = None,
    ) -> None:
        self.prepare = prepare
        self._count = count
        self._item = item

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> "Item":
        return self._item(index)
