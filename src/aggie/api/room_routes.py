"""The routes of a room. Its id is enough to watch; joining takes its invitation."""

from collections.abc import AsyncGenerator
from typing import Annotated

from fastapi import APIRouter, Depends, Request, WebSocket
from pydantic import Field

from aggie.api.callers import KEY_IS_OPTIONAL, Key, device_of
from aggie.api.limits import CHAT, NEW_GAMES
from aggie.api.repeats import Repeatable, issuer_for
from aggie.api.services import rooms_of, services_of, spend
from aggie.api.sockets import stream
from aggie.core.text import MAX_CHAT_LENGTH, read_line
from aggie.rooms import configuring
from aggie.rooms.devices import listing
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.planning import GamePlan
from aggie.rooms.presence import OpenScreen
from aggie.rooms.registry import NewTable
from aggie.rooms.seating import membership, seats
from aggie.rooms.seating.membership import Joined
from aggie.rooms.seating.next_game import start_next_game
from aggie.rooms.seating.seats import SeatChange
from aggie.rooms.views import RoomView
from aggie.tables.log import timestamp
from aggie.tables.settings import RequestModel, Settings

router = APIRouter(prefix="/api/rooms/{room_id}", tags=["rooms"])


async def _room(request: Request, room_id: str) -> LiveRoom:
    return await rooms_of(request).room(room_id)


Live = Annotated[LiveRoom, Depends(_room)]


class RoomChange(RequestModel):
    locked: bool | None = None
    settings: Settings | None = None
    name: str | None = Field(default=None, description="A blank one takes the name away.")


class PlayerChange(RequestModel):
    name: str


class NextGame(Repeatable):
    after: str | None = Field(description="The room's latest table, so that two requests start one game.")
    plan: GamePlan | None = Field(
        default=None, description="For the host. Without it, the last set-up is used again."
    )


class Joining(Repeatable):
    invitation: str
    name: str
    seat: str | None = None
    url: str | None = Field(
        default=None, description="Ignored, so that the invitation can be sent back just as it was given."
    )


class Chat(RequestModel):
    id: str | None = Field(
        default=None, min_length=1, max_length=64, description="A repeat has no second effect."
    )
    text: str
    player: str | None = Field(
        default=None, description="Who speaks, for a caller who holds several players."
    )


@router.get("", openapi_extra=KEY_IS_OPTIONAL)
async def view_room(live: Live, key: Key) -> RoomView:
    return live.view(key)


@router.websocket("/events")
async def room_events(
    socket: WebSocket, room_id: str, key: Key, watching: str = "", device: str = ""
) -> None:
    """A screen that is only `watching`, such as a TV, does not make its players present. `device` is its label."""
    playing_key = None if watching else key
    screen = OpenScreen(playing_key)

    async def messages() -> AsyncGenerator[str, None]:
        live = await rooms_of(socket).room(room_id)
        with live.presence.showing(screen):
            await seats.welcome_back(live, playing_key)
            async for message in live.follow(key):
                yield message
                if device:
                    await listing.note_device(
                        live, key, device, timestamp(services_of(socket).platform.clock)
                    )

    await stream(socket, messages(), lambda text: screen.set_hidden(text == "hidden"))


@router.patch("", status_code=204)
async def change_room(live: Live, change: RoomChange, key: Key) -> None:
    live.require_host(key)
    await configuring.configure(live, change.locked, change.settings, change.name)


@router.delete("", status_code=204)
async def delete_room(request: Request, room_id: str, key: Key) -> None:
    """With all its games and its chat, for good."""
    await rooms_of(request).delete_room(room_id, key)


@router.put("/pause", status_code=204)
async def pause(live: Live, key: Key) -> None:
    """Stop the turn timer."""
    await configuring.pause(live, key)


@router.delete("/pause", status_code=204)
async def resume(live: Live, key: Key) -> None:
    live.roles(key)
    await configuring.resume(live)


@router.post("/tables", status_code=201)
async def next_game(request: Request, live: Live, wish: NextGame, key: Key) -> NewTable:
    """Wash the board."""
    live.roles(key)
    spend(request, NEW_GAMES)
    issuer = await issuer_for(request, wish)
    return await start_next_game(live, wish.after, wish.plan, key, device_of(request), issuer)


@router.post("/players", status_code=201)
async def join(request: Request, live: Live, joining: Joining) -> Joined:
    issuer = await issuer_for(request, joining)
    return await membership.join(
        live, joining.invitation, joining.name, joining.seat, device_of(request), issuer
    )


@router.patch("/players/{player}", status_code=204)
async def rename_player(live: Live, player: str, change: PlayerChange, key: Key) -> None:
    await membership.rename(live, key, player, change.name)


@router.delete("/players/{player}", status_code=204)
async def remove_player(live: Live, player: str, key: Key) -> None:
    live.require_host(key)
    await membership.remove_player(live, key, player)


@router.put("/seats/{seat}", status_code=204)
async def fill_seat(live: Live, seat: str, wish: SeatChange, key: Key) -> None:
    await seats.fill_seat(live, key, seat, wish)


@router.post("/seats/{seat}/stand-in", status_code=204)
async def stand_in(live: Live, seat: str, key: Key) -> None:
    await seats.stand_in(live, key, seat)


@router.post("/chat", status_code=204)
async def chat(request: Request, live: Live, said: Chat, key: Key) -> None:
    player = membership.speaker(live, key, said.player)
    text = read_line(said.text, "message", MAX_CHAT_LENGTH)
    if not live.chat.has(player, said.id):
        services_of(request).limiter.spend(CHAT, f"{live.room.id} {player}")
    await live.chat.say(player, live.room.players.get(player), text, said.id)
