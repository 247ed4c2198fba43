"""Who may do what. Every permission is decided here."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from aggie.core.errors import AggieError
from aggie.platform.errors import ForbiddenError, UnidentifiedError
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST

Standing = Literal["family", "guest", "stranger"]


class Permission(Enum):
    LOOK = auto()
    ASK_FOR_HEAVY_WORK = auto()
    MAKE_ROOMS = auto()
    SEE_THE_HOME_ADDRESS = auto()
    OPEN_THE_WAYS_IN = auto()
    CARRY_GAMES = auto()
    ENTER = auto()
    JOIN_AS_SOMEONE_NEW = auto()
    READ_THE_CHAT = auto()
    TAKE_PART = auto()
    SPEAK_FOR = auto()
    DECIDE_FOR = auto()
    CALL_A_STAND_IN = auto()
    GIVE_A_BOT_AN_OPEN_SEAT = auto()
    RUN_THE_ROOM = auto()

    @property
    def is_for_members(self) -> bool:
        return _MEMBER in _CONDITIONS[self]


@dataclass(frozen=True)
class Asking:
    """`roles` are the caller's in the room, or for a matter of the whole server in any room.

    `player` is whom it concerns. `is_away` says that whoever would otherwise decide is not there.
    """

    caller: Caller
    roles: frozenset[str] = frozenset()
    player: str | None = None
    is_away: bool = False
    is_invited: bool = False
    is_locked: bool = False
    is_chat_private: bool = False

    @property
    def is_host(self) -> bool:
        return HOST in self.roles

    @property
    def is_that_player(self) -> bool:
        return self.player in self.roles

    @property
    def standing(self) -> Standing:
        """The owner and a room's host are family wherever they are."""
        if not self.caller.is_outside or self.caller.is_owner or self.is_host:
            return "family"
        return "guest" if self.roles else "stranger"


class _Condition(NamedTuple):
    holds: Callable[[Asking], object]
    otherwise: str


_MEMBER = _Condition(lambda a: a.roles, "unknown_key")
_INVITED = _Condition(lambda a: a.is_invited, "bad_invitation")

_CONDITIONS: dict[Permission, list[_Condition]] = {
    Permission.LOOK: [],
    Permission.ASK_FOR_HEAVY_WORK: [_Condition(lambda a: a.standing != "stranger", "members_only")],
    Permission.MAKE_ROOMS: [_Condition(lambda a: a.standing == "family", "family_only")],
    Permission.SEE_THE_HOME_ADDRESS: [
        _Condition(lambda a: a.caller.is_owner or not a.caller.may_be_far_away, "owner_only")
    ],
    Permission.OPEN_THE_WAYS_IN: [_Condition(lambda a: a.caller.is_owner, "owner_only")],
    Permission.CARRY_GAMES: [_Condition(lambda a: a.caller.has_the_store, "this_device_only")],
    Permission.ENTER: [_INVITED],
    Permission.JOIN_AS_SOMEONE_NEW: [_INVITED, _Condition(lambda a: not a.is_locked, "room_locked")],
    Permission.READ_THE_CHAT: [_Condition(lambda a: a.roles or not a.is_chat_private, "unknown_key")],
    Permission.TAKE_PART: [_MEMBER],
    Permission.SPEAK_FOR: [_MEMBER, _Condition(lambda a: a.is_that_player, "not_your_seat")],
    Permission.DECIDE_FOR: [_MEMBER, _Condition(lambda a: a.is_host or a.is_that_player, "host_only")],
    Permission.CALL_A_STAND_IN: [
        _MEMBER,
        _Condition(lambda a: a.is_host or a.is_that_player or a.is_away, "still_here"),
    ],
    Permission.GIVE_A_BOT_AN_OPEN_SEAT: [_MEMBER, _Condition(lambda a: a.is_host or a.is_away, "host_only")],
    Permission.RUN_THE_ROOM: [_MEMBER, _Condition(lambda a: a.is_host, "host_only")],
}

_REFUSALS = {
    "members_only": "This server is private: that is for those who belong to a room on it.",
    "family_only": "This server is private: only its owner, or the host of a room on it, can make a room.",
    "owner_only": "Only the owner can do that: the browser that plain `aggie` opened, or that followed its link.",
    "this_device_only": "Only the device that keeps the games can do that.",
    "bad_invitation": "That invitation is incomplete, or has been changed. Ask for the link again.",
    "room_locked": "The host has locked this room.",
    "unknown_key": "That needs the token of a seat here. Watchers only watch.",
    "not_your_seat": "You can speak only for your own players.",
    "host_only": "Only the host can do that.",
    "still_here": "That player is still at the table.",
}


def allows(permission: Permission, asking: Asking) -> bool:
    return all(condition.holds(asking) for condition in _CONDITIONS[permission])


def require(permission: Permission, asking: Asking) -> None:
    for condition in _CONDITIONS[permission]:
        if not condition.holds(asking):
            raise refusal_for(condition.otherwise)


def refusal_for(code: str) -> AggieError:
    return (UnidentifiedError if code == "unknown_key" else ForbiddenError)(code, _REFUSALS[code])
