import json

from tests.serving import QUICK_MARBLES, bearer, refusal, run_aggie


def streamed(response):
    *progress, last = map(json.loads, response.text.splitlines())
    assert [line["progress"] for line in progress] == sorted(line["progress"] for line in progress)
    return last["result"]


def test_a_hint_is_for_the_mover_and_the_room_is_told_once(server):
    table = server.scripted(settings={"hints": True})

    def ask(seat):
        return server.http.post(f"{table.path}/hints", headers=bearer(table.tokens.get(seat)))

    assert refusal(ask("a")) == (422, "roll_first")
    version = table.script("6 base-a0, 6")["version"]
    assert [refusal(ask(seat)) for seat in ("c", None)] == [(403, "not_your_turn"), (401, "unknown_key")]
    assert ask("a").json() == ask("a").json()
    assert {play["text"] for play in ask("a").json()["plays"]} == {"a0-a6", "a0-centre"}
    assert table.in_room("GET").json()["hints"] == {"a": 1}
    assert table.view()["version"] == version
    table.in_room("PATCH", token=table.host, settings={"hints": False})
    assert refusal(ask("a")) == (403, "hints_off")


def test_a_table_and_its_file_give_the_same_replay_and_review(server):
    table = server.table()
    winners, file = table.finish()["winners"], table.record().encode("utf-16")
    replay = server.http.get(f"{table.path}/replay").json()
    assert replay == server.http.post("/api/files/replay", content=file).json()
    assert replay["positions"][-1] == table.view()["position"]
    assert [turn["play"] for turn in replay["turns"]] == [entry["play"] for entry in table.entries("play")]
    review = streamed(server.http.get(f"{table.path}/review"))
    assert review == streamed(server.http.post("/api/files/review", content=file))
    assert review["winners"] == winners
    assert refusal(server.http.post("/api/files/review", content=file[:-40])) == (422, "bad_record")


def test_a_season_adds_games_up_and_ranks_nobody_by_mistakes(server):
    table, winners = server.table(), []
    for _ in range(2):
        winners += table.finish()["winners"]
        table.id = table.wash().json()["id"]
    answer = table.in_room("GET", "/season")
    ann, cy = streamed(answer)["players"]
    assert (ann["name"], len(cy["luck"])) == ("Ann", 2)
    assert (ann["won"], cy["won"]) == (winners.count("a"), winners.count("c"))
    assert (ann["bumps_given"], ann["bumps_taken"]) == (cy["bumps_taken"], cy["bumps_given"])
    assert "error" not in answer.text
    assert table.in_room("GET", "/season").text.splitlines() == answer.text.splitlines()[-1:]


def test_a_game_is_played_on_from_a_position_and_its_rematch_starts_afresh(server, tmp_path):
    position = {**server.table().view()["position"], "turn": "c"}
    start, position["marbles"] = position["marbles"], {"a": ["a1", "home2"], "c": ["base", "centre"]}
    table = server.table(position=position)
    assert table.view()["position"] == position
    table.finish()
    (file := tmp_path / "record").write_text(table.record())
    assert run_aggie("verify", file).returncode == 0
    table.id = table.wash().json()["id"]
    assert table.view()["position"]["marbles"] == start
    for wrong in (
        {"game": "marbles", "position": position},
        {
            "game": "marbles",
            "rules": QUICK_MARBLES,
            "position": {**position, "marbles": {"a": ["home1", "home2"], "c": ["base"] * 2}},
        },
    ):
        assert refusal(server.http.post("/api/tables", json=wrong)) == (422, "bad_position")
