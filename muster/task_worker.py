"""Works through the task queue in a thread of `serve` itself, apart from the web workers.

Each app's `tasks.py` names its jobs. Any number of servers can share one queue: Postgres hands each
job, and each tick of a periodic one, to one of them.
"""

import asyncio
import logging
import threading
from contextlib import suppress

from procrastinate.contrib.django import app
from procrastinate.contrib.django.django_connector import DjangoConnector

_RETRY_SECONDS = 5
_STOP_SECONDS = 5
_logger = logging.getLogger(__name__)


class TaskWorker:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_working, name="tasks", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A job that outlasts the wait is taken up again after the next start."""
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(_STOP_SECONDS)

    def _keep_working(self) -> None:
        while not self._stopping.is_set():
            try:
                # psycopg's async mode rejects Windows' own event loop.
                with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                    runner.run(self._work())
            except Exception as error:
                _logger.warning("The task queue stopped, and will start again: %s", error)
            self._stopping.wait(_RETRY_SECONDS)

    async def _work(self) -> None:
        assert isinstance(app.connector, DjangoConnector)
        with app.replace_connector(app.connector.get_worker_connector()) as queue:
            async with queue.open_async():
                working = asyncio.create_task(queue.run_worker_async())
                while not (working.done() or self._stopping.is_set()):
                    await asyncio.wait([working], timeout=0.2)
                working.cancel()
                with suppress(asyncio.CancelledError):
                    await working
