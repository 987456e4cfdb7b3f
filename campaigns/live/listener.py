"""One LISTEN connection a worker, which wakes that worker's sockets."""

import asyncio
import logging
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.db import connection

from campaigns.actions.base import NOTIFY_CHANNEL

_RETRY_SECONDS = 1
_logger = logging.getLogger(__name__)


class Listener:
    """It listens in a thread, because psycopg's async mode rejects Windows' event loop."""

    def __init__(self) -> None:
        self._bells: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._thread: threading.Thread | None = None

    @contextmanager
    def bell(self, campaign_id: int) -> Iterator[asyncio.Event]:
        """An event that is set whenever the campaign's log may have grown."""
        if self._thread is None:
            loop = asyncio.get_running_loop()
            self._thread = threading.Thread(target=self._listen, args=[loop], daemon=True)
            self._thread.start()
        bell, key = asyncio.Event(), str(campaign_id)
        self._bells[key].add(bell)
        try:
            yield bell
        finally:
            self._bells[key].discard(bell)
            if not self._bells[key]:
                del self._bells[key]

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        parameters = {"keepalives_idle": 30, **connection.get_connection_params()}
        while not loop.is_closed():
            try:
                with psycopg.connect(**parameters, autocommit=True) as database:
                    database.execute(f"LISTEN {NOTIFY_CHANNEL}")
                    # Whatever happened while nobody listened went unannounced.
                    loop.call_soon_threadsafe(self._ring_all)
                    for notice in database.notifies():
                        loop.call_soon_threadsafe(self._ring, notice.payload)
            except psycopg.Error as error:
                _logger.info("Live updates lost the database, and will retry: %s", error)
                time.sleep(_RETRY_SECONDS)

    def _ring(self, key: str) -> None:
        for bell in self._bells.get(key, ()):
            bell.set()

    def _ring_all(self) -> None:
        for key in self._bells:
            self._ring(key)
