"""The ids and tokens that one request makes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from aggie.platform.keys import ID_DIGITS, key_from, new_key
from aggie.rooms.room import Room

_REQUESTS_REMEMBERED = 50


@dataclass(frozen=True)
class Issuer:
    """A request that is sent again has the same `seed`, so it finds what it made and can be given the same answer."""

    seed: str = field(default_factory=new_key, repr=False)

    def id_of(self, what: str) -> str:
        return key_from(self.seed, "id", what)[:ID_DIGITS]

    def token_for(self, whom: str) -> str:
        return key_from(self.seed, "token", whom)

    def once(self, edit: Callable[[Room], Room]) -> Callable[[Room], Room]:
        """For a change that a late repeat must not make again, such as offering a link that has been spent."""
        request = self.id_of("request")

        def edited(room: Room) -> Room:
            if request in room.access.answered:
                return room
            room = edit(room)
            answered = [*room.access.answered, request][-_REQUESTS_REMEMBERED:]
            return replace(room, access=replace(room.access, answered=answered))

        return edited
