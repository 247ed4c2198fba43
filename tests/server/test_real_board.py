"""Rooms that keep the score of a wooden board."""

import json

import pytest

from tests.serving import TWO_PEOPLE, Table, refusal


def wooden_room(server):
    made = server.http.post(
        "/api/rooms", json={"game": "marbles", "rules": {"players": 2}, "seats": TWO_PEOPLE}
    )
    assert made.status_code == 201
    room = Table(server, {"id": None, **made.json()})
    return room, [player["id"] for player in room.in_room("GET").json()["players"]]


def score(room):
    return [(player["played"], player["won"]) for player in room.in_room("GET").json()["players"]]


def season(room):
    return json.loads(room.in_room("GET", "/season").text.splitlines()[-1])["result"]["players"]


def test_a_result_counts_once_in_the_score_and_the_season_and_outlasts_the_server(own_server):
    room, (ann, cy) = wooden_room(own_server)
    result = {"id": "1/2", "game": "temple", "players": [ann, cy], "winners": [cy]}
    answers = [room.in_room("POST", "/results", room.tokens["a"], **result) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 201]
    assert answers[0].json() == answers[1].json()
    own_server.restart()
    assert score(room) == [(1, 0), (1, 1)]
    rows = [(one["won"], one["on_real_board"], one["luck"]) for one in season(room)]
    assert rows == [(0, 1, [0]), (1, 1, [0])]
    assert room.in_room("DELETE", "/results/1%2F2", room.tokens["a"]).status_code == 403
    assert room.in_room("DELETE", "/results/1%2F2", room.host).status_code == 204
    assert (score(room), season(room)) == ([(0, 0), (0, 0)], [])


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda ann, cy: {"players": [ann, "nobody"]}, "unknown_player"),
        (lambda ann, cy: {"players": [ann, ann]}, "bad_result"),
        (lambda ann, cy: {"players": [cy]}, "bad_result"),
        (lambda ann, cy: {"winners": []}, "bad_request"),
        (lambda ann, cy: {"game": "chess"}, "unknown_game"),
    ],
)
def test_a_result_that_cannot_be_is_refused(server, change, code):
    room, (ann, cy) = wooden_room(server)
    result = {"id": "1", "game": "marbles", "players": [ann, cy], "winners": [ann]}
    assert refusal(room.in_room("POST", "/results", room.host, **result | change(ann, cy))) == (422, code)
    assert room.in_room("POST", "/results", **result).status_code == 401
    assert score(room) == [(0, 0), (0, 0)]


def test_a_room_goes_from_the_screen_to_the_board_and_back_with_one_score(server):
    table = server.table()
    ids = {seat: table.player_at(seat) for seat in "ac"}
    seats = {seat: {"player": one} for seat, one in ids.items()}
    plan = {"game": "temple", "rules": {"players": 2}, "seats": seats}
    assert refusal(table.in_room("PUT", "/setup", table.host, **plan)) == (409, "still_playing")
    (winner,) = table.finish()["winners"]
    assert table.in_room("PUT", "/setup", table.tokens["a"], **plan).status_code == 403
    assert table.in_room("PUT", "/setup", table.host, **plan).status_code == 200
    assert table.in_room("GET").json()["real_board"]
    table.in_room(
        "POST", "/results", table.host, id="1", game="temple", players=[*ids.values()], winners=[ids[winner]]
    )
    assert sorted(score(table)) == [(2, 0), (2, 2)]
    assert [(len(one["luck"]), one["on_real_board"]) for one in season(table)] == [(2, 1), (2, 1)]
    assert table.wash().status_code == 201
    assert not table.in_room("GET").json()["real_board"]


def test_a_ruling_has_the_plays_and_reasons_of_the_advice_and_no_opinion(server):
    position = {"game": "marbles", "rules": {"players": 2}, "turn": "a"}
    position["marbles"] = {"a": ["a5", "base", "base", "home1"], "c": ["base"] * 4}
    asked = {"position": position, "roll": [3]}
    ruling, advice = (server.http.post(f"/api/{route}", json=asked).json() for route in ("ruling", "advice"))
    assert sorted(play["text"] for play in ruling["plays"]) == sorted(
        play["text"] for play in advice["plays"]
    )
    assert ruling["why"] == advice["why"] != []
    assert not any("chance" in play for play in ruling["plays"])


def test_dice_show_every_face(server):
    asked = {"game": "temple", "turn": "d"}
    calls = [server.http.post("/api/rolls", json=asked).json() for _ in range(100)]
    assert {face for called in calls for face in called["roll"]} == {1, 2, 3, 4, 5, 6}
    assert {(len(called["roll"]), called["next"]["turn"]) for called in calls} == {(2, "a")}
