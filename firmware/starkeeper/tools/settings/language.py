"""Choosing the language. Each is named in itself, for someone who cannot read the others."""

from starkeeper import Flow
from starkeeper.flow import Exit
from starkeeper.language import ENGLISH, t
from starkeeper.runtime import Context
from starkeeper.storage.catalogue import NAME, Catalogue, languages
from starkeeper.storage.settings import LANGUAGE
from starkeeper.ui import GLOBE
from starkeeper.ui.menu import DONE, menu


def name_of(code: str) -> str:
    if code not in languages():
        return "English"
    catalogue = Catalogue(code)
    try:
        return catalogue.find(NAME)
    finally:
        catalogue.close()


def choose_language(context: Context) -> "Flow[Exit | None]":
    codes = [ENGLISH] + languages()
    at = codes.index(context.language()) if context.language() in codes else 0
    index = yield from menu(GLOBE + " " + t("Language"), [name_of(code) for code in codes], at)
    if index is None:
        return None
    context.store.settings.set_text(LANGUAGE, codes[index])
    context.use_language()
    return DONE
