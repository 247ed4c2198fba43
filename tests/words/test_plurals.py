import subprocess
import sys

import pytest

from aggie.words import catalogue
from aggie.words.catalogue import say

CATALOGUE = {
    "en": {"hole.one": "{count} hole", "hole.other": "{count} holes", "roll.other": "rolls", "die": "die"},
    "pl": {
        "marble.one": "{count} kulka",
        "marble.few": "{count} kulki",
        "marble.many": "{count} kulek",
        "roll.other": "rzuty",
        "roll": "rzut",
        "die": "kostka",
    },
    "pt-BR": {"marble.one": "{count} bolinha", "marble.other": "{count} bolinhas"},
    "fr": {},
}


@pytest.fixture
def _small_catalogue(monkeypatch):
    monkeypatch.setattr(catalogue, "messages", CATALOGUE.__getitem__)


@pytest.mark.parametrize(
    ("language", "count", "form"),
    [("fr", 0, "one"), ("fr", 1, "one"), ("fr", 2, "other"), ("en", 0, "other"), ("en", 1, "one")],
)
def test_nought_is_singular_in_french_and_plural_in_english(language, count, form):
    values = {"name": "Zoë", "count": count}
    expected = catalogue.messages(language)[f"referee.has_plays.{form}"].format(**values)
    assert say("referee.has_plays", values, language) == expected


@pytest.mark.usefixtures("_small_catalogue")
def test_polish_has_few_and_many():
    said = [say("marble", {"count": count}, "pl") for count in (1, 2, 5, 12, 22)]
    assert said == ["1 kulka", "2 kulki", "5 kulek", "12 kulek", "22 kulki"]


@pytest.mark.usefixtures("_small_catalogue")
def test_a_language_may_name_its_country():
    assert say("marble", {"count": 0}, "pt-BR") == "0 bolinha"


@pytest.mark.usefixtures("_small_catalogue")
@pytest.mark.parametrize(
    ("key", "values", "language", "expected"),
    [
        ("roll", {"count": 2}, "pl", "rzuty"),
        ("roll", {}, "pl", "rzuty"),
        ("die", {"count": 2}, "pl", "kostka"),
        ("hole", {"count": 2}, "pl", "2 holes"),
        ("hole", {"count": 0}, "fr", "0 holes"),
    ],
)
def test_a_missing_form_gives_way_to_other_then_the_key_then_english(key, values, language, expected):
    assert say(key, values, language) == expected


def test_importing_aggie_loads_neither_plurals_nor_encodings():
    program = "import sys, aggie; print({'babel', 'charset_normalizer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
