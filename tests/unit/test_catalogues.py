"""Checking and compiling translations, and reading them as the box does."""

import copy

import pytest
from babel.messages.catalog import Catalog

from host_sim.build import catalogues
from starkeeper import language
from starkeeper.language import t, tc, tn
from starkeeper.storage import catalogue

GERMAN = catalogues.read(catalogues.sources("de")[0])


def faults_after(change):
    messages = copy.deepcopy(GERMAN)
    change(messages)
    return "\n".join(catalogues.faults(messages))


def rewording(english, words):
    return lambda messages: setattr(messages[english], "string", words)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda messages: messages.delete("Oops"), "'Oops' is missing"),
        (rewording("Oops", ""), "'Oops' is missing"),
        (lambda messages: messages.add("Gone", "Weg"), "'Gone' is stale"),
        (lambda messages: messages["Oops"].flags.add("fuzzy"), "'Oops' is fuzzy"),
        (rewording("Press {key}", "Drücke {taste}"), "has other places"),
        (rewording("Press {key}", "Drücke {key"), "has a stray brace"),
        (rewording("Oops", "Упс"), "which the fonts lack"),
        (rewording("Oops", "Hoppla, da ist etwas schiefgegangen"), "is too long"),
    ],
)
def test_lint_names_each_fault(change, fault):
    assert fault in faults_after(change)


def test_plurals_contexts_and_places_of_a_new_language(tmp_path, monkeypatch):
    polish, used = Catalog("pl"), [("game.py", 0)]
    polish.add(("{n} point", "{n} points"), ("{n} punkt", "{n} punkty", "{n} punktów"), used)
    polish.add("Roll", "Rzuć", used, context="verb")
    polish.add("{name} wins", "Wygrywa {name}", used)
    (tmp_path / "pl.bin").write_bytes(catalogues.compiled(polish))
    monkeypatch.setattr(catalogue, "FOLDER", str(tmp_path))
    monkeypatch.setattr(language, "catalogue", catalogue.Catalogue("pl"))
    said = [tn("{n} point", "{n} points", n) for n in (1, 3, 12, 22, 101, 1022, -1)]
    assert said == [
        "1 punkt", "3 punkty", "12 punktów", "22 punkty", "101 punktów", "1022 punkty", "-1 punkt"
    ]  # fmt: skip
    assert (tc("verb", "Roll"), tc("noun", "Roll"), t("Roll")) == ("Rzuć", "Roll", "Roll")
    assert t("{name} wins", name="{Ada}") == "Wygrywa {Ada}"
    assert language.catalogue.find(catalogue.NAME) == "Polski"
    language.catalogue.close()


@pytest.mark.parametrize("path", catalogues.sources(), ids=lambda path: path.stem)
def test_the_box_finds_every_text(path):
    compiled = catalogue.Catalogue(path.stem)
    for message in catalogues.read(path):
        if message.id and catalogues.is_for_the_box(message):
            found = compiled.find(catalogues.key(message))
            assert found.split("\0") == catalogues.forms(message.string)
    assert compiled.find("No such text") == ""
    compiled.close()
