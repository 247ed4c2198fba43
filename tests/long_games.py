"""A game of any length, written straight into a store."""

import json
import sqlite3
from contextlib import closing

from aggie.records.hashing import sealed
from tests.serving import TWO_PEOPLE

PLAN = {"game": "marbles", "rules": {"players": 2}, "seats": TWO_PEOPLE, "first": "a", "real_dice": True}


def add_passes(database, table_id, count):
    """To a table made from `PLAN` that has only had its opening."""
    with closing(sqlite3.connect(database)) as store, store:
        entry = json.loads(
            store.execute("SELECT entry FROM events WHERE table_id = ?", [table_id]).fetchone()[0]
        )
        for number in range(count):
            for draft in ({"kind": "roll", "roll": [2], "typed": True}, {"kind": "play", "play": "pass"}):
                version = entry["version"] + 1
                entry = sealed(
                    entry["hash"], {"version": version, **draft, "seat": "ac"[number % 2], "at": entry["at"]}
                )
                detail = {"steps": [], "why": []} if draft["kind"] == "play" else {}
                row = [table_id, version, json.dumps(entry), json.dumps(detail)]
                store.execute("INSERT INTO events VALUES (?, ?, NULL, ?, ?)", row)
