from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Die:
    """A kind of die. Its faces are equally likely, and in rising order."""

    notation: str
    sides: int
    faces: Sequence[int]
    is_numbered: bool = False


@lru_cache(maxsize=256)
def numbered_die(sides: int) -> Die:
    # Without its brackets, d(66) would be read back as tens and units.
    notation = "d(66)" if sides == 66 else f"d{sides}"
    return Die(notation, sides, range(1, sides + 1), is_numbered=True)


def listed_die(faces: Sequence[int]) -> Die:
    listing = ",".join(map(str, faces))
    return Die(f"d{{{listing}}}", len(faces), tuple(sorted(faces)))


D6 = numbered_die(6)
FATE = Die("dF", 3, (-1, 0, 1))
TENS_AND_UNITS = Die("d66", 66, tuple(10 * tens + unit for tens in D6.faces for unit in D6.faces))
