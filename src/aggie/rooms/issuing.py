"""The ids and tokens that one request makes."""

from dataclasses import dataclass, field

from aggie.rooms.room import ID_DIGITS, key_from, new_key


@dataclass(frozen=True)
class Issuer:
    """A request that is sent again has the same `seed`, so it finds what it made and can be given the same answer."""

    seed: str = field(default_factory=new_key, repr=False)

    def id_of(self, what: str) -> str:
        return key_from(self.seed, "id", what)[:ID_DIGITS]

    def token_for(self, whom: str) -> str:
        return key_from(self.seed, "token", whom)
