"""What a room knows about its keys, beyond their roles. None of it goes into a view or a file of saved games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NotRequired, cast

from aggie.core.typed import TypedDict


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


class AccessJson(TypedDict):
    devices: dict[str, KnownDevice]
    tokens: dict[str, str]
    requests: list[DeviceRequest]
    subscriptions: list[Subscription]
    answered: NotRequired[list[str]]


@dataclass(frozen=True)
class Access:
    """Every key here is a hash. `tokens` gives the device that each was handed to, and is revoked with."""

    devices: Mapping[str, KnownDevice] = field(default_factory=dict)
    tokens: Mapping[str, str] = field(default_factory=dict)
    requests: Sequence[DeviceRequest] = field(default_factory=list)
    subscriptions: Sequence[Subscription] = field(default_factory=list)
    answered: Sequence[str] = field(default_factory=list)

    def device_with(self, key_hash: str) -> str:
        return self.tokens.get(key_hash, key_hash)

    def request_of(self, key_hash: str | None) -> DeviceRequest | None:
        return next((request for request in self.requests if request["key_hash"] == key_hash), None)

    def only_for(self, keys: Collection[str], roles: Collection[str]) -> "Access":
        return Access(
            {key: device for key, device in self.devices.items() if key in keys},
            {token: device for token, device in self.tokens.items() if token in keys},
            [request for request in self.requests if request["role"] in roles],
            [subscription for subscription in self.subscriptions if subscription["key_hash"] in keys],
            self.answered,
        )

    def to_json(self) -> AccessJson:
        return cast("AccessJson", vars(self))
