import json
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aggie
from aggie.cli.engine import answer
from aggie.games.registry import GAMES
from aggie.house_rules.positions import MAX_LINE_LENGTH
from tests.games.positions import marbles
from tests.games.strategies import covering, random_rolls, repeatable
from tests.serving import refusal

LINE = "marbles players=2 start_on=1,2,6; a: a0 base base base; c: base base base centre; turn: a; sixes: 1; last: a a0"
POSITION = marbles(players=2, start_on=[1, 2, 6], a="a0", c="centre", sixes=1, last="a:a0")


def test_the_line_has_the_changed_rules_and_what_the_turn_has_seen():
    assert POSITION.to_text() == LINE
    assert aggie.new("marbles", players=2, marbles=2, again_on=[], head_start=True).to_text() == (
        "marbles players=2 marbles=2 head_start=true again_on=none; a: a0 base; c: base c0; turn: a"
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_position_survives_its_line(game):
    for start, seed in covering(game, 30):
        for position, _, plays in islice(random_rolls(start, seed), 0, 300, 10):
            for one in (position, plays[-1].after):
                assert aggie.read_position(one.to_text()) == one


@pytest.mark.parametrize(
    "typed",
    [
        LINE.upper(),
        f"\ufeff {LINE};\r\n",
        f"“{LINE}”",
        LINE.replace("; ", ";").replace(": ", ":"),
        LINE.replace("=", " = ").replace(",", ", ").replace(":", " :"),
        LINE.replace(" ", "\u00a0"),
        LINE.replace("; ", ";\n  "),
        LINE.replace("start_on=1,2,6", ", start-on=[6, 2, 1]"),
        LINE.replace("base base base centre", "“center”, base, base, base"),
        "; ".join([LINE.split("; ")[0], *LINE.split("; ")[:0:-1]]),
        json.dumps(POSITION.to_json()),
    ],
)
def test_a_line_is_read_as_people_retype_it(typed):
    assert aggie.read_position(typed) == POSITION


def test_a_line_may_begin_with_a_preset():
    line = "Quick Marbles players=2; a: base base; c: base base; turn: a"
    assert aggie.read_position(line) == aggie.new("marbles", players=2, marbles=2)


@pytest.mark.parametrize(
    ("right", "wrong", "code", "cause"),
    [
        (LINE, "", "bad_position", "not a position"),
        ("marbles", "marbels", "unknown_game", 'Did you mean "marbles"'),
        ("marbles ", "", "bad_position", "begins with its game"),
        ("marbles players=2 start_on=1,2,6; ", "", "bad_position", "begins with its game"),
        ("players", "player", "unknown_option", 'Did you mean "players"'),
        ("players=2", "players=9", "bad_option", "players must be"),
        ("players=2", "players=", "bad_option", "players has no value"),
        ("players=2", "players=2 players=2", "bad_position", '"players" twice'),
        ("players=2", "players=4", "bad_position", '"b:" is missing'),
        ("6; a:", "6 a:", "bad_position", 'semicolon is missing before "a:"'),
        ("; turn", " turn", "bad_position", 'semicolon is missing before "turn:"'),
        ("; turn: a", "", "bad_position", '"turn:" is missing'),
        ("turn: a", "turn a", "bad_position", 'name: value, not "turn a"'),
        ("turn: a", "turn: b", "unknown_seat", '"b"'),
        ("turn: a", "turn: a; turn: c", "bad_position", '"turn" twice'),
        ("c:", "b:", "unknown_seat", '"b"'),
        ("c:", "a:", "bad_position", '"a" twice'),
        ("centre", "centr", "bad_position", '"centr", which is not a hole'),
        ("centre", "a0", "bad_position", "Two marbles are in the hole a0"),
        (" centre", "", "bad_position", "Seat c must have a list of 4 marbles"),
        ("sixes", "sixs", "bad_position", 'Did you mean "sixes"'),
        ("sixes: 1", "sixes: one", "bad_position", 'sixes must be 0, 1 or 2, not "one"'),
        ("last: a a0", "last: a0", "bad_position", "its seat and its hole"),
        ("last: a a0", "last: a a1", "bad_position", "last moved cannot be"),
        ("; turn", " " * MAX_LINE_LENGTH + "; turn", "bad_position", "at most 2,000 characters"),
        ("; turn", "㌖" * (MAX_LINE_LENGTH // 2) + "; turn", "bad_position", "at most 2,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistyped_line_is_refused_with_its_cause(right, wrong, code, cause):
    with pytest.raises(aggie.InvalidInputError, match=cause) as caught:
        aggie.read_position(LINE.replace(right, wrong))
    assert caught.value.code == code


@repeatable(300)
@given(
    st.integers(0, len(LINE)), st.integers(0, 8), st.text(" ;:=,#[{'a6²", max_size=4) | st.text(max_size=4)
)
def test_any_slip_gives_a_sound_position_or_a_refusal(place, lost, added):
    with suppress(aggie.InvalidInputError):
        position = aggie.read_position(LINE[:place] + added + LINE[place + lost :])
        assert aggie.read_position(position.to_json()) == position


def test_a_rule_file_is_never_opened_for_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.toml").write_text('game = "marbles"')
    with pytest.raises(aggie.InvalidInputError, match="Unknown game or preset"):
        aggie.read_position(LINE.replace("marbles", "ours.toml"))
    with pytest.raises(aggie.InvalidInputError, match="Unknown game or preset"):
        aggie.new("ours.toml")


def test_a_new_game_is_of_a_preset_or_of_some_rules():
    assert aggie.new("quick-marbles", players=2) == aggie.new(game="marbles", players=2, marbles=2)
    assert aggie.new("quick-marbles", marbles=3).rules.marbles == 3
    assert aggie.new(POSITION.rules).rules == POSITION.rules
    assert aggie.new(POSITION.rules, players=6) == aggie.new("marbles", players=6, start_on=[1, 2, 6])


@pytest.mark.parametrize(
    "ask",
    [
        lambda position: aggie.plays(position, [6]),
        lambda position: aggie.choices(position, [6]),
        lambda position: aggie.find_play(position, [6], "a0-centre"),
        lambda position: aggie.Bot("random", seed=1).choose(position, [6]),
        lambda position: aggie.Dice(seed=1).roll(position),
        aggie.evaluate,
    ],
)
def test_the_library_takes_a_line_for_a_position(ask):
    assert ask(LINE) == ask(POSITION)


def test_the_engine_takes_a_line():
    request = {"op": "plays", "position": LINE, "roll": [6]}
    assert answer(json.dumps(request).encode()) == {
        "plays": [play.to_json() for play in aggie.plays(POSITION, [6])]
    }


def test_a_route_names_the_field_that_is_neither_line_nor_object(server):
    response = server.http.post("/api/position", json={"position": 5})
    assert response.status_code == 422
    assert response.json()["error"]["message"].startswith("position: Input should be an object, or")


def test_the_rules_routes_take_a_line(server):
    for route, more in (("position", {}), ("choices", {"roll": [6]}), ("advice", {"roll": [6]})):
        by_line, by_object = (
            server.http.post(f"/api/{route}", json={"position": position, **more})
            for position in (LINE, POSITION.to_json())
        )
        assert (by_line.status_code, by_line.json()) == (200, by_object.json())


@pytest.mark.parametrize(
    "rules", [{}, {"rules": POSITION.rules.to_json()}, {"rules": {"players": 2}, "first": "a"}]
)
def test_a_table_starts_from_a_line_and_records_the_object(server, rules):
    plan = {
        "game": "marbles",
        "position": LINE,
        "seats": {"a": {"name": "Ann"}, "c": {"name": "Cy"}},
        **rules,
    }
    table = f"/api/tables/{server.http.post('/api/tables', json=plan).json()['id']}"
    header = json.loads(server.http.get(f"{table}/record").text.splitlines()[0])
    assert server.http.get(table).json()["position"] == header["start"] == POSITION.to_json()


@pytest.mark.parametrize(
    "wrong", [{"game": "temple"}, {"rules": {"players": 3}}, {"first": "c"}, {"position": "marbles; a"}]
)
def test_a_table_refuses_a_line_that_does_not_fit(server, wrong):
    plan = {"game": "marbles", "position": LINE, **wrong}
    assert refusal(server.http.post("/api/tables", json=plan)) == (422, "bad_position")
