"""Sends a file to the browser while it is still being written."""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

Writer = Callable[[IO[bytes]], object]

_CHUNK_BYTES = 1 << 18
_PAUSE_SECONDS = 0.05
_NAME_LENGTH = 80
_UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|\u202a-\u202e\u2066-\u2069]+')


def file_name(title: str, suffix: str) -> str:
    """One that any system can save."""
    stem = " ".join(_UNSAFE_IN_A_NAME.sub(" ", title).split())[:_NAME_LENGTH].strip(". ")
    return (stem or "Muster") + suffix


def attachment(name: str, content_type: str, content: str | bytes) -> HttpResponse:
    return HttpResponse(content, content_type, headers=_saving_as(name))


def download(request: HttpRequest, name: str, write: Writer) -> HttpResponse:
    """A zip. `write` runs inside a `snapshot`, and is given a file that cannot seek."""
    if isinstance(request, ASGIRequest):
        response = StreamingHttpResponse(_as_written(write), "application/zip")
        # The second header asks a proxy to pass the bytes on as they come.
        for header, value in (_saving_as(name) | {"X-Accel-Buffering": "no"}).items():
            response[header] = value
        return cast(HttpResponse, response)
    whole = io.BytesIO()
    with snapshot():
        write(cast(IO[bytes], _Spool(whole)))
    return attachment(name, "application/zip", whole.getvalue())


@contextmanager
def snapshot() -> Iterator[None]:
    """All that is read inside is as it was at one instant, unless a transaction is open already."""
    is_outermost = not connection.in_atomic_block
    with transaction.atomic():
        if is_outermost:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def _saving_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or ""}


class _Spool:
    """It has no `seek`, because what has been written may have been sent."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_abandoned = False

    def write(self, data: bytes) -> int:
        if self.is_abandoned:
            raise BrokenPipeError
        return self._file.write(data)

    def flush(self) -> None:
        self._file.flush()


async def _as_written(write: Writer) -> AsyncIterator[bytes]:
    """By way of the disk, so that a slow reader does not hold on to a database connection."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "download")
        with path.open("wb") as writing_end, path.open("rb", buffering=0) as reading_end:
            spool = _Spool(writing_end)
            writing = asyncio.create_task(sync_to_async(_fill)(spool, write))
            try:
                while True:
                    is_finished = writing.done()
                    if chunk := reading_end.read(_CHUNK_BYTES):
                        yield chunk
                    elif is_finished:
                        break
                    else:
                        await asyncio.wait([writing], timeout=_PAUSE_SECONDS)
            finally:
                spool.is_abandoned = True
                # A fault is raised here, and breaks the download off rather than end it early.
                with suppress(BrokenPipeError):
                    await writing


def _fill(spool: _Spool, write: Writer) -> None:
    try:
        with snapshot():
            write(cast(IO[bytes], spool))
        spool.flush()
    finally:
        connection.close()
