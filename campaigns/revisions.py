"""What changed between two versions of a text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

# Comparing can take the square of the length, so longer stretches count as replaced whole.
_MOST_COMPARED = 1500
_CONTEXT = 80
_WORD = re.compile(r"\w+ ?|\s+|.")


@dataclass(frozen=True)
class Piece:
    change: Literal["same", "removed", "added"]
    text: str


def differences(before: str, after: str) -> list[Piece]:
    """Line by line, then word by word. Long unchanged stretches are cut short."""
    runs: list[tuple[bool, str, str]] = []
    for is_same, old, new in _compare(before.splitlines(True), after.splitlines(True)):
        runs += [(True, old, new)] if is_same else _compare(_WORD.findall(old), _WORD.findall(new))
    pieces = []
    for is_same, old, new in runs:
        if not is_same:
            pieces += [Piece("removed", old), Piece("added", new)]
        elif pieces and pieces[-1].change == "same":
            pieces[-1] = Piece("same", pieces[-1].text + old)
        else:
            pieces.append(Piece("same", old))
    pieces = [piece for piece in pieces if piece.text]
    return [_shortened(piece, at > 0, at < len(pieces) - 1) for at, piece in enumerate(pieces)]


def _compare(old: list[str], new: list[str]) -> Iterator[tuple[bool, str, str]]:
    """Runs of (whether it is the same, what it was, what it is)."""
    head = _shared_length(old, new)
    tail = _shared_length(old[head:][::-1], new[head:][::-1])
    opening, closing = "".join(old[:head]), "".join(old[len(old) - tail :])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    yield True, opening, opening
    if max(len(old), len(new)) > _MOST_COMPARED:
        yield False, "".join(old), "".join(new)
    else:
        for tag, old_start, old_end, new_start, new_end in SequenceMatcher(
            None, old, new
        ).get_opcodes():
            yield tag == "equal", "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
    yield True, closing, closing


def _shared_length(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))


def _shortened(piece: Piece, follows_a_change: bool, precedes_a_change: bool) -> Piece:
    if piece.change != "same" or len(piece.text) <= 3 * _CONTEXT:
        return piece
    opening = piece.text[:_CONTEXT].rsplit(" ", 1)[0] if follows_a_change else ""
    closing = piece.text[-_CONTEXT:].split(" ", 1)[-1] if precedes_a_change else ""
    return Piece("same", " ".join(filter(None, [opening, "[…]", closing])))
