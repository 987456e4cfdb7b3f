"""What checks and the dice box share: who sees a roll, real dice, and logging it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from campaigns.actions.base import record
from campaigns.models import Entry, Event, Member
from play.scenes.whereabouts import scene_of
from rules.dice import DiceSource, SystemDice, TypedDice

_FACE = re.compile(r"[+-]?\d{1,9}")
_FUDGE_FACES = {"+": 1, "-": -1}


class RollKind(models.TextChoices):
    OPEN = "open", "Everyone there sees it"
    PRIVATE = "private", "Only the GM and I"
    BLIND = "blind", "Blind: only the GM"


@dataclass(frozen=True)
class Manner:
    """How a roll is made. `faces` are real dice, typed in; without them the server rolls."""

    kind: str = RollKind.OPEN
    faces: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        if self.kind not in RollKind.values:
            raise ValidationError("A roll is open, private or blind.")
        if self.kind == RollKind.BLIND and self.faces is not None:
            raise ValidationError("Real dice cannot be rolled blind. Let Muster roll them.")


OPENLY = Manner()


def parse_faces(text: str) -> tuple[int, ...]:
    """Faces apart by spaces, commas or the like. Fate dice may be a bare + or -."""
    words = re.findall(r"[^\s,;./]+", text.replace("−", "-").replace("–", "-"))
    for word in words:
        if word not in _FUDGE_FACES and not _FACE.fullmatch(word):
            raise ValidationError(f"“{word[:20]}” is not a face. Type numbers, such as 6 2 3.")
    return tuple(_FUDGE_FACES.get(word) or int(word) for word in words)


@contextmanager
def dice_for(faces: tuple[int, ...] | None) -> Iterator[DiceSource]:
    """The server's dice, or these real ones, all of which must be used."""
    if faces is None:
        yield SystemDice()
    else:
        typed = TypedDice(faces)
        yield typed
        typed.finish()


def record_roll(
    actor: Member,
    kind: str,
    manner: Manner,
    *,
    heading: Mapping[str, Any],
    result: Mapping[str, Any],
    gm_only: Mapping[str, Any],
    subject: Entry | None,
    counterpart: Entry | None = None,
    scene: Entry | None = None,
) -> Event:
    """Returns the event that the roller may see. Of a blind roll that has only the `heading`.

    Unless a `scene` is given, it lands in the one that the subject or the roller is in.
    """
    scene = scene or scene_of(actor, subject)
    log = partial(record, actor, subject=subject, counterpart=counterpart, scene=scene)
    payload = {**heading, **result, "real_dice": manner.faces is not None}
    roller = [] if actor.is_gm else [actor.pk]
    if manner.kind == RollKind.BLIND and roller:
        notice = log("roll.blind", heading, only_for=roller)
        log(kind, payload, gm_payload=gm_only, only_for=[])
        return notice
    only_for = None if manner.kind == RollKind.OPEN else roller
    return log(kind, payload, gm_payload=gm_only, only_for=only_for)
