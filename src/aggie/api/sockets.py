"""Send a stream of messages down a WebSocket, at that socket's own pace."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from fastapi import WebSocket, WebSocketDisconnect

from aggie.api.callers import caller_of
from aggie.api.limits import REQUESTS
from aggie.api.refusals import explained, status_of
from aggie.api.services import services_of, spend
from aggie.core.errors import AggieError

_REFUSED = 4000  # Plus the HTTP status: a browser shows its page close codes, but never a failed handshake.
_LONGEST_REASON = 120

Hear = Callable[[str | None], None]


async def stream(socket: WebSocket, messages: AsyncGenerator[str, None], hear: Hear | None = None) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with services_of(socket).limiter.socket(caller_of(socket).address):
                await _until_either_ends(socket, messages, hear)
        except AggieError as error:
            await socket.close(
                _REFUSED + status_of(error), explained(error, socket).message[:_LONGEST_REASON]
            )


async def _until_either_ends(
    socket: WebSocket, messages: AsyncGenerator[str, None], hear: Hear | None
) -> None:
    tasks = [asyncio.create_task(_send(socket, messages)), asyncio.create_task(_listen(socket, hear))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


async def _send(socket: WebSocket, messages: AsyncGenerator[str, None]) -> None:
    async with aclosing(messages):
        async for message in messages:
            if not await _is_sent(socket, message):
                return


async def _listen(socket: WebSocket, hear: Hear | None) -> None:
    """A page cannot see the protocol's own pings, so it sends `ping` to learn whether the socket is alive."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        spend(socket, REQUESTS)
        if message.get("text") == "ping":
            await _is_sent(socket, '{"pong": true}')
        elif hear:
            hear(message.get("text"))


async def _is_sent(socket: WebSocket, text: str) -> bool:
    try:
        await socket.send_text(text)
    except RuntimeError:  # Uvicorn has closed the socket by itself, as it does after too long a message.
        return False
    return True
