"""Words that mislead, however true the facts behind them."""

import re

import pytest

from aggie.words.catalogue import messages

# An English term, and the French words that are not ours for it.
STRAY_FRENCH = {
    "fast track": "raccourci",
    "level": "niveau",
    "bottom": "premier étage",
    "climb": r"\bmont(er|ez|ant)\b",
    "is safe|marble safe": "protégé",
    "rolls? again|(another|extra) roll": "rejou",
    "undo|takes that back": "repren",
    "abandon": "abandon",
    "clockwise": "aiguilles",
    "standard rules": "règles de base",
    r"\bfair\b": "équitable",
}


@pytest.mark.parametrize(("term", "stray"), STRAY_FRENCH.items())
def test_french_has_one_word_for_each_term(term, stray):
    keys = [key for key, text in messages("en").items() if re.search(term, text, re.IGNORECASE)]
    assert keys
    assert [key for key in keys if re.search(stray, messages("fr")[key], re.IGNORECASE)] == []


@pytest.mark.parametrize(("language", "rigged"), [("en", "fixed|before play"), ("fr", "fixé|truqu")])
def test_the_dice_check_does_not_read_as_if_the_game_was_rigged(language, rigged):
    said = [text for key, text in messages(language).items() if key.startswith("check.")]
    assert [text for text in said if re.search(rigged, text)] == []
