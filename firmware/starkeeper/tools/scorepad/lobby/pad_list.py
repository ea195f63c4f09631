"""The list of pads."""

from starkeeper import TYPE_CHECKING, Flow
from starkeeper.flow import WORK, Exit
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.tools.scorepad import labels
from starkeeper.tools.scorepad.lobby import NEW_GAME, PLAY, SCORING
from starkeeper.tools.scorepad.pads import LATEST, MOST_PADS, NAME_LENGTH, Pad, Pads
from starkeeper.ui.damage import tell_of_damage
from starkeeper.ui.long_menu import Items
from starkeeper.ui.menu import confirm, menu, notice
from starkeeper.ui.phases import phase

if TYPE_CHECKING:
    from starkeeper.ui.menu import Item


class PadList:
    def __init__(self, context: Context, pads: Pads) -> None:
        self._context = context
        self._store = context.store
        self._pads = pads
        self._unfinished: dict[Pad, bool] = {}  # of those that have been shown

    def run(self, pad: Pad | None) -> "Flow[tuple[Exit | None, Pad | None]]":
        """Open on this pad, or else on the latest. Return where to go, and with which."""
        pads = self._pads
        pad = pad or pads.in_slot(self._store.settings.text(LATEST))
        count = len(pads.all)
        index: int | None = pads.all.index(pad) if pad else 0
        items = Items(count + 1, self._item, self._look)
        while (index := (yield from menu(t("Scorepad"), items, index or 0))) is not None:
            pad = pads.all[index] if index < count else (yield from phase(self._new_pad))
            if len(pads.all) > count:
                return SCORING, pad
            if pad and (part := (yield from self._open(pad))):
                return part, pad
        return None, None

    def _look(self, first: int, end: int) -> "Flow[None]":
        """Reading only each game's last segment is enough for the list."""
        for pad in self._pads.all[first:end]:
            if pad not in self._unfinished:
                yield WORK
                save = self._store.saves.open(pad.slot)
                yield WORK
                self._unfinished[pad] = bool(save and not save.seems_finished())
        yield from tell_of_damage(self._store)

    def _item(self, index: int) -> "Item":
        if index == len(self._pads.all):
            return t("New pad")
        pad = self._pads.all[index]
        return labels.item(labels.name(pad), t("in play") if self._unfinished[pad] else "")

    def _open(self, pad: Pad) -> "Flow[Exit | None]":
        if save := self._store.saves.open(pad.slot):
            yield from save.find_end()
        yield from tell_of_damage(self._store)
        if not save or save.finished:
            return NEW_GAME
        title, ways = labels.title(labels.name(pad)), (t("Continue"), t("New game"))
        words = t("The unfinished game will be lost when the new one starts.")
        index: int | None = 0
        while index := (yield from menu(title, ways, index or 0)):
            if (yield from confirm(t("New game"), words, t("Replace it"))):
                return NEW_GAME
        return None if index is None else PLAY

    def _new_pad(self) -> "Flow[Pad | None]":
        from starkeeper.ui.keyboard import type_name

        yield WORK
        if not self._pads.room():
            words = t(
                "The box holds {n} pads of your own. Delete one to make another.", n=MOST_PADS
            )
            yield from notice(t("No more room"), words)
            return None
        name = yield from type_name(self._context, t("Name the pad"), "", NAME_LENGTH)
        if not name:
            return None
        if pad := self._pads.named(name):
            words = t("There is a pad of that name already.")
            yield from notice(labels.title(pad.name), words, t("Open it"))
        return pad or self._pads.put(name, {})
