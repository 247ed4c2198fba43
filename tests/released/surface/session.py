"""A scripted visit to every route and socket. The dice are typed in, so it always goes the same way."""

import json
import random
import sys
import uuid

from tests.released import FOLDER
from tests.released.surface.fields import add_fields
from tests.released.surface.routes import media_type, without_names
from tests.serving import PATIENCE, QUICK_MARBLES, QUICK_TEMPLE, TWO_PEOPLE, Server, bearer

GAMES = {"marbles": QUICK_MARBLES, "temple": QUICK_TEMPLE}
DICE = {"marbles": 1, "temple": 2}
BUMP_AT_HAND = {
    "game": "marbles",
    "rules": {"players": 2, "marbles": 2},
    "turn": "a",
    "marbles": {"a": ["a0", "base"], "c": ["a3", "base"]},
}


class Session:
    def __init__(self, server):
        self.server = server
        self.answers = {}
        self.ids = {}
        self.token = None
        self.headers = {}

    def note(self, route, value):
        add_fields(self.answers.setdefault(without_names(route), {}), value)

    def call(self, route, body=None, *, token=None, file=None):
        method, path = route.split()
        headers = self.headers | bearer(token or self.token)
        url = path.format(**self.ids)
        response = self.server.http.request(method, url, json=body, content=file, headers=headers)
        assert response.is_success, f"{route}: {response.text}"
        if not response.content:
            self.note(route, {str(response.status_code): None})
            return None
        answer = _parsed(response)
        self.note(route, {f"{response.status_code} {media_type(response)}": answer})
        return answer

    def open_table(self, **plan):
        made = self.call("POST /api/tables", {"game": "marbles", "rules": QUICK_MARBLES, **plan})
        self.ids |= {"table": made["id"], "room": made["room"]["id"]}
        self.token = made["room"]["host_token"]
        return made["tokens"]

    def view(self):
        return self.call("GET /api/tables/{table}")

    def act(self, token, action, **fields):
        body = {"id": uuid.uuid4().hex, "version": self.view()["version"], "action": action, **fields}
        return self.call("POST /api/tables/{table}/actions", body, token=token)

    def listen_to_table(self):
        latest = self.view()["version"]
        with self.server.socket(f"/tables/{self.ids['table']}/events?since=0") as socket:
            for _ in range(latest):
                message = json.loads(socket.recv(PATIENCE))
                state = message.pop("state", {})
                self.note("WS /api/tables/{}/events", {message["event"]["kind"]: message, "state": state})
            socket.send("ping")
            self.note("WS /api/tables/{}/events", json.loads(socket.recv(PATIENCE)))

    def listen_to_room(self):
        with self.server.socket(f"/rooms/{self.ids['room']}/events") as socket:
            self.note("WS /api/rooms/{}/events", json.loads(socket.recv(PATIENCE)))


def plain_aggie(folder):
    """Unlike `aggie serve`, it answers the routes about the Wi-Fi. The browser that it opens is a dummy."""
    return Server(folder, (sys.executable, "-m", "aggie"), BROWSER="true")


def answers(server):
    session = Session(server)
    for game in GAMES:
        _ask_about_rules(session, game)
        _play_a_game(session, game)
    _take_back_and_lose_a_roll(session)
    _run_a_room(session)
    _use_a_device(session)
    _be_refused(session)
    return session.answers


def _parsed(response):
    if media_type(response) == "application/json":
        return response.json()
    if response.url.path.endswith(("/review", "/season", "/record")):
        lines = [json.loads(line) for line in response.text.splitlines()]
        # How often progress is told is no promise.
        return [line for line in lines if "progress" not in line]
    return None


def _ask_about_rules(session, game):
    query = {"game": game, "rules": GAMES[game]}
    start = session.call("POST /api/board", query)["start"]
    session.call("POST /api/position", {"position": start})
    for position, roll in [(start, [6, 2][: DICE[game]]), (BUMP_AT_HAND, [3])]:
        turn = {"position": position, "roll": roll}
        step = session.call("POST /api/choices", turn)["next"][0]
        session.call("POST /api/choices", {**turn, "taken": [step["text"]]})
        session.call("POST /api/advice", turn)
    session.call("POST /api/rule-file", query)
    record = (FOLDER / "1" / f"{game}.jsonl").read_bytes()
    session.call("POST /api/files/replay", file=record)
    session.call("POST /api/files/review", file=record)


