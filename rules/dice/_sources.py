"""Where the faces come from: chance, a seed, or real dice typed in."""

import hashlib
import os
import random
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from json.encoder import encode_basestring_ascii
from typing import Protocol

from rules.dice._die import Die, numbered_die
from rules.dice._errors import DiceNeeded
from rules.errors import RulesError

Draw = Callable[[Die, int], list[int]]
"""Rolls several dice of one kind, and returns their faces."""


class DiceSource(Protocol):
    def roll(self, sides: int) -> int:
        """Return a number from 1 to `sides`."""


class _HandfulSource:
    """A source that is better asked for several dice at once, and told their faces."""

    def roll(self, sides: int) -> int:
        return self.draw(numbered_die(sides), 1)[0]

    def draw(self, die: Die, count: int) -> list[int]:
        raise NotImplementedError


class SystemDice(_HandfulSource):
    """Dice from the operating system's randomness, or from `rng` for repeatable ones."""

    def __init__(self, rng: random.Random | None = None) -> None:
        self._rng = rng

    def draw(self, die: Die, count: int) -> list[int]:
        if self._rng is not None:
            return self._rng.choices(die.faces, k=count)
        if not die.is_numbered or die.sides > 255:
            return [secrets.choice(die.faces) for _ in range(count)]
        faces = [*_rolled_ahead[die.sides].read(count)]
        while len(faces) < count:
            _rolled_ahead[die.sides] = batch = _roll_batch(die.sides)
            faces += batch.read(count - len(faces))
        return faces


# One system call serves thousands of dice. A read hands each face to one thread only,
# and a forked worker starts afresh so that it does not repeat its parent's rolls.
_rolled_ahead: defaultdict[int, BytesIO] = defaultdict(BytesIO)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_rolled_ahead.clear)


def _roll_batch(sides: int) -> BytesIO:
    face_of_byte = bytes(byte % sides + 1 for byte in range(256))
    bytes_that_favour_low_faces = bytes(range(256 - 256 % sides, 256))
    return BytesIO(os.urandom(4096).translate(face_of_byte, bytes_that_favour_low_faces))


class SeededDice:
    """Dice decided by `parts` alone, the same on every Python and every machine."""

    def __init__(self, *parts: object) -> None:
        # The parts as a JSON list. `json.dumps` would take longer than the rolls do.
        self._seed = f"[{', '.join(map(encode_basestring_ascii, map(str, parts)))}]"
        self._rolled = 0

    def roll(self, sides: int) -> int:
        digest = hashlib.sha256(f"{self._seed}{self._rolled}".encode()).digest()
        self._rolled += 1
        return int.from_bytes(digest) % sides + 1


class TypedDice(_HandfulSource):
    """The faces of real dice, in the order rolled."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._used = 0

    def draw(self, die: Die, count: int) -> list[int]:
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if type(face) is not int or face not in die.faces:
                raise RulesError(f"A {die.notation} cannot show {face!r}.")
        if len(faces) < count:
            raise DiceNeeded(count - len(faces), die.notation, tuple(die.faces))
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that were typed in and never asked for."""
        if self._used < len(self._faces):
            raise RulesError(
                f"Too many dice: this roll uses {self._used}, and {len(self._faces)} were typed in."
            )


class RecordedDice(_HandfulSource):
    """Passes on another source's dice, and remembers their faces."""

    def __init__(self, source: DiceSource) -> None:
        self.faces: list[int] = []
        self._draw = drawing_from(source)

    def draw(self, die: Die, count: int) -> list[int]:
        faces = self._draw(die, count)
        self.faces += faces
        return faces


def drawing_from(source: DiceSource) -> Draw:
    if isinstance(source, _HandfulSource):
        return source.draw
    return partial(_draw_singly, source)


def _draw_singly(source: DiceSource, die: Die, count: int) -> list[int]:
    return [die.faces[source.roll(len(die.faces)) - 1] for _ in range(count)]
