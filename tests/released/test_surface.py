"""A program written against the first release keeps working, and its stored games can still be told."""

import re

import pytest

from tests.released.surface import (
    IN_ORDER,
    REQUIRED,
    broken_promises,
    commands,
    names,
    released,
    routes,
    session,
)


def assert_kept(part, present):
    broken = broken_promises(released(part), present)
    assert not broken, "\n".join(broken)


def test_every_route_takes_what_it_took(server):
    assert_kept("routes", routes.routes(server))


def test_every_page_is_served(server):
    assert_kept("pages", routes.pages(server))


@pytest.mark.lengthy
def test_every_answer_and_socket_message_has_its_fields(tmp_path):
    with session.plain_aggie(tmp_path) as server:
        assert_kept("answers", session.answers(server))


def test_the_script_visited_every_route():
    assert set(released("routes")) <= set(released("answers"))


@pytest.mark.lengthy
def test_every_command_has_its_flags_variables_and_defaults():
    assert_kept("commands", commands.commands())


@pytest.mark.lengthy
def test_what_commands_print_has_its_fields():
    assert_kept("printed", commands.printed())


def test_the_library_has_its_names_and_signatures():
    assert_kept("library", names.library())


@pytest.mark.needs_extra("lab")
def test_the_lab_has_its_names_and_signatures():
    assert_kept("lab", names.lab())


def test_every_key_in_a_stored_event_is_worded_with_blanks_that_it_can_fill(server):
    languages = server.http.get("/api/languages").json()["languages"]
    assert {"en", "fr"} <= set(languages)
    for language in languages:
        messages = server.http.get(f"/api/languages/{language}").json()
        for key, values in released("stored_keys").items():
            assert key in messages or f"{key}.other" in messages, (language, key)
            forms = [key, *(f"{key}.{form}" for form in ("zero", "one", "two", "few", "many", "other"))]
            blanks = {blank for form in forms for blank in re.findall(r"{(\w+)}", messages.get(form, ""))}
            assert blanks <= set(values), (language, key)


PROMISED = {REQUIRED: ["game"], IN_ORDER: ["game", "first"], "first": {"default": "a"}}


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({"seed": {}, IN_ORDER: ["game", "first", "seed"]}, []),
        ({REQUIRED: []}, []),
        ({REQUIRED: ["game", "seed"]}, ["new: now requires seed"]),
        ({"first": {}}, ["new > first > default: gone"]),
        ({"first": {"default": "c"}}, ["new > first > default: was 'a', is 'c'"]),
        ({IN_ORDER: ["game"]}, ["new > (in order): was ['game', 'first'], is ['game']"]),
    ],
)
def test_additions_pass_and_other_changes_do_not(change, broken):
    assert broken_promises({"new": PROMISED}, {"new": PROMISED | change}) == broken
