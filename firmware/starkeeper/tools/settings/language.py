"""Choosing the language. Each is named in itself, for someone who cannot read the others."""

from starkeeper import Flow, language
from starkeeper.flow import Exit
from starkeeper.language import ENGLISH, t
from starkeeper.runtime import Context
from starkeeper.storage.catalogue import NAME, Catalogue
from starkeeper.storage.languages import languages
from starkeeper.storage.settings import LANGUAGE
from starkeeper.ui import GLOBE
from starkeeper.ui.menu import DONE, menu

_ENGLISH_NAME = "English"


def present_name() -> str:
    return language.catalogue.find(NAME) if language.catalogue else _ENGLISH_NAME


def _name_of(code: str) -> str:
    catalogue = Catalogue(code)
    try:
        return catalogue.find(NAME)
    finally:
        catalogue.close()


def choose_language(context: Context) -> "Flow[Exit | None]":
    codes = [ENGLISH] + languages()
    at = codes.index(context.language()) if context.language() in codes else 0
    names = [_ENGLISH_NAME] + [_name_of(code) for code in codes[1:]]
    index = yield from menu(GLOBE + " " + t("Language"), names, at)
    if index is None:
        return None
    context.store.settings.set_text(LANGUAGE, codes[index])
    context.use_language()
    return DONE
