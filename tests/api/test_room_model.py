"""A room is put through random evenings, and must always agree with a simple model of them."""

import asyncio
import random
import uuid
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from itertools import count

import pytest

from aggie.storage.key_value.values import InMemory
from tests.api.hosting import StoppedClock, hosted, hosted_as_in_a_browser
from tests.api.room_model import GameModel
from tests.serving import QUICK_MARBLES

RULES = {**QUICK_MARBLES, "players": 3}
SETTINGS = {"undo": True, "pace": 3}
# Longer than a bot waits after a restart, with a move that could be undone. Only one duty falls due in it.
A_BOTS_WAIT = 4 * SETTINGS["pace"]
GAMES = 3
WEIGHTS = {
    "go_on": 70,
    "undo": 8,
    "stand_in": 3,
    "come_back": 3,
    "join": 2,
    "take_over": 4,
    "resign": 1.5,
    "remove": 1,
    "rename": 1,
    "restart": 1,
    "abandon": 0.15,
}


class Evening:
    """Each of the methods in `WEIGHTS` does its thing if it can, and tells the model."""

    def __init__(self, start, seed):
        self.start = start
        self.chance = random.Random(seed)
        self.clock = StoppedClock()
        self.hosting = AsyncExitStack()
        self.names = (f"Player {number}" for number in count(1))
        self.players = {}
        self.tokens = {}
        self.games = []
        self.done = Counter()

    @property
    def game(self):
        return self.games[-1]

    async def start_platform(self):
        self.client = await self.hosting.enter_async_context(self.start(self.clock))

    async def open_room(self):
        await self.start_platform()
        seats = {"a": {"name": next(self.names)}, "c": {"name": next(self.names)}, "e": {"bot": "medium"}}
        made = await self.client.call(
            "POST", "/tables", game="marbles", rules=RULES, seats=seats, settings=SETTINGS
        )
        self.room = made["room"]
        self.games.append(GameModel(made["id"], {}))
        for seat, occupant in (await self.view())["seats"].items():
            self.game.holders[seat] = player = occupant.get("player")
            if player:
                self.players[player] = occupant["name"]
                self.tokens[player] = made["tokens"][seat]

    async def view(self):
        return await self.client.call("GET", f"/tables/{self.game.id}")

    async def request(self, method, path, token, **body):
        """One in four is sent again, as if its answer had been lost. The repeat may be refused."""
        answer = await self.client.call(method, path, token, **body)
        if self.chance.random() < 0.25:
            repeat = await self.client.send(method, path, token, **body)
            assert repeat.status_code < 500
            self.done["repeat"] += 1
        return answer

    async def as_host(self, method, path="", **body):
        return await self.request(method, f"/rooms/{self.room['id']}{path}", self.room["host_token"], **body)

    async def act(self, seat, view, **action):
        token = self.tokens[self.game.holders[seat]]
        body = {"id": uuid.uuid4().hex, "version": view["version"], **action}
        await self.request("POST", f"/tables/{self.game.id}/actions", token, **body)

    def one_of(self, options):
        return self.chance.choice(list(options)) if options else None

    def a_players_seat(self):
        return self.one_of([seat for seat, holder in self.game.holders.items() if holder])

    async def go_on(self, view):
        seat = view["position"]["turn"]
        if self.game.is_played_by_a_bot(seat):
            await self.clock.let_pass(A_BOTS_WAIT)
        elif view["roll"]:
            await self.act(seat, view, action="play", play=self.chance.choice(view["plays"])["text"])
        else:
            await self.act(seat, view, action="roll")
        after = await self.view()
        assert after["version"] > view["version"]
        if view["roll"]:
            self.game.move(seat, bumped(view["position"], after["position"]))
        if after["winners"]:
            self.game.winners = after["winners"]
        return True

    async def undo(self, view):
        seat = view["undo_seat"]
        if seat and not self.game.is_played_by_a_bot(seat):
            await self.act(seat, view, action="undo")
            self.game.moves.pop()
            return True
        return False

    async def stand_in(self, _):
        if seat := self.a_players_seat():
            await self.as_host("POST", f"/seats/{seat}/stand-in")
            self.game.stood_in.add(seat)
        return seat

    async def come_back(self, view):
        if seat := self.one_of(sorted(self.game.stood_in)):
            await self.act(seat, view, action="return")
            self.game.stood_in.remove(seat)
        return seat

    async def join(self, _):
        name = next(self.names)
        joined = await self.as_host("POST", "/players", invitation=self.room["invitation"], name=name)
        self.players[joined["player"]] = name
        self.tokens[joined["player"]] = joined["token"]
        return True

    async def take_over(self, _):
        player = self.one_of([player for player in self.players if not self.game.seat_of(player)])
        seat = self.one_of([seat for seat, holder in self.game.holders.items() if not holder])
        if player and seat:
            await self.as_host("PUT", f"/seats/{seat}", player=player)
            self.game.holders[seat] = player
        return player and seat

    async def resign(self, view):
        if seat := self.a_players_seat():
            await self.act(seat, view, action="resign")
            self.game.leave(seat, "resigned")
        return seat

    async def remove(self, _):
        if player := self.one_of(self.players):
            await self.as_host("DELETE", f"/players/{player}")
            del self.players[player]
            if seat := self.game.seat_of(player):
                self.game.leave(seat, "removed")
        return player

    async def rename(self, _):
        if player := self.one_of(self.players):
            self.players[player] = next(self.names)
            await self.as_host("PATCH", f"/players/{player}", name=self.players[player])
        return player

    async def restart(self, _):
        await self.hosting.aclose()
        self.clock = self.clock.after_downtime(self.chance.choice([1, 3600]))
        await self.start_platform()
        return True

    async def abandon(self, _):
        await self.request("POST", f"/tables/{self.game.id}/abandon", self.room["host_token"])
        self.game.winners = []
        return True

    async def rematch(self):
        made = await self.as_host("POST", "/tables", after=self.game.id)
        self.games.append(GameModel(made["id"], {}))
        for seat, occupant in (await self.view())["seats"].items():
            self.game.holders[seat] = occupant.get("player")
            if not occupant.get("player") and not occupant.get("bot"):
                await self.as_host("PUT", f"/seats/{seat}", bot="medium")

    async def play_a_game(self):
        while self.game.winners is None:
            [deed] = self.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
            self.done[deed] += bool(await getattr(self, deed)(await self.view()))
            if deed != "go_on" and self.game.winners is None:
                await self.check_seats()
                await self.check_score_and_past_games()
        await self.check_score_and_past_games()
        await self.check_season()
        await self.check_review_and_replay()

    async def check_seats(self):
        for seat, occupant in (await self.view())["seats"].items():
            holder = self.game.holders[seat]
            assert occupant.get("player") == holder
            assert bool(occupant.get("bot")) == self.game.is_played_by_a_bot(seat)
            assert occupant.get("name") == self.players.get(holder)

    def games_of(self, player):
        return [game for game in self.games if game.counts_for(player)]

    def score(self, player):
        games = self.games_of(player)
        return self.players[player], len(games), sum(game.is_won_by(player) for game in games)

    async def check_score_and_past_games(self):
        room = await self.client.call("GET", f"/rooms/{self.room['id']}")
        scores = {one["id"]: (one["name"], one["played"], one["won"]) for one in room["players"]}
        assert scores == {player: self.score(player) for player in self.players}
        for listed, game in zip(reversed(room["games"]), self.games, strict=True):
            result = listed["result"]
            assert (result and result["winners"]) == game.winners
            if result:
                assert {seat: one.get("player") for seat, one in result["seats"].items()} == game.holders
                assert leavers(result) == game.leavers

    async def check_season(self):
        season = await self.client.call("GET", f"/rooms/{self.room['id']}/season")
        rows = {row["id"]: row for row in season["players"]}
        assert set(rows) == {player for player in self.players if self.games_of(player)}
        for player, row in rows.items():
            assert (row["name"], len(row["luck"]), row["won"]) == self.score(player)
            bumps = sum((game.bumps(player) for game in self.games_of(player)), Counter())
            assert (row["bumps_given"], row["bumps_taken"]) == (bumps["bumps_given"], bumps["bumps_taken"])

    async def check_review_and_replay(self):
        game = self.game
        review = await self.client.call("GET", f"/tables/{game.id}/review")
        replay = await self.client.call("GET", f"/tables/{game.id}/replay")
        movers = [(turn["seat"], turn["mover"].get("player"), turn["stand_in"]) for turn in review["turns"]]
        assert movers == [(move.seat, move.holder, move.by_stand_in) for move in game.moves]
        assert [turn["stand_in"] for turn in replay["turns"]] == [move.by_stand_in for move in game.moves]
        assert not any(turn["stand_in"] for turn in review["second_thoughts"])
        for report in (review, replay):
            assert (report["winners"], leavers(report)) == (game.winners, game.leavers)
            assert {seat: one.get("player") for seat, one in report["seats"].items()} == game.holders
        for tally in review["players"]:
            luck = sum(review["turns"][number]["luck"] for number in game.own_moves(tally["player"]))
            assert tally.pop("luck") == pytest.approx(luck)
            assert tally == {"player": tally["player"], **game.bumps(tally["player"])}
        praised = {game.holders[seat] for seat in game.winners}
        had_help = any(move.seat in game.winners and move.holder not in praised for move in game.moves)
        assert not had_help or review["verdict"]["key"] == "review.took_over"


def bumped(before, after):
    def in_base(position, seat):
        return position["marbles"][seat].count("base")

    others = [seat for seat in before["marbles"] if seat != before["turn"]]
    return [seat for seat in others if in_base(after, seat) > in_base(before, seat)]


def leavers(report):
    departures = [one for one in report["departures"] if one["how"] != "replaced"]
    return [(one["occupant"]["player"], one["how"]) for one in departures]


@pytest.mark.lengthy
def test_score_season_past_games_and_review_always_agree_with_the_model(tmp_path_factory):
    async def spend(evening):
        async with evening.hosting:
            await evening.open_room()
            await evening.play_a_game()
            for _ in range(GAMES - 1):
                await evening.rematch()
                await evening.play_a_game()
        return evening.done

    platforms = [partial(hosted, tmp_path_factory.mktemp("room")) for _ in range(4)]
    platforms += [partial(hosted_as_in_a_browser, InMemory()) for _ in range(2)]
    evenings = [Evening(start, seed) for seed, start in enumerate(platforms)]
    done = sum((asyncio.run(spend(evening)) for evening in evenings), Counter())
    assert set(done) == {*WEIGHTS, "repeat"}
