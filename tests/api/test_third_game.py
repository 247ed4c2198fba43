"""A game that src/ has never heard of, with three dice and no network."""

import pytest

import aggie
from aggie.games import registry
from aggie.records.verify import verify
from tests.api.hosting import hosted
from tests.api.sprint import Sprint


@pytest.fixture(autouse=True)
def sprint():
    registry.register(Sprint())
    yield
    del registry.GAMES["sprint"]


@pytest.mark.lengthy
async def test_it_is_played_at_a_table_hinted_and_reviewed(tmp_path):
    async with hosted(tmp_path) as api:
        assert "sprint" in [game["name"] for game in (await api.call("GET", "/games"))["games"]]
        assert (await api.call("POST", "/board", game="sprint"))["dice"] == 3
        seats = {"a": {"name": "Ann"}, "b": {"bot": "expert"}, "c": {"bot": "easy"}}
        plan = {"game": "sprint", "rules": {"players": 3}, "seats": seats, "settings": {"hints": True}}
        made = await api.call("POST", "/tables", **plan)
        table = f"/tables/{made['id']}"
        token = made["tokens"]["a"]

        async def coachs_choice(view):
            advice = await api.call("POST", f"{table}/hints", token)
            assert (len(view["roll"]), advice["far_rules"]) == (3, True)
            assert {play["text"] for play in advice["plays"]} == {play["text"] for play in view["plays"]}
            assert view["position"]["finished"] >= 0
            assert advice["plays"][0]["reasons"]
            return advice["plays"][0]["text"]

        (winner,) = (await api.play_out(made["id"], token, "a", coachs_choice))["winners"]
        assert verify((await api.send("GET", f"{table}/record")).text).dice_checked
        review = await api.call("GET", f"{table}/review")
        assert (review["verdict"]["seats"], review["chances"][winner][-1]) == ([winner], 1)
        assert sum(account["start"] for account in review["seats"].values()) == pytest.approx(1)


def test_the_rule_of_thumb_favours_the_leader_and_takes_a_win():
    marbles = {"a": ["finish", "t9"], "b": ["start", "t2"]}
    position = aggie.read_position({"game": "sprint", "rules": {}, "turn": "a", "marbles": marbles})
    assert aggie.evaluate(position)["a"] > 0.9
    assert aggie.Bot("expert").choose(position, [1, 2, 3]).text == "t9-finish/3"
