"""The pictures of an uploaded map."""

import io
from dataclasses import dataclass
from typing import IO

from campaigns.pictures import prepare_picture
from worlds.models.maps import Pin

_LONGEST_SIDE = 4096
_THUMBNAIL_SIDE = 900
_CLOSE_UP_SHAPE = 2
_CLOSE_UP_SHARE = 0.6


@dataclass(frozen=True)
class MapPicture:
    full: bytes
    thumbnail: bytes


def prepare_map(file: IO[bytes]) -> MapPicture:
    full = prepare_picture(file, _LONGEST_SIDE)
    return MapPicture(full, prepare_picture(io.BytesIO(full), _THUMBNAIL_SIDE))


@dataclass(frozen=True)
class CloseUp:
    """The part of a map around a pin, in the map's pixels."""

    pin: Pin
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def of(cls, pin: Pin) -> "CloseUp":
        whole = pin.map
        width = max(2, round(min(whole.width * _CLOSE_UP_SHARE, whole.height * _CLOSE_UP_SHAPE)))
        height = width // _CLOSE_UP_SHAPE
        left = max(0, min(pin.left - width // 2, whole.width - width))
        top = max(0, min(pin.top - height // 2, whole.height - height))
        return cls(pin, left, top, width, height)
