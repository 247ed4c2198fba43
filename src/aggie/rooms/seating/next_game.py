"""Wash the board."""

from dataclasses import replace

from aggie.rooms.access.caller import Caller
from aggie.rooms.access.permissions import Permission
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.planning import GamePlan, plan_game, tokens_for
from aggie.rooms.registry import NewTable
from aggie.rooms.room import Room


async def start_next_game(
    live: LiveRoom,
    after: str | None,
    plan: GamePlan | None,
    caller: Caller,
    issuer: Issuer,
    *,
    wait_for_start: bool,
) -> NewTable:
    """Any member may start a rematch. Changing the set-up, or a game that is waiting, takes the host."""

    def set_up(room: Room) -> Room:
        if plan or (live.table and not live.table.state.ended):
            live.require(Permission.RUN_THE_ROOM, caller)
        if plan is None:
            again = replace(room, setup=replace(room.setup, first=live.next_first()))
            return again.waiting_for_start(is_wanted=wait_for_start)
        return plan_game(plan, room, caller.device, issuer)

    table_id = issuer.id_of("table")
    await live.start_game(set_up, after, plan.start() if plan else None, table_id)
    return {"id": table_id, "tokens": tokens_for(plan, issuer) if plan else {}}
