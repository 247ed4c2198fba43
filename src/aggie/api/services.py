"""What a route can call on."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from aggie.api.callers import caller_of
from aggie.api.limits import Limiter, Rate
from aggie.api.network import Network
from aggie.platform.runner import Runner
from aggie.platform.supplies import Platform
from aggie.rooms.push.service import Push
from aggie.rooms.registry import RoomRegistry
from aggie.tables.coaching import Coach


@dataclass(frozen=True)
class Services:
    platform: Platform
    rooms: RoomRegistry
    limiter: Limiter
    network: Network
    push: Push | None


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def rooms_of(connection: HTTPConnection) -> RoomRegistry:
    return services_of(connection).rooms


def runner_of(connection: HTTPConnection) -> Runner:
    return services_of(connection).platform.runner


def coach_of(connection: HTTPConnection) -> Coach:
    return Coach(services_of(connection).platform)


def spend(connection: HTTPConnection, rate: Rate) -> None:
    services_of(connection).limiter.spend(rate, caller_of(connection).address)
