import httpx
import pytest
from fastapi import APIRouter

from aggie.api.app import create_api, routers
from aggie.api.needs import Need
from aggie.platform.runner import InlineRunner
from aggie.platform.supplies import Platform
from aggie.platform.system_clock import SystemClock
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST
from aggie.rooms.access.permissions import Asking, Permission, allows
from aggie.storage.key_value.store import KeyValueStore
from aggie.storage.key_value.values import InMemory

PEOPLE = {
    "stranger": Asking(Caller(is_outside=True, may_be_far_away=True), player="ann"),
    "guest": Asking(Caller(is_outside=True, may_be_far_away=True), frozenset({"cy"}), "ann"),
    "ann": Asking(Caller(is_outside=True, may_be_far_away=True), frozenset({"ann"}), "ann"),
    "host": Asking(Caller(is_outside=True, may_be_far_away=True), frozenset({HOST}), "ann"),
    "owner": Asking(Caller(is_outside=True, may_be_far_away=True, is_owner=True), player="ann"),
}


def undeclared(router):
    return [
        route.path
        for route in router.routes
        if not any(isinstance(one.dependency, Need) for one in route.dependencies)
    ]


def test_every_route_declares_a_permission():
    assert [path for router in routers(carries_games=True) for path in undeclared(router)] == []


def test_a_route_that_declares_none_is_noticed():
    router = APIRouter()
    router.post("/forgotten")(lambda: None)
    assert undeclared(router) == ["/forgotten"]


@pytest.mark.parametrize(
    ("permission", "who"),
    [
        (Permission.ASK_FOR_HEAVY_WORK, "guest ann host owner"),
        (Permission.MAKE_ROOMS, "host owner"),
        (Permission.SEE_THE_HOME_ADDRESS, "owner"),
        (Permission.RUN_THE_SERVER, "owner"),
        (Permission.CARRY_GAMES, ""),
        (Permission.TAKE_PART, "guest ann host"),
        (Permission.SPEAK_FOR, "ann"),
        (Permission.DECIDE_FOR, "ann host"),
        (Permission.CALL_A_STAND_IN, "ann host"),
        (Permission.RUN_THE_ROOM, "host"),
    ],
)
def test_who_may_at_a_private_server(permission, who):
    assert [name for name, asking in PEOPLE.items() if allows(permission, asking)] == who.split()


async def test_only_the_device_that_keeps_the_games_may_carry_them():
    api = create_api(Platform(KeyValueStore(InMemory()), SystemClock(), InlineRunner()), carries_games=True)
    api.include_routers()
    async with httpx.AsyncClient(transport=httpx.ASGITransport(api), base_url="http://aggie.test") as http:
        for method in ("GET", "POST"):
            answer = await http.request(
                method, "/api/saved-games", headers={"Cookie": "aggie_device=this-device"}
            )
            assert answer.json()["error"]["code"] == "this_device_only"
