"""A room's latest messages."""

import asyncio
from collections import deque

from aggie.platform.errors import ConflictError
from aggie.platform.locking import locked_or_refused
from aggie.platform.signal import Signal
from aggie.platform.stored import ChatMessage
from aggie.platform.supplies import Platform

CHAT_KEPT = 50


class Chat:
    def __init__(self, platform: Platform, room_id: str, changed: Signal) -> None:
        self._store = platform.store
        self._clock = platform.clock
        self._room_id = room_id
        self._changed = changed
        self._messages: deque[ChatMessage] = deque(maxlen=CHAT_KEPT)
        self._lock = asyncio.Lock()

    @property
    def _last_number(self) -> int:
        return self._messages[-1]["number"] if self._messages else 0

    def after(self, number: int) -> list[ChatMessage]:
        return [message for message in self._messages if message["number"] > number]

    def has(self, player: str, message_id: str | None) -> bool:
        said = ((message["player"], message.get("id")) for message in self._messages)
        return message_id is not None and (player, message_id) in said

    async def keep_up(self, last_number: int) -> None:
        if last_number > self._last_number:
            async with locked_or_refused(self._lock):
                await self._read_on()

    async def say(self, player: str, name: str | None, text: str, message_id: str | None) -> None:
        """A message whose id is that of one still kept has been said already."""
        async with locked_or_refused(self._lock):
            while not self.has(player, message_id):
                message = ChatMessage(
                    player=player, name=name, text=text, number=self._last_number + 1, at=self._clock.time()
                )
                if message_id is not None:
                    message["id"] = message_id
                try:
                    await self._store.add_chat(self._room_id, message, CHAT_KEPT)
                except ConflictError:
                    if not await self._read_on():
                        raise
                else:
                    self._messages.append(message)
                    self._changed.notify()
                    return

    async def _read_on(self) -> bool:
        stored = await self._store.chat(self._room_id)
        news = [message for message in stored if message["number"] > self._last_number]
        self._messages.extend(news)
        self._changed.notify()
        return bool(news)
