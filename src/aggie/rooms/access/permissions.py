"""Who may do what. Every permission is decided here."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, unique
from typing import Literal, NamedTuple

from aggie.platform.errors import ForbiddenError, UnidentifiedError
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST

Standing = Literal["family", "guest", "stranger"]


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


@unique
class Permission(Enum):
    """Each is the conditions that must hold, with the code of the refusal if one does not."""

    LOOK = ()
    ASK_FOR_HEAVY_WORK = (_Condition(lambda a: a.standing != "stranger", "members_only"),)
    MAKE_ROOMS = (_Condition(lambda a: a.standing == "family", "family_only"),)
    SEE_THE_HOME_ADDRESS = (
        _Condition(lambda a: a.caller.is_owner or not a.caller.may_be_far_away, "owner_only"),
    )
    RUN_THE_SERVER = (_Condition(lambda a: a.caller.is_owner, "owner_only"),)
    CARRY_GAMES = (_Condition(lambda a: a.caller.has_the_store, "this_device_only"),)
    ENTER = (_INVITED,)
    JOIN_AS_SOMEONE_NEW = (_INVITED, _Condition(lambda a: not a.is_locked, "room_locked"))
    SEE_THE_CODE = (_Condition(lambda a: a.roles or a.is_invited, "unknown_key"),)
    USE_THE_CODE = (_Condition(lambda a: a.roles or not a.is_locked, "room_locked"),)
    READ_THE_CHAT = (_Condition(lambda a: a.roles or not a.is_chat_private, "unknown_key"),)
    TAKE_PART = (_MEMBER,)
    SPEAK_FOR = (_MEMBER, _Condition(lambda a: a.is_that_player, "not_your_seat"))
    DECIDE_FOR = (_MEMBER, _Condition(lambda a: a.is_host or a.is_that_player, "host_only"))
    CALL_A_STAND_IN = (
        _MEMBER,
        _Condition(lambda a: a.is_host or a.is_that_player or a.is_away, "still_here"),
    )
    START_WITHOUT_THE_REST = (_MEMBER, _Condition(lambda a: a.is_host or a.is_away, "host_only"))
    RUN_THE_ROOM = (_MEMBER, _Condition(lambda a: a.is_host, "host_only"))

    @property
    def is_for_members(self) -> bool:
        return _MEMBER in self.value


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
    return all(condition.holds(asking) for condition in permission.value)


def require(permission: Permission, asking: Asking) -> None:
    for condition in permission.value:
        if not condition.holds(asking):
            code = condition.otherwise
            raise (UnidentifiedError if code == "unknown_key" else ForbiddenError)(code, _REFUSALS[code])
