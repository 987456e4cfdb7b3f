import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.rulesets import Calendar

CALENDAR = Calendar(
    months=[{"name": "Thaw", "days": 2}, {"name": "Frost", "days": 3}],
    first_year=100,
    era="AL",
    day_hours=30,
)
DAY = 30 * 3600


@pytest.mark.parametrize(
    ("seconds", "date", "time"),
    [
        (0, "1 Thaw 100 AL", "00:00"),
        (DAY - 1, "1 Thaw 100 AL", "29:59"),
        (2 * DAY + 3660, "1 Frost 100 AL", "01:01"),
        (5 * DAY, "1 Thaw 101 AL", "00:00"),
        (-1, "3 Frost 99 AL", "29:59"),
    ],
)
def test_dates_and_times(seconds, date, time):
    assert (CALENDAR.format_date(seconds), CALENDAR.format_time(seconds)) == (date, time)


@given(st.integers(-(2**63), 2**63 - 1))
def test_any_game_time_formats_to_the_minute_that_holds_it(seconds):
    day, month, year, _ = CALENDAR.format_date(seconds).split()
    hour, minute = map(int, CALENDAR.format_time(seconds).split(":"))
    days = (int(year) - 100) * 5 + {"Thaw": 0, "Frost": 2}[month] + int(day) - 1
    assert days * DAY + hour * 3600 + minute * 60 == seconds - seconds % 60
