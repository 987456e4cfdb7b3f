"""A stretch of the timeline drawn to scale. Places along it are percentages of its width."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from rules.dates import Date
from rules.rulesets import Calendar
from worlds.timeline import Moment

_MARGIN = 4
_GAP = 2.5
_MOST_LANES = 6
_LANE_HEIGHT = 14
_AXIS_HEIGHT = 44
_MOST_TICKS = 6


@dataclass(frozen=True)
class Mark:
    moment: Moment
    left: float
    right: float
    y: int


class TimelineChart:
    def __init__(self, moments: Sequence[Moment], calendar: Calendar) -> None:
        self._calendar = calendar
        dates = [date for moment in moments for date in (moment.date, moment.span.end) if date]
        self._first, self._last = min(dates).year, max(dates).year + 1
        self.now = next((self._place(moment.date) for moment in moments if moment.is_now), None)
        self.marks = self._lay_out([moment for moment in moments if not moment.is_now])
        self.height = max((mark.y for mark in self.marks), default=0) + _AXIS_HEIGHT
        self.axis = self.height - _AXIS_HEIGHT + _LANE_HEIGHT

    @property
    def ticks(self) -> list[tuple[int, float]]:
        """Round years, and their places."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if (self._last - self._first) / step < _MOST_TICKS)
        years = range(-(-self._first // step) * step, self._last + 1, step)
        return [(year, self._place(Date(year))) for year in years]

    def _lay_out(self, moments: Sequence[Moment]) -> list[Mark]:
        """Each goes in the first lane with room, or else in the least crowded."""
        reached = [-_GAP] * _MOST_LANES
        marks = []
        for moment in moments:
            left = self._place(moment.date)
            right = max(left, self._place(moment.span.end or moment.date))
            free = (lane for lane, end in enumerate(reached) if end + _GAP <= left)
            lane = next(free, reached.index(min(reached)))
            reached[lane] = max(reached[lane], right)
            marks.append(Mark(moment, left, right, (lane + 2) * _LANE_HEIGHT))
        return marks

    def _place(self, date: Date) -> float:
        days = [month.days for month in self._calendar.months]
        day = sum(days[: max(date.month - 1, 0)]) + max(date.day - 1, 0)
        share = (date.year - self._first + min(day / sum(days), 1)) / (self._last - self._first)
        return round(_MARGIN + share * (100 - 2 * _MARGIN), 2)
