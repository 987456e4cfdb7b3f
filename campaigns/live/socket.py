"""The WebSocket at `/c/<campaign>/_/live?after=<event>`. It only ever sends."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import parse_cookie

from campaigns.live.listener import Listener
from campaigns.live.subscription import Subscription, Unwelcome

UNWELCOME = 4403
_TRY_AGAIN_LATER = 1013
_HEARTBEAT_SECONDS = 20
_PATH = re.compile(r"/c/(\w+)/_/live", re.ASCII)
_AFTER = re.compile(rb"after=(\w*)")

_Message = dict[str, Any]
_Receive = Callable[[], Awaitable[_Message]]
_Send = Callable[[_Message], Awaitable[None]]
_Result = TypeVar("_Result")

_listener = Listener()
# Few, so that a crowd of sockets cannot take every database connection from the pages.
_threads = ThreadPoolExecutor(max_workers=3, thread_name_prefix="live")


async def serve_socket(scope: _Message, receive: _Receive, send: _Send) -> None:
    await receive()
    headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
    path = _PATH.fullmatch(scope["path"])
    if path is None or not _is_our_page(headers):
        await send({"type": "websocket.close"})
        return
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    after = _AFTER.fullmatch(scope["query_string"])

    # Accepted first, because a browser cannot read why a handshake was refused.
    await send({"type": "websocket.accept"})
    pushing = asyncio.create_task(
        _push(send, session_key, path[1], after[1].decode() if after else "")
    )
    hanging_up = asyncio.create_task(_until_disconnect(receive))
    try:
        await asyncio.wait([pushing, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        # The server raises OSError on a send to a browser that has gone.
        with suppress(OSError):
            if pushing.done():
                await send({"type": "websocket.close", "code": pushing.result()})
    finally:
        pushing.cancel()
        hanging_up.cancel()


def _is_our_page(headers: dict[str, str]) -> bool:
    """Another site's page can open a socket with our cookies, but not with our origin."""
    origin = headers.get("origin", "")
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc == headers.get("host")
    return False


async def _push(send: _Send, session_key: str, campaign_uid: str, after: str) -> int:
    """Send updates for as long as the viewer is welcome. Returns the code to close with."""
    try:
        subscription = await _in_thread(lambda: Subscription(session_key, campaign_uid, after))
        with _listener.bell(subscription.campaign_id) as bell:
            loop, next_beat = asyncio.get_running_loop(), 0.0
            while True:
                bell.clear()
                update = await _in_thread(subscription.next_update)
                # Heartbeats keep their own time, or one would betray each hidden event.
                if update or loop.time() >= next_beat:
                    await send({"type": "websocket.send", "text": json.dumps(update)})
                    next_beat = loop.time() + _HEARTBEAT_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(next_beat):
                        await bell.wait()
    except Unwelcome:
        return UNWELCOME
    except DatabaseError:
        return _TRY_AGAIN_LATER


async def _until_disconnect(receive: _Receive) -> None:
    while (await receive())["type"] != "websocket.disconnect":
        pass


async def _in_thread(work: Callable[[], _Result]) -> _Result:
    def run() -> _Result:
        try:
            return work()
        finally:
            connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
