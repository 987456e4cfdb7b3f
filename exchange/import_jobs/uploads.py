"""An upload waits in the shared storage as one file, so that any server can take it up."""

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

import pydantic
from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile

from accounts.text import clean_lines
from exchange.importing import BadFile, Source, open_source
from exchange.importing.sources import check_limits
from exchange.models import ImportJob

_LISTING = pydantic.TypeAdapter(list[tuple[str, pydantic.NonNegativeInt]])
_LONGEST_PATH = 1_000
_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class Piece:
    """A file that was sent: the next `size` bytes of `stream`."""

    path: str
    size: int
    stream: IO[bytes]


def pieces_of(files: Sequence["UploadedFile[bytes]"], listing: str = "") -> list[Piece]:
    """A form loses paths, so the page's script sends files end to end, and lists them."""
    if not files:
        raise ValidationError("Choose a file or a folder first.")
    if not listing:
        return [Piece(file.name or "", file.size or 0, file) for file in files]
    try:
        listed = _LISTING.validate_json(listing)
    except pydantic.ValidationError:
        listed = []
    if not listed or sum(size for _, size in listed) != files[0].size:
        raise ValidationError("The upload arrived damaged. Choose the files again.")
    return [Piece(path, size, files[0]) for path, size in listed]


def name_of(pieces: Sequence[Piece]) -> str:
    tops = {clean_lines(piece.path).partition("/")[0] for piece in pieces}
    return (tops.pop()[:_LONGEST_PATH] if len(tops) == 1 else "") or f"{len(pieces):,} files"


def store_upload(job: ImportJob, pieces: Sequence[Piece]) -> None:
    check_limits(job.name, len(pieces), sum(piece.size for piece in pieces))
    if len(pieces) == 1 and "/" not in pieces[0].path:
        default_storage.save(job.upload_name, File(pieces[0].stream))
        return
    with TemporaryFile() as packed:
        _pack(job.name, pieces, packed)
        default_storage.save(job.upload_name, File(packed))


def _pack(name: str, pieces: Sequence[Piece], packed: IO[bytes]) -> None:
    """Its paths are then checked as those of any other zip."""
    seen: set[str] = set()
    with zipfile.ZipFile(packed, "w") as archive:
        for piece in pieces:
            path = clean_lines(piece.path)
            if not 0 < len(path) <= _LONGEST_PATH:
                raise BadFile(name, f"A path must have 1 to {_LONGEST_PATH:,} characters.")
            if path in seen:
                raise BadFile(name, "Two files have this one name.", path)
            seen.add(path)
            with archive.open(zipfile.ZipInfo(path), "w", force_zip64=True) as copy:
                for start in range(0, piece.size, _CHUNK_BYTES):
                    copy.write(piece.stream.read(min(_CHUNK_BYTES, piece.size - start)))


@contextmanager
def open_upload(job: ImportJob) -> Iterator[Source]:
    """From a copy on this machine, since a zip is read in no order."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        try:
            with default_storage.open(job.upload_name) as stored, path.open("wb") as copy:
                copyfileobj(stored, copy)
        except FileNotFoundError:
            raise BadFile(job.name, "The upload is no longer here. Send it again.") from None
        with open_source(path, job.name) as source:
            yield source
