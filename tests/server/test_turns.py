"""Undo, the strict table, and everything that keeps a game from stalling."""

from aggie.records.verify import verify
from tests.serving import QUICK_MARBLES, eventually, refusal

AGAINST_A_BOT = {"a": {"name": "Ann"}, "c": {"bot": "medium"}}


def kinds(table):
    return [entry["kind"] for entry in table.entries()]


def test_undo_keeps_the_roll_and_the_dice_to_come(server):
    table = server.table(first="a", settings={"undo": True})
    rolled = table.act("roll")
    table.advance()
    undone = table.act("undo", by="a")
    assert [undone[n] for n in ("roll", "position", "plays")] == [
        rolled[n] for n in ("roll", "position", "plays")
    ]
    table.finish()
    assert verify(table.record()).dice_checked


def test_undo_is_for_your_own_play_until_the_next_roll(server):
    table = server.scripted(settings={"undo": True})
    table.script("1 base-a0")
    assert refusal(table.send(table.tokens["c"], action="undo")) == (422, "nothing_to_undo")
    table.script("3")
    assert refusal(table.send(table.tokens["a"], action="undo")) == (422, "nothing_to_undo")


def test_undo_can_be_off_and_a_win_stands(server):
    off, on = server.scripted(), server.table(settings={"undo": True})
    off.script("1 base-a0")
    assert refusal(off.send(off.tokens["a"], action="undo")) == (422, "undo_off")
    assert refusal(on.send(on.tokens[on.finish()["winners"][0]], action="undo")) == (422, "game_over")


def test_a_mistyped_roll_can_be_taken_back_even_after_its_automatic_pass(server):
    table = server.scripted(settings={"undo": True, "auto": "passes"})
    table.script("5")
    eventually(lambda: table.view()["position"]["turn"] == "c")
    view = table.act("undo", by="a")
    assert (view["position"]["turn"], view["roll"]) == ("a", None)


def test_a_pass_plays_itself_but_a_move_waits(server):
    table = server.scripted(settings={"auto": "passes"})
    table.script("4")
    eventually(lambda: table.view()["position"]["turn"] == "c")
    table.script("1 base-c0")
    assert [entry.get("by") for entry in table.entries("play")] == ["auto", None]


def test_forced_moves_can_play_themselves(server):
    table = server.scripted(settings={"auto": "forced"})
    table.script("6")
    eventually(lambda: table.view()["position"]["marbles"]["a"][0] == "a0")
    table.script("6 a0-centre")
    assert [entry.get("by") for entry in table.entries("play")] == ["auto", None]


def test_m14_by_default_the_table_waits_for_the_extra_roll(server):
    table = server.scripted()
    assert table.script("6 base-a0")["extra_roll"]
    assert refusal(table.send(table.tokens["c"], action="roll", roll=[1])) == (403, "not_your_turn")


def test_m14_the_next_player_must_allow_time(server):
    table = server.scripted(settings={"strict": True, "grace_seconds": 60})
    table.script("6 base-a0")
    assert refusal(table.send(table.tokens["c"], action="roll", roll=[1])) == (409, "too_soon")
    assert table.script("2")["position"]["turn"] == "a"


def test_m14_a_forgotten_roll_is_lost_when_the_next_player_rolls(server):
    table = server.scripted(settings={"strict": True, "grace_seconds": 0})
    assert refusal(table.send(table.tokens["c"], action="roll", roll=[1])) == (403, "not_your_turn")
    table.script("6 base-a0")
    position = table.act("roll", by="c", roll=[1])["position"]
    assert (position["turn"], position["sixes"], position["last"]) == ("c", 0, None)
    assert kinds(table)[-2:] == ["forgo", "roll"]
    assert verify(table.record()).plays == 1


def test_m14_a_bot_takes_its_turn_after_the_grace_period(server):
    table = server.scripted(seats=AGAINST_A_BOT, settings={"strict": True, "grace_seconds": 0.1})
    table.script("6 base-a0")
    assert eventually(lambda: table.entries("forgo"))[0]["seat"] == "a"


def test_a_stand_in_plays_until_its_player_opens_the_room_again(server):
    table = server.scripted()
    assert table.in_room("POST", "/seats/a/stand-in", table.tokens["c"]).status_code == 204
    eventually(lambda: table.view()["position"]["turn"] == "c")
    assert table.entries("play")[0]["by"] == "bot"
    with table.room_socket(table.tokens["a"]):
        eventually(lambda: "bot" not in table.view()["seats"]["a"])
        assert refusal(table.in_room("POST", "/seats/a/stand-in", table.tokens["c"])) == (403, "still_here")


def test_a_player_who_resigns_leaves_the_seat_to_a_bot(server):
    table = server.table(rules=QUICK_MARBLES, seats=AGAINST_A_BOT, first="a")
    table.act("resign")
    eventually(lambda: table.view()["winners"])
    assert table.in_room("GET").json()["players"][0]["won"] == 0
    assert verify(table.record()).dice_checked
