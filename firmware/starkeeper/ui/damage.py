"""Telling the players which files could not be read."""

from starkeeper import Flow
from starkeeper.language import t
from starkeeper.runtime.apps import owner
from starkeeper.storage import Store


def tell_of_damage(store: Store) -> "Flow[None]":
    while store.files.damaged:
        from starkeeper.ui.menu import notice

        name = store.files.damaged.pop(0)
        app = owner(name)
        words = t(
            "Could not read all of this: {what}. The rest is kept, and the bad file is set aside.",
            what=t(app.title) if app else f"'{name}'",
        )
        yield from notice(t("Damaged file"), words)
