"""Seeded damage to everything that Aggie reads. Each reader must answer, or refuse with an `AggieError`."""

import json
import random
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

import aggie
from aggie.analysis.replay import replay
from aggie.core.files import decoded
from aggie.house_rules.files import read_rule_file, to_toml
from aggie.house_rules.lookup import presets
from aggie.records.files import to_text
from aggie.records.hashing import sealed
from tests.released import FOLDER
from tests.serving import PATIENCE

SCRAPS = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\\ud800", b"\r", b"\n"]
SCRAPS += [b'"', b'"""', b"[" * 999, b"9" * 5000, b"#", b"=", b"-"]
ODDITIES = [None, True, 0, -1, 7, 2**70, 1.5, "", "a", "z", "\0", "pass"]
ODDITIES += [[], [[]], [6], [None], {}, {"a": {}}, [{"a": [1]}]]


def scratched(data, chance):
    for _ in range(chance.randint(1, 3)):
        start, source = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        scrap = chance.choice([b"", chance.choice(SCRAPS), chance.randbytes(1), data[source : source + 9]])
        data = data[:start] + scrap + data[start + chance.choice([0, 1, 1, 12]) :]
    return data


def garbled(value, chance):
    """With one member, at any depth, dropped or made odd."""
    if not value or not isinstance(value, dict | list) or chance.random() < 0.15:
        return chance.choice(ODDITIES)
    value, key = value.copy(), chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.1:
        del value[key]
    else:
        value[key] = garbled(value[key], chance)
    return value


def refusals(read, inputs):
    count = 0
    for given in inputs:
        try:
            read(given)
        except aggie.AggieError as error:
            count += bool(error.message)
    return count


@pytest.mark.parametrize("game", ["marbles", "temple"])
def test_records(game):
    chance, lines = random.Random(1), (FOLDER / "1" / f"{game}.jsonl").read_bytes().splitlines()

    def forged():
        """Its hashes are made good, so that the damage reaches the rules."""
        entries, text, previous = list(map(json.loads, lines[:14])), [], ""
        place = chance.choice([0, 0, 1, chance.randrange(len(entries))])
        entries[place] = garbled(entries[place], chance)
        for entry in entries:
            text.append(sealed(previous, entry) if isinstance(entry, dict) else entry)
            previous = text[-1]["hash"] if isinstance(entry, dict) else previous
        return to_text(text)

    def read(text):
        return json.dumps(replay(text if isinstance(text, str) else decoded(text)))

    assert refusals(read, (scratched(b"\n".join(lines[:14]), chance) for _ in range(300))) > 250
    assert refusals(read, (forged() for _ in range(700))) > 400


def test_rule_files():
    chance, files = random.Random(1), [to_toml(preset).encode() for preset in presets().values()]
    damaged = (scratched(chance.choice(files), chance) for _ in range(1500))
    assert refusals(lambda data: read_rule_file(data).rules, damaged) > 300


@pytest.mark.parametrize(("game", "roll"), [("marbles", [6]), ("temple", [1, 6])])
def test_notation_and_positions(game, roll):
    chance, position = random.Random(1), aggie.new(game)
    texts = [play.text.encode() for play in aggie.plays(position, roll)]
    typed = [scratched(chance.choice(texts), chance).decode(errors="surrogateescape") for _ in range(300)]
    assert refusals(lambda text: aggie.find_play(position, roll, text), typed) > 200
    assert refusals(lambda text: aggie.choices(position, roll, text.split(" ")), typed) > 200
    positions = (garbled(position.to_json(), chance) for _ in range(1000))
    assert refusals(lambda data: aggie.plays(aggie.read_position(data), roll), positions) > 700


def test_socket_messages(server):
    chance, table, answered = random.Random(1), server.table(), 0
    for number in range(60):
        path = f"/tables/{table.id}/events" if number % 2 else f"/rooms/{table.room['id']}/events"
        noise = scratched(chance.choice([b"ping", b'{"action": "roll"}']), chance)
        with server.socket(path) as socket, suppress(ConnectionClosed):
            socket.send(noise, text=number % 3 > 0)
            socket.send("ping")
            while "pong" not in socket.recv(PATIENCE):
                pass
            answered += 1
    assert answered > 20
    assert (table.view()["version"], "Traceback" in server.log.read_text()) == (1, False)
