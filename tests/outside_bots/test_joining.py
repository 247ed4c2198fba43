"""`aggie join`, at a real server on loopback."""

import asyncio
import shlex
import signal
import sys
from contextlib import aclosing
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as FakeServer

from aggie.client.connection import Connection, RefusedError
from aggie.client.guest import visit
from aggie.client.invitation import TokenFile, read_invitation
from aggie.client.moves import Move, next_move
from aggie.outside_bots.lineups import read_bot
from aggie.tables.settings import Settings
from tests.processes import AGGIE, run_aggie, started
from tests.serving import ONE_OPEN_SEAT, PATIENCE, QUICK_MARBLES, QUICK_TEMPLE, Server, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses POSIX signals and XDG_STATE_HOME")

ROOT = Path(__file__).parents[2]
FUNCTION = "tests.stand_ins.bots:last_play"
ENGINE = f"exec:{shlex.join([*AGGIE, 'engine'])}"
OPEN_AGAINST_A_BOT = {"a": {"bot": "random"}, "c": {}}


@pytest.fixture(autouse=True)
def _state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(ROOT)


def link_to(table):
    return f"{table.server.url}/r/{table.room['id']}#invite={table.room['invitation']}"


def joined(table, bot=FUNCTION):
    return started("join", link_to(table), "--bot", bot, "--name", "Robo")


def ending_of(guest):
    result = guest.outcome()
    said = result.stderr + result.stdout
    assert "Traceback" not in said, said
    return result.returncode, said


def players(table):
    return {player["name"]: player for player in table.in_room("GET").json()["players"]}


def is_present(table):
    return players(table).get("Robo", {}).get("present")


def play_for_ann(table, until):
    def is_up_to_her():
        view = table.view()
        return until(view) or (view["status"] == "playing" and view["position"]["turn"] == "a")

    while eventually(is_up_to_her) and not until(table.view()):
        table.advance()


def wait_for_the_end(table):
    """Patience is for each move, since a game can be long."""
    while not (view := table.view())["winners"]:
        eventually(lambda: table.view()["version"] > view["version"])


def test_a_function_plays_a_game_and_its_rematch_and_leaves_on_ctrl_c(server):
    table = server.table(seats=OPEN_AGAINST_A_BOT, settings={"entropy_seconds": 60})
    with joined(table) as guest:
        wait_for_the_end(table)
        assert is_present(table)
        assert not any("by" in entry for entry in table.entries("play") if entry["seat"] == "c")
        table.id = table.wash().json()["id"]
        wait_for_the_end(table)
        guest.send_signal(signal.SIGINT)
        status, said = ending_of(guest)
    assert (status, said.count("Playing marbles in seat c"), "Won by" in said) == (130, 2, True), said


def test_a_program_plays_temple_with_dice_of_its_own_at_a_real_dice_table(server):
    table = server.table("temple", QUICK_TEMPLE, OPEN_AGAINST_A_BOT, real_dice=True)
    with joined(table, ENGINE):
        wait_for_the_end(table)
    assert {entry.get("typed") for entry in table.entries("roll") if entry["seat"] == "c"} == {True}