def _play_a_game(session, game):
    plan = {"game": game, "rules": GAMES[game], "seats": TWO_PEOPLE, "first": "a", "real_dice": True}
    tokens = session.open_table(**plan, settings={"hints": True})
    chance = random.Random(1)
    view = session.view()
    is_first_turn = True
    while not view["winners"]:
        token = tokens[view["position"]["turn"]]
        view = session.act(token, "roll", roll=[chance.randint(1, 6) for _ in range(DICE[game])])
        if is_first_turn:
            session.call("POST /api/tables/{table}/hints", token=token)
            session.listen_to_table()
        is_first_turn = False
        view = session.act(token, "play", play=chance.choice(sorted(play["text"] for play in view["plays"])))
    session.listen_to_table()
    for part in ("record", "dice", "room", "replay", "review"):
        session.call("GET /api/tables/{table}/" + part)
    session.call("GET /api/rooms/{room}/season")
    session.call("GET /api/rooms/{room}")
    session.listen_to_room()


def _take_back_and_lose_a_roll(session):
    settings = {"undo": True, "strict": True, "grace_seconds": 0}
    plan = {"rules": BUMP_AT_HAND["rules"], "position": BUMP_AT_HAND, "real_dice": True}
    tokens = session.open_table(**plan, seats=TWO_PEOPLE, settings=settings)
    session.act(tokens["a"], "roll", roll=[3])
    session.act(tokens["a"], "play", play="a0-a3")
    session.act(tokens["a"], "undo")
    session.act(tokens["a"], "play", play="a0-a3")
    session.act(tokens["c"], "roll", roll=[3])
    session.act(tokens["c"], "play", play="pass")
    for _ in range(2):
        view = session.act(tokens["a"], "roll", roll=[6])
        session.act(tokens["a"], "play", play=min(play["text"] for play in view["plays"]))
    session.act(tokens["c"], "roll", roll=[3])
    session.ids["seat"] = "a"
    session.call("POST /api/rooms/{room}/seats/{seat}/stand-in", token=tokens["a"])
    session.act(tokens["a"], "return")
    session.act(tokens["a"], "resign")
    session.listen_to_table()
    session.call("GET /api/tables/{table}/record")


def _run_a_room(session):
    tokens = session.open_table(seats={"a": {"name": "Ann"}, "c": {}}, title="Ours")
    session.call("POST /api/tables/{table}/entropy", {"seat": "a", "value": "ab"}, token=tokens["a"])
    invitation = session.call("GET /api/rooms/{room}/invitation")
    joined = session.call("POST /api/rooms/{room}/players", {**invitation, "name": "Cy"})
    session.call("POST /api/rooms/{room}/chat", {"text": "Hello"}, token=joined["token"])
    session.listen_to_room()
    handover = session.call("POST /api/rooms/{room}/handovers", {"role": joined["player"]})
    session.call("POST /api/rooms/{room}/claims", handover)
    session.call("PATCH /api/rooms/{room}", {"locked": True})
    session.call("POST /api/tables/{table}/abandon")
    session.listen_to_table()
    session.call("GET /api/tables/{table}/record")
    plan = {"game": "marbles", "rules": {"players": 3}, "seats": {"a": {"name": "Di"}}}
    following = session.call("POST /api/rooms/{room}/tables", {"after": session.ids["table"], "plan": plan})
    session.call("DELETE /api/tables/{table}")
    session.ids |= {"table": following["id"], "seat": "c", "player": joined["player"]}
    session.call("PUT /api/rooms/{room}/seats/{seat}", {"bot": "easy"})
    session.view()
    session.call("GET /api/rooms/{room}")
    session.call("DELETE /api/rooms/{room}/players/{player}")
    session.call("DELETE /api/rooms/{room}")


def _use_a_device(session):
    session.token = None
    session.headers = {"Aggie-Device": "1"}
    session.call("POST /api/device")
    session.open_table(seats=TWO_PEOPLE, first="a")
    for path in ("/healthz", "/readyz", "/api/device/rooms", "/api/games", "/api/languages", "/api/wifi"):
        session.call(f"GET {path}")
    session.call("PUT /api/wifi", {"open": False})
    session.call("POST /api/qr", {"text": "Aggie"})
    session.call("POST /api/files/rules", file=(FOLDER / "1" / "rules.toml").read_bytes())
    query = {"game": "marbles", "rules": QUICK_MARBLES}
    session.call("POST /api/length", query)
    session.call("POST /api/print/rules", query)
    session.call("POST /api/print/board", {**query, "kind": "svg"})
    # The page's own sentences come and go. Those that stored games need have a test of their own.
    words = session.server.http.get("/api/languages/fr").json()
    session.note("GET /api/languages/{}", {"language": words["language"]})


def _be_refused(session):
    http = session.server.http
    plan = {"game": "marbles", "rules": {"players": 9}}
    for response in (http.get("/api/tables/missing"), http.post("/api/tables", json=plan)):
        session.note("refusals", {str(response.status_code): response.json()})
