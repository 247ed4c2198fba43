import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

import aggie
from aggie.games.registry import GAMES
from aggie.house_rules.lookup import presets
from aggie.printing.paper import Printout
from aggie.printing.printouts import rule_sheet
from aggie.words.catalogue import say
from tests.games.strategies import any_rules, repeatable
from tests.serving import run_aggie


def words_in(pdf):
    return " ".join(word for page in PdfReader(io.BytesIO(pdf)).pages for word in page.extract_text().split())


@repeatable(12)
@given(any_rules, st.sampled_from(["en", "fr"]), st.sampled_from(["a4", "letter"]))
def test_a_sheet_has_every_rule_in_force_on_two_pages_at_most(rules, language, paper):
    pdf = rule_sheet(Printout(rules, "W" * 80, paper, language))
    assert len(PdfReader(io.BytesIO(pdf)).pages) <= 2
    printed = words_in(pdf)
    for remark in GAMES[rules.game].presentation.summary(rules):
        assert " ".join(say(remark.key, remark.values, language).split()) in printed


@pytest.mark.parametrize(
    "title", ["Zoë & Łucja’s <b>rules</b>", '<img src="x"/> &amp; {0}', "Бабушка Nguyễn"]
)
def test_a_title_prints_as_typed(title):
    pdf = rule_sheet(Printout(aggie.new("marbles").rules, title))
    assert title in words_in(pdf)
    assert PdfReader(io.BytesIO(pdf)).metadata.title == title


def test_a_title_that_cannot_be_printed_is_refused_and_leaves_no_file(tmp_path):
    result = run_aggie("print", "rules", "wahoo", "--title", "Ours 🎲", "--out", tmp_path / "rules.pdf")
    assert "U+1F3B2" in result.stderr
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])


def test_a_sheet_speaks_of_nothing_that_its_rules_lack():
    childrens = words_in(rule_sheet(Printout(presets()["children"].rules))).lower()
    assert [word for word in ("shortcut", "fast track", "hop", "centre") if word in childrens] == []
    for must_climb in (False, True):
        printed = words_in(rule_sheet(Printout(aggie.new("temple", must_climb=must_climb).rules)))
        assert ("not on a double that has to be climbed" in printed) == must_climb
        assert must_climb != (say("rule.temple.must_move") in printed)


def test_a_sheet_says_that_the_temple_is_inferred_and_what_a_dagger_means():
    printed = words_in(rule_sheet(Printout(aggie.new("temple").rules)))
    assert "This board is inferred†" in printed
    assert "† marks our own reading" in printed
