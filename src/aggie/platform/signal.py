"""Wake everyone who waits for a change, without waiting for any of them."""

import asyncio


class Signal:
    def __init__(self) -> None:
        self._event = asyncio.Event()

    def upcoming(self) -> asyncio.Event:
        """Set by the next change. Take it before looking, so that no change slips between."""
        return self._event

    def notify(self) -> None:
        self._event.set()
        self._event = asyncio.Event()
