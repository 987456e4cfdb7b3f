"""What the shapes of every topic are built from."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from accounts.text import clean_lines
from campaigns.models import Campaign, Entry, Member

Text = Annotated[str, AfterValidator(clean_lines)]
"""Anything that a caller typed."""

Chance = Annotated[float, Field(description="From 0 to 1.")]


class Answer(BaseModel):
    """What Muster sends. Every field is always there, and is null if it does not apply."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Request(BaseModel):
    """What a caller sends. A misspelt field is refused, since ignoring it would lose a change."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid", strict=True)


class Question(BaseModel):
    """The parameters of a query string."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Named(Answer):
    key: str
    """It stays the same when the name changes."""
    name: str


class MemberRef(Answer):
    uid: str
    name: str

    @classmethod
    def of(cls, member: Member) -> Self:
        return cls(uid=member.uid, name=member.name)


class EntryRef(Answer):
    uid: str
    kind: str
    title: str

    @classmethod
    def of(cls, entry: Entry) -> Self:
        """The entry must have come through the gate."""
        return cls(uid=entry.uid, kind=entry.kind, title=entry.title)


class GameTime(Answer):
    seconds: int
    """Since the start of the campaign's calendar."""
    date: str
    time: str

    @classmethod
    def of(cls, campaign: Campaign, seconds: int) -> Self:
        calendar = campaign.ruleset.calendar
        return cls(
            seconds=seconds, date=calendar.format_date(seconds), time=calendar.format_time(seconds)
        )
