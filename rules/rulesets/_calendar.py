"""Turns game time, a count of seconds, into dates and times of day."""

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
