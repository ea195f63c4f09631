"""A box whose restore was cut off opens nothing, unless its owner insists."""

from starkeeper import Flow
from starkeeper.language import t
from starkeeper.storage import Store
from starkeeper.storage.files import RESTORING
from starkeeper.ui.menu import confirm, notice


def ask_for_restore(store: Store) -> "Flow[None]":
    while True:
        words = t("Some saves may be old or missing. Restore the backup again from the computer.")
        yield from notice(t("Restore cut off"), words, t("Ignore"))
        words = t("The box keeps only the saves that it has now.")
        if (yield from confirm(t("Restore cut off"), words, t("Play anyway"))):
            store.files.repair(lambda: store.documents.remove(RESTORING))
            return
