"""The form for a campaign's calendar: its months, its era and the year that it is now."""

import json
from dataclasses import dataclass, replace
from typing import Self

from django.core.exceptions import ValidationError
from django.http import QueryDict

from accounts.text import clean_line, clean_number
from campaigns.spelling import folded
from rules.dates import Date
from rules.rulesets import Calendar, Ruleset, with_section

_MOST_MONTHS = 100
_MOST_DAYS = 10_000
_MOST_HOURS = 1000
_FARTHEST_YEAR = 10**9
_NAME_LENGTH = 40
_EARTH = [
    ("January", "31"),
    ("February", "28"),
    ("March", "31"),
    ("April", "30"),
    ("May", "31"),
    ("June", "30"),
    ("July", "31"),
    ("August", "31"),
    ("September", "30"),
    ("October", "31"),
    ("November", "30"),
    ("December", "31"),
]


@dataclass(frozen=True)
class CalendarForm:
    """Everything is as it was typed."""

    year: str
    era: str
    day_hours: str
    months: list[tuple[str, str]]

    @classmethod
    def of(cls, calendar: Calendar, clock: int) -> Self:
        months = [(month.name, str(month.days)) for month in calendar.months]
        return cls(
            str(Date.at(calendar, clock).year), calendar.era, str(calendar.day_hours), months
        )

    @classmethod
    def sent(cls, data: QueryDict) -> Self:
        rows = zip(data.getlist("name"), data.getlist("days"), strict=False)
        months = [(name, days) for name, days in rows if (name + days).strip()]
        return cls(data.get("year", ""), data.get("era", ""), data.get("day_hours", ""), months)

    def on_earth(self) -> Self:
        return replace(self, era="AD", day_hours="24", months=_EARTH)

    def saved(self, ruleset: Ruleset, clock: int) -> Ruleset:
        """The clock does not move, so the first year is whichever makes it this year now."""
        year = clean_number(self.year, "The year", -_FARTHEST_YEAR, _FARTHEST_YEAR)
        settings = ruleset.calendar.model_dump() | {
            "months": self._clean_months(),
            "era": clean_line(self.era, "era", _NAME_LENGTH, required=False),
            "day_hours": clean_number(self.day_hours, "The hours in a day", 1, _MOST_HOURS),
        }
        settings["first_year"] = year - clock // Calendar.model_validate(settings).year_seconds
        return with_section(
            ruleset, "calendar", f"calendar: {json.dumps(settings, ensure_ascii=False)}"
        )

    def _clean_months(self) -> list[dict[str, object]]:
        if not 1 <= len(self.months) <= _MOST_MONTHS:
            raise ValidationError(f"A year needs from 1 to {_MOST_MONTHS} months.")
        months: dict[str, dict[str, object]] = {}
        for number, (typed, days) in enumerate(self.months, start=1):
            name = clean_line(typed, f"name of month {number}", _NAME_LENGTH)
            if folded(name) in months:
                raise ValidationError(f"Two months are called {name}. Dates need one name each.")
            length = clean_number(days, f"The days of {name}", 1, _MOST_DAYS)
            months[folded(name)] = {"name": name, "days": length}
        return list(months.values())
