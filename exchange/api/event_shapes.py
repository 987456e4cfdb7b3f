"""An event as one viewer may see it.

Payloads are private, and free to change. Only what is copied from them here is promised.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, Self

from campaigns import models
from exchange.api.plain_text import in_words
from exchange.api.shapes import Answer, Chance, EntryRef, GameTime, MemberRef

_Payload = Mapping[str, Any]


class Die(Answer):
    sides: int
    face: int
    """What came up."""
    value: int
    """What it is worth, after the expression's modifiers."""
    is_kept: bool
    has_exploded: bool

    @classmethod
    def all_in(cls, groups: Sequence[_Payload]) -> list[Self]:
        return [
            cls(
                sides=die["sides"],
                face=die["face"],
                value=die["value"],
                is_kept=die["kept"],
                has_exploded=die["exploded"],
            )
            for group in groups
            for die in group["dice"]
        ]


class Roll(Answer):
    expression: str
    comment: str
    total: int
    success: bool | None
    """Null unless the expression is a comparison, such as `2d6 >= 8`."""
    dice: list[Die]

    @classmethod
    def of(cls, roll: _Payload) -> Self:
        return cls(
            expression=roll["expression"],
            comment=roll["comment"],
            total=roll["total"],
            success=bool(roll["total"]) if roll["is_comparison"] else None,
            dice=Die.all_in(roll["groups"]),
        )


class Check(Answer):
    name: str
    """Of the skill, power or attribute."""
    skill: str | None
    attribute: str | None
    outcome: str
    """The system's key for how it ended, such as `botch`."""
    outcome_name: str
    success: bool
    quality: int
    dice: list[Die]
    chance: Chance | None
    """Of success, from 0 to 1. Null if the odds or the difficulty were hidden from you."""
    verdict: Literal["win", "tie", "lose"] | None
    """Of an opposed check."""

    @classmethod
    def of(cls, check: _Payload) -> Self:
        return cls(
            name=check["name"],
            skill=check.get("skill"),
            attribute=check.get("attribute"),
            outcome=check["outcome"],
            outcome_name=check["label"],
            success=check["success"],
            quality=check["quality"],
            dice=Die.all_in(check["groups"]),
            chance=check.get("chances", {}).get("success"),
            verdict=check.get("verdict"),
        )


class Post(Answer):
    text: str
    """Markdown, as it was typed."""
    speaker: str | None
    """The name that it was spoken under, if in character."""
    whispered_to: str | None
    """A name."""


class Event(Answer):
    uid: str
    kind: str
    """Such as `roll.check`. The part before the dot is its topic."""
    text: str
    """The line as the log words it, in plain text. Its wording may change."""
    created_at: datetime
    game_time: GameTime
    author: MemberRef
    subject: EntryRef | None
    scene: EntryRef | None
    refers_to: str | None
    """The uid of the event that it adds to or undoes, if you can see that."""
    is_private: bool
    """Whether some at the table cannot read it. A bot must not repeat such a line in the open."""
    rolls: list[Roll]
    """Of `roll.dice`, and those written in a post."""
    check: Check | None
    """Of `roll.check`."""
    has_real_dice: bool
    """Whether the faces were typed in."""
    post: Post | None
    """Of `post.said`, `post.spoken` and `post.narrated`."""


def show_events(viewer: models.Member, events: Sequence[models.Event]) -> list[Event]:
    """The events must come from `visible_to(viewer).as_lines()`."""
    earlier = {event.refers_to_id for event in events if event.refers_to_id}
    visible = models.Event.objects.visible_to(viewer).filter(pk__in=earlier)
    uids = dict(visible.values_list("pk", "uid"))
    return [_show(viewer, event, uids.get(event.refers_to_id or 0)) for event in events]


def _show(viewer: models.Member, event: models.Event, refers_to: str | None) -> Event:
    details, is_post = event.details, event.topic == "post"
    rolls = details.get("rolls", []) if is_post or event.kind == "roll.dice" else []
    about = (event.subject, event.counterpart, event.scene)
    return Event(
        uid=event.uid,
        kind=event.kind,
        text=in_words(event, viewer),
        created_at=event.created_at,
        game_time=GameTime.of(viewer.campaign, event.clock),
        author=MemberRef.of(event.author),
        subject=event.subject and EntryRef.of(event.subject),
        scene=event.scene and EntryRef.of(event.scene),
        refers_to=refers_to,
        is_private=event.is_private
        or any(entry and entry.visibility != models.Visibility.PLAYERS for entry in about),
        rolls=[Roll.of(roll) for roll in rolls],
        check=Check.of(details) if event.kind == "roll.check" else None,
        has_real_dice=bool(details.get("real_dice")),
        post=_post(details) if is_post else None,
    )


def _post(post: _Payload) -> Post:
    return Post(text=post["text"], speaker=post.get("name"), whispered_to=post.get("to"))
