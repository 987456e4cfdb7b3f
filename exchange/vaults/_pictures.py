"""The pictures that a vault's notes use, decoded before the lock and kept on disk until needed."""

import hashlib
import io
import tempfile
import weakref
from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import ValidationError

from accounts.text import reason_for
from campaigns.pictures import prepare_picture
from exchange.importing import Report, SourceFile

PICTURE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif"}


@dataclass(frozen=True)
class _Kept:
    digest: bytes
    offset: int
    size: int


class Album:
    def __init__(self) -> None:
        self._kept: dict[str, _Kept] = {}
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._spool.close)

    def __contains__(self, file: SourceFile) -> bool:
        return file.path in self._kept

    def add(self, file: SourceFile, report: Report) -> None:
        """One that cannot be used is skipped, so that it does not hold up all the notes."""
        if file.size > settings.MAX_PICTURE_BYTES:
            report.skip(
                file.path, f"A picture can be {settings.MAX_PICTURE_BYTES / 1e6:g} MB at most."
            )
            return
        original = file.read()
        try:
            picture = prepare_picture(io.BytesIO(original))
        except ValidationError as error:
            report.skip(file.path, reason_for(error))
            return
        offset = self._spool.seek(0, io.SEEK_END)
        self._kept[file.path] = _Kept(hashlib.sha256(original).digest(), offset, len(picture))
        self._spool.write(picture)

    def picture(self, file: SourceFile) -> bytes:
        kept = self._kept[file.path]
        self._spool.seek(kept.offset)
        return self._spool.read(kept.size)

    def digest(self, file: SourceFile) -> bytes:
        return self._kept[file.path].digest
