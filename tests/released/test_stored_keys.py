"""Stored events hold message keys, so every key that a release stored must stay worded."""

import json
import re

from tests.released import FOLDER

STORED = json.loads((FOLDER / "stored_keys.json").read_bytes())


def test_every_key_in_a_stored_event_is_worded_with_blanks_that_it_can_fill(server):
    languages = server.http.get("/api/languages").json()["languages"]
    assert {"en", "fr"} <= set(languages)
    for language in languages:
        messages = server.http.get(f"/api/languages/{language}").json()
        for key, values in STORED.items():
            assert key in messages or f"{key}.other" in messages, (language, key)
            forms = [key, *(f"{key}.{form}" for form in ("zero", "one", "two", "few", "many", "other"))]
            blanks = {blank for form in forms for blank in re.findall(r"{(\w+)}", messages.get(form, ""))}
            assert blanks <= set(values), (language, key)
