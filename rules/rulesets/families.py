"""What relatives have in common, and what years of study yield."""

from itertools import pairwise
from typing import Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from rules.dice import FormulaText
from rules.rulesets.base import Frozen, Key, Named

_HOURS_IN_A_YEAR = 8760


class Inheritance(Frozen):
    """A relative starts as a freshly rolled life. This says what is changed.

    `attribute` is a formula of `fresh` and `parent`. A child has the parent's `inherited`
    characteristics, and keeps only the `inborn` characteristics and advantages (by key or tag) of
    the fresh life. A spouse is sought who is `alike` in some characteristics, `unlike` in others.
    """

    adult_age: PositiveInt = 18
    attribute: FormulaText = "floor((fresh + parent + 1) / 2)"
    inherited: tuple[Key, ...] = ()
    inborn: tuple[Key, ...] = ()
    surnames: bool = True
    alike: tuple[Key, ...] = ()
    unlike: tuple[Key, ...] = ()


class StudyKind(Named):
    """`percent` is what one of its hours is worth, against a taught hour."""

    percent: int = Field(ge=1, le=1000)


class StudyAge(Frozen):
    """From `age` on, a character studies `hours` a year."""

    age: NonNegativeInt
    hours: int = Field(ge=0, le=_HOURS_IN_A_YEAR)


_KINDS = {
    "taught": StudyKind(name="Taught", description="Lessons from a teacher.", percent=100),
    "self_study": StudyKind(name="Self-study", description="Books and practice.", percent=50),
    "intensive": StudyKind(name="Intensive", description="Drilled by an expert.", percent=200),
    "job": StudyKind(name="On the job", description="Picked up while working.", percent=25),
}
_AGES = (StudyAge(age=6, hours=400), StudyAge(age=18, hours=600), StudyAge(age=60, hours=300))


class Study(Frozen):
    """`point_hours` taught hours make a point, and `cost` is the points for a new `rank`.

    `personality` adds a percentage to the hours, for each level of an advantage or Trait, or for
    a `characteristic.option`. `head_start` is a tracker of taught hours that creation left over.
    Rolled children study in the first of the `kinds`, and rolled adults in the last.
    """

    point_hours: PositiveInt = 200
    cost: FormulaText = "rank"
    kinds: dict[Key, StudyKind] = Field(default=_KINDS, min_length=1, max_length=20)
    ages: tuple[StudyAge, ...] = Field(default=_AGES, max_length=100)
    personality: dict[str, int] = {}
    head_start: Key | None = None

    @model_validator(mode="after")
    def _ages_rise(self) -> Self:
        if any(early.age >= late.age for early, late in pairwise(self.ages)):
            raise ValueError("list the ages from youngest to oldest, each once")
        return self
