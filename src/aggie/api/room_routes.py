"""The routes of a room. Its id is enough to watch; joining takes its invitation."""

from collections.abc import AsyncGenerator

from fastapi import APIRouter, Request, WebSocket
from pydantic import Field

from aggie.api.callers import Who, caller_of
from aggie.api.limits import CHAT, NEW_GAMES
from aggie.api.needs import KEY_IS_OPTIONAL, Live, checks_for_itself, needs
from aggie.api.repeats import Repeatable, issuer_for
from aggie.api.services import rooms_of, services_of, spend
from aggie.api.sockets import stream
from aggie.core.text import MAX_CHAT_LENGTH, read_line
from aggie.rooms import configuring
from aggie.rooms.access.permissions import Permission
from aggie.rooms.devices import listing
from aggie.rooms.planning import GamePlan
from aggie.rooms.presence import OpenScreen
from aggie.rooms.registry import NewTable
from aggie.rooms.seating import lobby, membership, seats
from aggie.rooms.seating.head_starts import set_head_start
from aggie.rooms.seating.lobby import Move, TableSize
from aggie.rooms.seating.membership import Joined
from aggie.rooms.seating.next_game import start_next_game
from aggie.rooms.seating.seats import SeatChange
from aggie.rooms.views import RoomView
from aggie.tables.log import timestamp
from aggie.tables.settings import RequestModel, Settings

router = APIRouter(prefix="/api/rooms/{room_id}", tags=["rooms"])


class RoomChange(RequestModel):
    locked: bool | None = None
    settings: Settings | None = None
    name: str | None = Field(default=None, description="A blank one takes the name away.")


class PlayerChange(RequestModel):
    name: str


class HeadStart(RequestModel):
    head_start: bool


class NextGame(Repeatable):
    after: str | None = Field(description="The room's latest table, so that two requests start one game.")
    plan: GamePlan | None = Field(
        default=None, description="For the host. Without it, the last set-up is used again."
    )
    wait_for_start: bool = Field(default=False, description="As in a plan, for a rematch that has none.")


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


@router.get("", openapi_extra=KEY_IS_OPTIONAL, dependencies=needs(Permission.LOOK))
async def view_room(live: Live, caller: Who) -> RoomView:
    return live.view(caller.key)


@router.websocket("/events", dependencies=needs(Permission.LOOK))
async def room_events(
    socket: WebSocket, room_id: str, caller: Who, watching: str = "", device: str = ""
) -> None:
    """A screen that is only `watching`, such as a TV, does not make its players present. `device` is its label."""
    playing_key = None if watching else caller.key
    screen = OpenScreen(playing_key)

    async def messages() -> AsyncGenerator[str, None]:
        live = await rooms_of(socket).room(room_id)
        with live.presence.showing(screen):
            await seats.welcome_back(live, playing_key)
            async for message in live.follow(caller):
                yield message
                if device:
                    now = timestamp(services_of(socket).platform.clock)
                    await listing.note_device(live, caller, device, now)

    await stream(socket, messages(), lambda text: screen.set_hidden(text == "hidden"))


@router.patch("", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def change_room(live: Live, change: RoomChange) -> None:
    await configuring.configure(live, change.locked, change.settings, change.name)


@router.delete("", status_code=204, dependencies=checks_for_itself(Permission.RUN_THE_ROOM))
async def delete_room(request: Request, room_id: str, caller: Who) -> None:
    """With all its games and its chat, for good."""
    await rooms_of(request).delete_room(room_id, caller)


@router.put("/pause", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def pause(live: Live, caller: Who) -> None:
    """Stop the turn timer."""
    await configuring.pause(live, caller)


@router.delete("/pause", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def resume(live: Live) -> None:
    await configuring.resume(live)


@router.post("/tables", status_code=201, dependencies=needs(Permission.TAKE_PART))
async def next_game(request: Request, live: Live, wish: NextGame, caller: Who) -> NewTable:
    """Wash the board."""
    spend(request, NEW_GAMES)
    issuer = await issuer_for(request, wish)
    return await start_next_game(
        live, wish.after, wish.plan, caller, issuer, wait_for_start=wish.wait_for_start
    )


@router.post("/players", status_code=201, dependencies=checks_for_itself(Permission.ENTER))
async def join(request: Request, live: Live, joining: Joining) -> Joined:
    issuer = await issuer_for(request, joining)
    return await membership.join(
        live, joining.invitation, joining.name, joining.seat, caller_of(request), issuer
    )


@router.patch("/players/{player}", status_code=204, dependencies=needs(Permission.DECIDE_FOR))
async def rename_player(live: Live, player: str, change: PlayerChange, caller: Who) -> None:
    await membership.rename(live, caller, player, change.name)


@router.put("/players/{player}/head-start", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def give_head_start(live: Live, player: str, wish: HeadStart) -> None:
    """The player begins each game with two marbles out, or no longer does."""
    await set_head_start(live, player, is_given=wish.head_start)


@router.delete("/players/{player}", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def remove_player(live: Live, player: str, caller: Who) -> None:
    await membership.remove_player(live, caller, player)


@router.put("/seats/{seat}", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def fill_seat(live: Live, seat: str, wish: SeatChange, caller: Who) -> None:
    await seats.fill_seat(live, caller, seat, wish)


@router.post("/seats/{seat}/move", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def move_to_seat(request: Request, live: Live, seat: str, wish: Move, caller: Who) -> None:
    """If a head start moves, another table is laid in place of the one that waits."""
    if live.room.head_starts:
        spend(request, NEW_GAMES)
    await lobby.move(live, caller, seat, wish)


@router.put("/seats", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def resize_table(request: Request, live: Live, size: TableSize) -> None:
    """Another table is laid in place of the one that waits."""
    spend(request, NEW_GAMES)
    await lobby.resize(live, size)


@router.post("/shuffle", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def shuffle_seats(live: Live) -> None:
    await lobby.shuffle(live)


@router.post("/start", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def start_game(live: Live, caller: Who) -> None:
    await lobby.start(live, caller)


@router.post("/seats/{seat}/stand-in", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def stand_in(live: Live, seat: str, caller: Who) -> None:
    await seats.stand_in(live, caller, seat)


@router.post("/chat", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def chat(request: Request, live: Live, said: Chat, caller: Who) -> None:
    player = membership.speaker(live, caller, said.player)
    text = read_line(said.text, "message", MAX_CHAT_LENGTH)
    if not live.chat.has(player, said.id):
        services_of(request).limiter.spend(CHAT, f"{live.room.id} {player}")
    await live.chat.say(player, live.room.players.get(player), text, said.id)
