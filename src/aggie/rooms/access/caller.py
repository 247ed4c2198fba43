"""Who is asking. It is worked out once, where a request comes in."""

from dataclasses import dataclass
from typing import Literal

Entrance = Literal["main", "wifi", "tunnel"]
"""Which listening socket took a connection. No header can change that."""


@dataclass(frozen=True)
class Caller:
    """`browser` is the hash of a cookie, and `token` that of a bearer token.

    One that `is_outside` has reached a server that is private to it. One that `has_the_store` runs on the
    device that keeps the games, where there is no server.
    """

    token: str | None = None
    browser: str | None = None
    is_our_page: bool = False
    address: str = ""
    entrance: Entrance = "main"
    is_outside: bool = False
    may_be_far_away: bool = False
    is_owner: bool = False
    has_the_store: bool = False

    @property
    def device(self) -> str | None:
        """In a room the cookie counts only where our own page asks, and not where another site's form does."""
        return self.browser if self.is_our_page else None

    @property
    def key(self) -> str | None:
        return self.token or self.device
