"""The keys that a room knows, and their roles. None of it goes into a view or a file of saved games."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from aggie.core.typed import TypedDict
from aggie.platform.keys import hashed
from aggie.platform.stored import Grant

HOST = "host"
"""The role of whoever runs a room. Every other role is a player's id."""


class KnownDevice(TypedDict):
    """`label` is what the device calls itself, and `since` when it first came."""

    label: str
    since: str


class DeviceRequest(TypedDict):
    """A device says that it is someone who is in the room already."""

    id: str
    key_hash: str
    role: str
    label: str
    is_refused: bool


class Subscription(TypedDict):
    """For Web Push. `origin` is the address at which it was made, and a tunnel's may not last."""

    id: str
    key_hash: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    origin: str
    is_through_tunnel: bool


@dataclass(frozen=True)
class Keyring:
    """Every key here is a hash. `tokens` gives the device that each was handed to, and is revoked with.

    `answered` has the latest requests that must not take effect again.
    """

    grants: frozenset[Grant] = frozenset()
    devices: Mapping[str, KnownDevice] = field(default_factory=dict)
    tokens: Mapping[str, str] = field(default_factory=dict)
    requests: Sequence[DeviceRequest] = field(default_factory=list)
    subscriptions: Sequence[Subscription] = field(default_factory=list)
    answered: Sequence[str] = field(default_factory=list)

    def roles_of(self, key_hash: str | None) -> frozenset[str]:
        return frozenset(g.role for g in self.grants if g.key_hash == key_hash and not g.handover)

    def device_with(self, key_hash: str) -> str:
        return self.tokens.get(key_hash, key_hash)

    def request_of(self, key_hash: str | None) -> DeviceRequest | None:
        return next((request for request in self.requests if request["key_hash"] == key_hash), None)

    def subscriptions_of(self, player: str) -> dict[str, Subscription]:
        return {one["id"]: one for one in self.subscriptions if Grant(one["key_hash"], player) in self.grants}

    @cached_property
    def hosts_player(self) -> str | None:
        """The one player that the host's devices have. Where they have several, there is no telling."""
        host_keys = {grant.key_hash for grant in self.grants if grant.role == HOST}
        beside = {role for key_hash in host_keys for role in self.roles_of(key_hash)} - {HOST}
        return beside.pop() if len(beside) == 1 else None

    def passes_on_the_host(self, giver: str | None, player: str, *, wish: bool | None) -> bool:
        """Whether a device that the `giver` lets in for one of its own players becomes a host too."""
        is_wanted = player == self.hosts_player if wish is None else wish
        return is_wanted and {HOST, player} <= self.roles_of(giver)

    def granting(self, key_hash: str | None, *roles: str) -> "Keyring":
        granted = {Grant(key_hash, role) for role in roles if key_hash}
        return replace(self, grants=self.grants | granted)

    def issuing(self, role: str, token: str, device: str | None) -> "Keyring":
        """The role goes to a new token, and to the device that is handed it."""
        keyring = self.granting(hashed(token), role).granting(device, role)
        return replace(keyring, tokens={**self.tokens, hashed(token): device}) if device else keyring

    def offering(self, role: str, key: str, *, as_host: bool = False) -> "Keyring":
        """With a key that hands `role` over, in place of any earlier one."""
        earlier = self.offers_of({role})
        kept = {grant for grant in self.grants if grant.key_hash not in earlier}
        offered = {Grant(hashed(key), one, handover=True) for one in (role, HOST if as_host else role)}
        return replace(self, grants=frozenset(kept | offered))

    def offers_of(self, roles: Collection[str]) -> set[str]:
        return {grant.key_hash for grant in self.grants if grant.handover and grant.role in roles}

    def dropping(self, grants: Iterable[Grant]) -> "Keyring":
        return replace(self, grants=self.grants.difference(grants))

    def revoking(self, role: str) -> "Keyring":
        """With any key that was to hand it over."""
        offers = set() if role == HOST else self.offers_of({role})
        return self.dropping(g for g in self.grants if g.role == role or g.key_hash in offers)

    def unhosting(self, player: str, *, sparing: str | None = None) -> "Keyring":
        """A device that is the host for this player alone stops being it."""
        devices = {g.key_hash for g in self.grants if self.roles_of(g.key_hash) == {HOST, player}} - {sparing}
        return self.dropping(
            g for g in self.grants if g.role == HOST and self.device_with(g.key_hash) in devices
        )

    def tidied(self, players: Collection[str]) -> "Keyring":
        """Without what it knew about keys and players that have gone."""
        keys = {grant.key_hash for grant in self.grants}
        return replace(
            self,
            devices={key: device for key, device in self.devices.items() if key in keys},
            tokens={token: device for token, device in self.tokens.items() if token in keys},
            requests=[request for request in self.requests if request["role"] in (HOST, *players)],
            subscriptions=[one for one in self.subscriptions if one["key_hash"] in keys],
        )
