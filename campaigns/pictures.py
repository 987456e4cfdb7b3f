"""Uploaded pictures. Pillow is imported late, since most workers never decode one."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import IO, TYPE_CHECKING, Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models.fields.files import FieldFile

from campaigns.models import Campaign
from campaigns.models.base import new_uid

if TYPE_CHECKING:
    from PIL import Image

_FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
_LONGEST_SIDE = 1600


def prepare_picture(file: IO[bytes], longest_side: int = _LONGEST_SIDE) -> bytes:
    """Decode an upload and encode it afresh, upright, web-sized and without its metadata."""
    _check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    with _decoding(file) as image:
        return _encode(image, longest_side)


def picture_as_stored(file: IO[bytes], size: int) -> bytes:
    """For one that has been prepared before. It is decoded, but loses nothing more."""
    _check_size(size)
    picture = file.read()
    with _decoding(io.BytesIO(picture)) as image:
        image.load()
        return picture if image.format == "WEBP" else _encode(image, _LONGEST_SIDE)


@contextmanager
def _decoding(file: IO[bytes]) -> Iterator[Image.Image]:
    from PIL import Image, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = None  # The limit is ours to check, by name and before any decoding.
    try:
        with Image.open(file, formats=_FORMATS) as image:
            _check_pixels(image)
            yield image
    except UnidentifiedImageError:
        raise ValidationError("That file is not a PNG, JPEG, WebP or GIF picture.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise ValidationError("That picture is damaged or cut short. Save it again.") from None


def size_of(picture: bytes) -> tuple[int, int]:
    with _decoding(io.BytesIO(picture)) as image:
        return image.size


def store_picture(field: FieldFile, campaign: Campaign, picture: bytes) -> None:
    """Under a new name, which is then its version. The caller saves the row."""
    field.save(f"{campaign.uid}/{new_uid()}.webp", ContentFile(picture), save=False)
    UploadsStored.note(str(field.name))


class UploadsStored:
    """Storage has no transactions. This deletes what was stored inside it, unless told to keep."""

    _current: ContextVar[list[str]] = ContextVar("uploads_stored")

    def __enter__(self) -> Self:
        self._names: list[str] = []
        self._token = self._current.set(self._names)
        return self

    def __exit__(self, *exception: object) -> None:
        self._current.reset(self._token)
        for name in self._names:
            default_storage.delete(name)

    def keep(self) -> None:
        self._names.clear()

    @classmethod
    def note(cls, name: str) -> None:
        cls._current.get([]).append(name)


def _check_size(size: int) -> None:
    limit = settings.MAX_PICTURE_BYTES
    if size > limit:
        raise ValidationError(
            f"A picture can be {limit / 1e6:g} MB at most, and this is {size / 1e6:.1f} MB."
        )


def _check_pixels(image: Image.Image) -> None:
    limit = settings.MAX_PICTURE_PIXELS
    if image.width * image.height > limit:
        raise ValidationError(
            f"A picture can be {limit / 1e6:g} megapixels at most, "
            f"and this is {image.width:,} by {image.height:,}."
        )


def _encode(image: Image.Image, longest_side: int) -> bytes:
    from PIL import ImageOps

    image.draft(None, (longest_side, longest_side))
    image = ImageOps.exif_transpose(image)
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    if image.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white instead of scaling it.
        image = image.point(lambda shade: shade / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest_side, longest_side))
    encoded = io.BytesIO()
    image.save(encoded, "WEBP", quality=85, icc_profile=profile)
    return encoded.getvalue()
