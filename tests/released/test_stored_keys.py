"""Stored events hold message keys and kinds of step, so whatever a release stored must still be told."""

import json
import re

from aggie.games.registry import GAMES
from tests.released import FOLDER

STORED = json.loads((FOLDER / "stored_keys.json").read_bytes())
# Of these, an event holds only the kind. Its words come from its deed.
KINDS = {key: key.removeprefix("said.") for key in STORED if key.startswith("said.")}
KEYS = {key: values for key, values in STORED.items() if key not in KINDS}


def test_every_kind_of_step_and_knock_in_a_stored_event_is_still_known():
    known = {kind for game in GAMES.values() for kind in (*game.step_kinds, *game.knock_kinds)}
    assert set(KINDS.values()) - known == set()


def test_every_key_in_a_stored_event_is_worded_with_blanks_that_it_can_fill(server):
    languages = server.http.get("/api/languages").json()["languages"]
    assert {"en", "fr"} <= set(languages)
    for language in languages:
        messages = server.http.get(f"/api/languages/{language}").json()
        for key, values in KEYS.items():
            assert key in messages or f"{key}.other" in messages, (language, key)
            forms = [key, *(f"{key}.{form}" for form in ("zero", "one", "two", "few", "many", "other"))]
            blanks = {blank for form in forms for blank in re.findall(r"{(\w+)}", messages.get(form, ""))}
            assert blanks <= set(values), (language, key)
