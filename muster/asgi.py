import gc
import os
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "muster.settings")
gc.set_threshold(5_000)  # A page makes thousands of objects, and few of them form cycles.
_pages = get_asgi_application()

from campaigns.live.socket import serve_socket  # noqa: E402  (models need Django set up)

import_module(settings.ROOT_URLCONF)
gc.collect()
gc.freeze()  # Otherwise each full collection walks all of Django, in the middle of someone's roll.


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await serve_socket(scope, receive, send)
    else:
        await _pages(scope, receive, send)
