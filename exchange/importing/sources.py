"""A file, a folder or a zip, as one list of files that are read only when asked for."""

import json
import posixpath
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from django.conf import settings

from accounts.text import clean_lines
from exchange.importing.errors import BadFile, blaming
from rules.decoding import decoded

_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git"}
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)
# The others cannot be unpacked a bounded piece at a time.
_ZIP_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
_OPENING_BYTES = 64_000


@dataclass(frozen=True)
class SourceFile:
    """`path` has forward slashes, and starts inside any wrapping folder."""

    path: str
    size: int
    _open: Callable[[], IO[bytes]]

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.path).suffix.lower()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self._open() as file:
                yield file
        except _ZIP_DAMAGE as error:
            raise BadFile(self.path, f"It is damaged, and cannot be unpacked ({error}).") from None
        except OSError as error:
            raise BadFile(self.path, f"It cannot be read ({error.strerror or error}).") from None

    def read(self) -> bytes:
        with self.open() as file:
            return file.read(self.size)

    def text(self) -> str:
        """Whatever its encoding and line ends."""
        with blaming(self.path):
            return clean_lines(decoded(self.read()))

    @cached_property
    def opening(self) -> str:
        """The start of its text, to recognise a format by. Empty for a file that is not text."""
        with self.open() as file:
            start = file.read(_OPENING_BYTES)
        text = decoded(start, is_whole=False)
        return "" if "\0" in text else clean_lines(text)

    def json(self) -> Any:
        try:
            return json.loads(self.text())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            cause = f"The JSON is damaged or cut short ({error.msg.removesuffix(' at')})."
            raise BadFile(self.path, cause, place) from None
        except (RecursionError, ValueError):
            raise BadFile(self.path, "The JSON nests too deeply, or has a vast number.") from None


class Source:
    """`name` is that of the file, folder or zip, and `wrapping` the folders taken off each path."""

    def __init__(self, name: str, files: Iterable[SourceFile]) -> None:
        found = _within_limits(name, (file for file in files if not _is_litter(file.path)))
        if not found:
            raise BadFile(name, "There are no files in it.")
        folder = posixpath.commonpath([posixpath.dirname(file.path) for file in found])
        self.name, self.wrapping = name, f"{folder}/" if folder else ""
        self.files = [
            replace(file, path=file.path.removeprefix(self.wrapping))
            for file in sorted(found, key=lambda file: file.path)
        ]
        self._by_path: dict[str, SourceFile] = {}
        for file in self.files:
            if self._by_path.setdefault(file.path, file) is not file:
                raise BadFile(name, "Two files have this one path.", file.path)

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def only_file(self) -> SourceFile | None:
        return self.files[0] if len(self.files) == 1 else None

    def get(self, path: str) -> SourceFile | None:
        return self._by_path.get(path)


@contextmanager
def open_source(path: Path, name: str = "") -> Iterator[Source]:
    """`name` is what to call it, if not by the end of its path."""
    name = _tidy(name or path.resolve().name)
    with ExitStack() as stack:
        try:
            source = Source(name, _files_at(path, name, stack))
        except FileNotFoundError:
            raise BadFile(str(path), "There is no such file or folder.") from None
        except _ZIP_DAMAGE:
            raise BadFile(name, "This zip is damaged or cut short. Make it again.") from None
        except OSError as error:
            raise BadFile(name, f"It cannot be read ({error.strerror or error}).") from None
        yield source


def _files_at(path: Path, name: str, stack: ExitStack) -> Iterable[SourceFile]:
    if path.is_dir():
        return _files_in_folder(path, "", name)
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise BadFile(name, "This is neither a file nor a folder.")
    with path.open("rb") as file:
        is_zip = file.read(4) in _ZIP_SIGNATURES
    if is_zip:
        return _files_in_zip(stack.enter_context(zipfile.ZipFile(path)), name)
    return [SourceFile(name, status.st_size, _opener(path))]


def _files_in_folder(folder: Path, prefix: str, name: str) -> Iterator[SourceFile]:
    for child in folder.iterdir():
        path, status = prefix + _tidy(child.name), child.lstat()
        if _is_litter(path):
            continue
        if stat.S_ISDIR(status.st_mode):
            yield from _files_in_folder(child, f"{path}/", name)
        elif stat.S_ISREG(status.st_mode):
            yield SourceFile(path, status.st_size, _opener(child))
        else:
            raise _link_refused(name, path)


def _opener(path: Path) -> Callable[[], IO[bytes]]:
    return lambda: path.open("rb")


def _files_in_zip(archive: zipfile.ZipFile, name: str) -> Iterator[SourceFile]:
    for member in archive.infolist():
        path = _tidy(_name_of(member)).replace("\\", "/")
        if _ABSOLUTE.match(path) or ".." in path.split("/"):
            raise BadFile(name, "This path climbs out of the zip, so the zip is refused.", path)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise _link_refused(name, path)
        if member.flag_bits & _ENCRYPTED:
            raise BadFile(name, "It is locked with a password. Zip it again without one.", path)
        if member.compress_type not in _ZIP_METHODS:
            raise BadFile(name, "It is packed in an unusual way. Zip it again with Deflate.", path)
        if path and not path.endswith("/"):
            # Reading stops at the size that a member declares, so the limit cannot be cheated.
            opener = partial(archive.open, member)
            yield SourceFile(str(PurePosixPath(path)), member.file_size, opener)


def _name_of(member: zipfile.ZipInfo) -> str:
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            return member.filename.encode("cp437").decode()
    return member.filename


def _link_refused(name: str, path: str) -> BadFile:
    return BadFile(name, "This is a link, and links are refused. Put the real file there.", path)


def _tidy(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", clean_lines(name))


def _is_litter(path: str) -> bool:
    return any(part in _LITTER or part.startswith("._") for part in path.lower().split("/"))


def _within_limits(name: str, files: Iterable[SourceFile]) -> list[SourceFile]:
    found, size = [], 0
    for file in files:
        found.append(file)
        size += file.size
        check_limits(name, len(found), size)
    return found


def check_limits(name: str, files: int, size: int) -> None:
    most_files, most_bytes = settings.MAX_IMPORT_FILES, settings.MAX_IMPORT_BYTES
    if files > most_files:
        raise BadFile(name, f"An import can have {most_files:,} files at most. Split it up.")
    if size > most_bytes:
        cause = f"An import can be {most_bytes / 1e6:,g} MB at most, unpacked. Split it up."
        raise BadFile(name, cause)
