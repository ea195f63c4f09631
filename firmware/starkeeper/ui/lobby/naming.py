"""Choosing a player's name, or typing a new one."""

from starkeeper import Flow
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.storage.names import Names
from starkeeper.storage.settings import DEFAULT_NAMES, shown
from starkeeper.storage.setup import SHAPES
from starkeeper.ui import shape
from starkeeper.ui.keyboard import type_name
from starkeeper.ui.menu import menu


def choose_name(context: Context, names: Names, number: int, seated: int = SHAPES) -> "Flow[None]":
    """The first `seated` shapes are in this game, so none of them loses its name unasked."""
    title = t("Name for {shape}", shape=shape(number))
    offered = names.typed() + list(DEFAULT_NAMES)
    while True:
        index = yield from menu(title, [t("Type a new name")] + [shown(name) for name in offered])
        if index is None:
            return
        name: str | None
        name = offered[index - 1] if index else (yield from type_name(context, title))
        other = names.namesake(number, name) if name else None
        if name and other is not None and other < seated:
            name = yield from _tell_apart(names, name, number, other)
        if name:
            names.give(number, name)
            return


def _tell_apart(names: Names, name: str, number: int, other: int) -> "Flow[str | None]":
    """Two players of one name, or one who has changed seats. Returns the name to give."""
    second = names.numbered(shown(name))
    outcomes = ((number, second), (other, shown(names.after_giving(number, name)[other])))
    rows = [t("Call {shape} {name}", shape=shape(who), name=new) for who, new in outcomes]
    index = yield from menu(t("{shape} has that name", shape=shape(other)), rows)
    return None if index is None else (second, name)[index]