def test_it_plays_on_after_the_server_restarts(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(seats=ONE_OPEN_SEAT)
        with joined(table) as guest:
            play_for_ann(table, until=lambda view: view["version"] > 8)
            server.restart()
            play_for_ann(table, until=lambda view: view["winners"])
            table.in_room("DELETE", token=table.host)
            status, said = ending_of(guest)
    assert (status, "Lost the server" in said, "The server is back." in said) == (0, True, True), said
    assert said.endswith("The room has been deleted.\n")


def test_run_again_it_takes_its_seat_back_until_it_is_removed(server, tmp_path):
    table = server.table(seats=ONE_OPEN_SEAT, first="a")
    with joined(table, "easy"):
        eventually(lambda: is_present(table))
    (token_file,) = (tmp_path / "state" / "aggie" / "seats").iterdir()
    assert token_file.stat().st_mode & 0o077 == 0
    table.in_room("POST", "/seats/c/stand-in", token_file.read_text())
    assert table.view()["seats"]["c"]["bot"] == "medium"
    with joined(table) as guest:
        eventually(lambda: "bot" not in table.view()["seats"]["c"])
        assert list(players(table)) == ["Ann", "Robo"]
        table.in_room("DELETE", f"/players/{table.player_at('c')}", table.host)
        status, said = ending_of(guest)
    assert (status, said.splitlines()[-1], token_file.exists()) == (0, "Removed from the room.", False)


def visit_until_cancelled(table):
    """In this process, where a test can step in between two requests."""
    staying = visit(read_invitation(link_to(table)), "Robo", read_bot(FUNCTION), PATIENCE, print)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(asyncio.wait_for(staying, PATIENCE))


def test_it_tries_the_next_open_seat_when_someone_is_quicker_to_the_first(server, monkeypatch):
    rules = {**QUICK_MARBLES, "players": 3}
    table = server.table(rules=rules, seats={"a": {"name": "Ann"}, "c": {}, "e": {}})
    arrival = table.join("Robo").json()
    TokenFile(read_invitation(link_to(table)), "Robo").write(arrival["token"])
    table.in_room("PUT", "/seats/c", table.host, player=None).raise_for_status()
    request = Connection.request

    async def outrun(connection, method, path, **body):
        if path.endswith("/seats/c"):
            table.in_room("PUT", "/seats/c", table.host, bot="easy").raise_for_status()
        answer = await request(connection, method, path, **body)
        if path.endswith("/seats/e"):
            for task in asyncio.all_tasks():
                task.cancel()
        return answer

    monkeypatch.setattr(Connection, "request", outrun)
    visit_until_cancelled(table)
    assert table.player_at("e") == arrival["player"]


def test_ctrl_c_as_the_room_lets_it_in_does_not_lose_its_seat(server, monkeypatch):
    table = server.table(seats=ONE_OPEN_SEAT)
    request = Connection.request
    tasks = []

    async def interrupted(connection, method, path, **body):
        tasks.append(asyncio.current_task())
        answer = await request(connection, method, path, **body)
        if path.endswith("/players"):
            tasks[0].cancel()
            await asyncio.sleep(0.05)
        return answer

    monkeypatch.setattr(Connection, "request", interrupted)
    visit_until_cancelled(table)
    token = TokenFile(read_invitation(link_to(table)), "Robo").read()
    assert table.in_room("GET", token=token).json()["you"]["players"] == [table.player_at("c")]


@pytest.mark.parametrize(
    ("bot", "name"),
    [
        ("exec:/home/ann/robo.exe --key s3cret", "robo"),
        (f"{ROOT}/tests/stand_ins/bots.py:chatty", "bots:chatty"),
    ],
)
def test_its_name_shows_the_room_no_folder_or_argument(bot, name):
    assert read_bot(bot).public_name == name


async def test_a_servers_refusal_cannot_command_the_terminal():
    async def refuse(request):
        return web.json_response({"error": {"code": "no", "message": "No.\x1b[2J"}}, status=403)

    app = web.Application()
    app.router.add_get("/api/rooms", refuse)
    async with FakeServer(app) as fake, aclosing(Connection(str(fake.make_url("")))) as connection:
        with pytest.raises(RefusedError, match=r"^No\.\[2J$"):
            await connection.request("GET", "/rooms")


def test_at_a_strict_table_it_rolls_when_an_extra_roll_is_forgotten(server):
    settings = {"strict": True, "grace_seconds": 0.3}
    table = server.table(seats=ONE_OPEN_SEAT, real_dice=True, first="a", settings=settings)
    with joined(table):
        eventually(lambda: table.view()["status"] == "playing")
        table.script("6 base-a0")
        assert eventually(lambda: table.entries("forgo"))[0]["seat"] == "a"


@pytest.mark.parametrize(
    ("settings", "delay"),
    [({}, 0), ({"pace": 2}, 1), ({"undo": True}, 1.7), ({"strict": True, "grace_seconds": 4}, 4)],
)
def test_it_leaves_people_their_moment_before_it_rolls(server, settings, delay):
    table = server.scripted(settings=settings)
    table.script("1 base-a0")
    assert next_move(table.view(), "c", Settings(**settings)) == Move("roll", delay)
    assert next_move(table.view(), "a", Settings(**settings)) is None


def test_a_bot_that_fails_ends_the_command_with_the_position_and_the_roll(server):
    table = server.table(seats=OPEN_AGAINST_A_BOT)
    result = run_aggie("join", link_to(table), "--bot", "tests.stand_ins.bots:sleeps", "--think-seconds", 0.2)
    assert result.returncode == 1
    assert "did not answer within 0.2 s.\nPosition: marbles" in result.stderr
    assert result.stderr.endswith(f"Roll: {table.view()['roll']}\n")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: "marbles", "not an invitation"),
        (lambda link: link.partition("#")[0], "only for watching"),
        (lambda link: link[:-1], "invitation is incomplete"),
        (lambda link: link.replace("/r/", "/r/x"), "no such room"),
        (lambda link: link.replace("/r/", "/elsewhere/r/"), "Cannot reach an Aggie"),
        (lambda link: link, "another --name"),
    ],
)
def test_a_bad_link_or_name_is_one_sentence(server, spoil, cause):
    result = run_aggie("join", spoil(link_to(server.table())), "--bot", "easy", "--name", "Ann")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    assert cause in result.stderr
