"""Dates as a chronicle gives them: a day, a month or only a year, and perhaps only roughly.

They are kept as written and not as seconds, so 1425 is still 1425 after the months are changed.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from rules.errors import RulesError
from rules.rulesets import Calendar

_STORED = re.compile(r"(-?\d{1,12})(?:-(\d{1,4}))?(?:-(\d{1,6}))?(~?)", re.ASCII)
_ROUGHLY = re.compile(r"(?:~|(?:c|ca)\.|(?:c|ca|circa|about|around) )\s*")
_DAY = r"(?P<day>\d{1,6})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>-?\d{1,12})"
_WRITTEN = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_DAY} (?:of )?(?P<month>.+) {_YEAR}",
        rf"(?P<month>.+) {_DAY} {_YEAR}",
        rf"(?P<day>)(?P<month>.+) {_YEAR}",
    )
]


@dataclass(frozen=True, order=True)
class Date:
    """Months and days count from 1, and 0 is unknown. A year sorts before its days."""

    year: int
    month: int = 0
    day: int = 0
    is_rough: bool = False

    @classmethod
    def at(cls, calendar: Calendar, seconds: int) -> Self:
        number = calendar.month_number(seconds)
        years, month = divmod(number, len(calendar.months))
        day = (seconds - calendar.month_start(number)) // calendar.day_seconds
        return cls(calendar.first_year + years, month + 1, day + 1)

    @classmethod
    def from_stored(cls, stored: str) -> Self | None:
        match = _STORED.fullmatch(stored)
        if match is None:
            return None
        return cls(int(match[1]), int(match[2] or 0), int(match[3] or 0), bool(match[4]))

    @property
    def stored(self) -> str:
        """Such as "1425", "1425-04-12", or "1180~" for about 1180."""
        known = "".join(f"-{part:02}" for part in (self.month, self.day) if part)
        return f"{self.year}{known}{'~' * self.is_rough}"

    def is_before(self, other: "Date") -> bool:
        """Wholly before: 1425 is not before 12 April 1425, nor that before 1425."""
        known = 1 + bool(self.month and other.month) + bool(self.day and other.day)
        return self._parts[:known] < other._parts[:known]

    @property
    def _parts(self) -> tuple[int, int, int]:
        return self.year, self.month, self.day

    def words(self, calendar: Calendar, *, with_era: bool = True) -> str:
        era = calendar.era if with_era and self.year > 0 else ""
        parts = ["c." * self.is_rough, self.day_and_month(calendar), str(self.year), era]
        return " ".join(filter(None, parts))

    def day_and_month(self, calendar: Calendar) -> str:
        """Empty if only the year is known, or if the calendar has since lost that month."""
        if not 1 <= self.month <= len(calendar.months):
            return ""
        return f"{self.day or ''} {calendar.months[self.month - 1].name}".lstrip()


@dataclass(frozen=True)
class Span:
    """Either end may be unknown."""

    start: Date | None = None
    end: Date | None = None

    def includes(self, date: Date) -> bool:
        is_to_come = self.start and date.is_before(self.start)
        return not (is_to_come or (self.end and self.end.is_before(date)))

    def words(self, calendar: Calendar) -> str:
        """Such as "1189 to 1192 AD", "from 1425 AD" or "until 1540 AD"."""
        if self.start and self.end:
            return f"{self.start.words(calendar, with_era=False)} to {self.end.words(calendar)}"
        if self.start:
            return f"from {self.start.words(calendar)}"
        return f"until {self.end.words(calendar)}" if self.end else ""


def parse_date(calendar: Calendar, typed: str) -> Date:
    """Reads "1425", "April 1425", "12 Apr 1425 AD", "April 12, 1425", "1425-04-12", "c. 1180"."""
    text = _plain(typed).removesuffix(f" {_plain(calendar.era)}")
    roughly = _ROUGHLY.match(text)
    text = text[roughly.end() :] if roughly else text
    date = Date.from_stored(text) or _read_words(calendar, text)
    if date.month > len(calendar.months) or (date.day and not date.month):
        raise RulesError(f"The months are numbered from 1 to {len(calendar.months)}.")
    month = calendar.months[date.month - 1]
    if date.day > month.days:
        raise RulesError(f"{month.name} has only {month.days} days.")
    return Date(date.year, date.month, date.day, date.is_rough or bool(roughly))


def _read_words(calendar: Calendar, text: str) -> Date:
    matches = [match for pattern in _WRITTEN if (match := pattern.fullmatch(text))]
    # A month's name may hold a number, so a whole name beats the reading of a number as a day.
    for is_whole in (True, False):
        for match in matches:
            if month := _month_named(calendar, match["month"], is_whole=is_whole):
                return Date(int(match["year"]), month, int(match["day"] or 0))
    if matches:
        names = ", ".join(month.name for month in calendar.months)
        raise RulesError(f"That is not one of this calendar’s months, which are {names}.")
    year, month_name = calendar.first_year, calendar.months[0].name
    raise RulesError(f"Write a date as {year}, {month_name} {year} or 1 {month_name} {year}.")


def _month_named(calendar: Calendar, text: str, *, is_whole: bool) -> int | None:
    names = enumerate((_plain(month.name) for month in calendar.months), start=1)
    if is_whole:
        return next((number for number, name in names if name == text), None)
    begun = [number for number, name in names if name.startswith(text.removesuffix("."))]
    return begun[0] if len(begun) == 1 else None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace(",", " ").replace("−", "-"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())
