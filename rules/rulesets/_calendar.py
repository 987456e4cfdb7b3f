"""Turns game time, a count of seconds, into dates and times of day."""

from itertools import accumulate

from pydantic import Field, PositiveInt

from rules.rulesets.base import Frozen


class Month(Frozen):
    name: str
    days: PositiveInt


class Calendar(Frozen):
    """Second 0 begins `first_year`, and a new campaign's clock reads `start`."""

    months: tuple[Month, ...] = Field(min_length=1)
    first_year: int = 1
    era: str = ""
    day_hours: PositiveInt = 24
    start: int = Field(default=0, ge=-(2**63), lt=2**63)

    @property
    def day_seconds(self) -> int:
        return self.day_hours * 3600

    @property
    def year_seconds(self) -> int:
        return self.day_seconds * sum(month.days for month in self.months)

    def month_number(self, seconds: int) -> int:
        """Which month this moment is in, counted from 0 at second 0."""
        years, day = divmod(seconds // self.day_seconds, sum(month.days for month in self.months))
        ends = accumulate(month.days for month in self.months)
        return years * len(self.months) + sum(end <= day for end in ends)

    def month_start(self, number: int) -> int:
        """The first second of the month with this `month_number`."""
        years, month = divmod(number, len(self.months))
        days = [each.days for each in self.months]
        return (years * sum(days) + sum(days[:month])) * self.day_seconds

    def format_date(self, seconds: int) -> str:
        """Such as "3 Kindling 412 AL"."""
        year_days = sum(month.days for month in self.months)
        years, day = divmod(seconds // self.day_seconds, year_days)
        for month in self.months:
            if day < month.days:
                break
            day -= month.days
        return f"{day + 1} {month.name} {self.first_year + years} {self.era}".rstrip()

    def format_time(self, seconds: int) -> str:
        """Such as "08:30"."""
        hour, minute = divmod(seconds % self.day_seconds // 60, 60)
        return f"{hour:02}:{minute:02}"
