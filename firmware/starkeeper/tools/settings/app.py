"""The settings screen."""

from starkeeper import TYPE_CHECKING, VERSION, Flow
from starkeeper.flow import Exit
from starkeeper.language import t
from starkeeper.runtime import Context
from starkeeper.storage.settings import SETTINGS, SOUND, Setting
from starkeeper.tools.settings.language import choose_language, present_name
from starkeeper.ui import GLOBE
from starkeeper.ui.menu import action_menu, bind, confirm, notice
from starkeeper.ui.panel_type import try_controllers
from starkeeper.ui.pickers import pick

if TYPE_CHECKING:
    from starkeeper.ui.menu import Row


def run(context: Context) -> "Flow[None]":
    store = context.store

    def change(setting: Setting) -> "Flow[None]":
        old = store.settings.get(setting)
        new = yield from pick(
            t(setting.label), setting.values, old, lambda value: _say(setting, value)
        )
        store.settings.set(setting, new)

    def rows() -> "list[Row[Exit]]":
        declared: list[Row[Exit]] = [
            ((t(setting.label), _say(setting, store.settings.get(setting))), bind(change, setting))
            for setting in SETTINGS + ((SOUND,) if context.buzzer else ())
        ]
        if not context.display.is_fixed:
            controller = context.display.controller.upper()
            declared.append(((t("Panel type"), controller), bind(try_controllers, context)))
        return declared + [
            (t("Self-test"), bind(_self_test, context)),
            (t("Erase all data"), bind(_ask_to_erase, context)),
            ((t("Version"), VERSION), _version),
            (
                (GLOBE + " " + t("Language"), present_name()),
                bind(choose_language, context),
            ),
        ]

    index = 0
    while (yield from action_menu(t("Settings"), rows, index=index)):
        index = len(rows()) - 1  # the language has changed, and the title with it


def _say(setting: Setting, value: int) -> str:
    if setting.words:
        return t(setting.words[setting.values.index(value)])
    if not value:
        return t("never")
    return t("{n} min", n=value // 60) if value >= 60 else t("{n} s", n=value)


def _self_test(context: Context) -> "Flow[None]":
    from starkeeper.tools.settings import self_test

    return self_test.run(context)


def _version() -> "Flow[None]":
    yield from notice(
        t("Version"),
        t("Starkeeper {version}\nFree software, under the MIT licence.", version=VERSION),
    )


def _ask_to_erase(context: Context) -> "Flow[None]":
    title = t("Erase all data")
    if not (yield from confirm(title, t("All games, results and names will be gone."), t("Erase"))):
        return
    try:
        context.store.erase_all()
    except OSError:
        yield from notice(title, t("The flash would not erase."))
    else:
        yield from notice(title, t("Erased."))
