"""Places on a star map: flat-topped hexes in columns, the even columns half a hex lower."""

import math
import re
from typing import NamedTuple, Self

from rules.errors import RulesError

LAST = 99
"""The highest column and row, so that a hex's number has four digits."""


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"([0-9]{2})([0-9]{2})", text.strip())
        if not match or not (place := cls(int(match[1]), int(match[2]))).is_on_the_map:
            raise RulesError("A hex is its column and its row, each from 01 to 99, as in 0412.")
        return place

    @property
    def is_on_the_map(self) -> bool:
        return 1 <= self.column <= LAST and 1 <= self.row <= LAST

    @property
    def centre(self) -> tuple[float, float]:
        """Neighbours' centres are 1 apart."""
        return self.column * math.sqrt(3) / 2, self.row + (self.column % 2 == 0) / 2

    def distance_to(self, other: "Hex") -> int:
        across, down = other.column - self.column, other._slanted_row - self._slanted_row
        return max(abs(across), abs(down), abs(across + down))

    def within(self, reach: int) -> list["Hex"]:
        """The hexes at most this far away, itself included, on the map or off it."""
        steps = range(-reach, reach + 1)
        square = (Hex(self.column + across, self.row + down) for across in steps for down in steps)
        return [place for place in square if self.distance_to(place) <= reach]

    @property
    def _slanted_row(self) -> int:
        return self.row - (self.column + 1) // 2
