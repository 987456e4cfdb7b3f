import pytest

from rules import RulesError
from rules.dates import Date, Span, parse_date
from rules.rulesets import Calendar

MONTHS = {"March": 31, "Märzen Feast": 1, "April": 30, "Moon 2": 28}
CALENDAR = Calendar(
    months=[{"name": name, "days": days} for name, days in MONTHS.items()],
    first_year=1560,
    era="AD",
)


@pytest.mark.parametrize(
    ("typed", "stored", "words"),
    [
        (" 1425 ad", "1425", "1425 AD"),
        ("c. 1180", "1180~", "c. 1180 AD"),
        ("about apr. 1180", "1180-03~", "c. April 1180 AD"),
        ("12th of April, 1425", "1425-03-12", "12 April 1425 AD"),
        ("April 12, 1425", "1425-03-12", "12 April 1425 AD"),
        ("1425-3-12", "1425-03-12", "12 April 1425 AD"),
        ("marzen feast 9", "9-02", "Märzen Feast 9 AD"),
        ("Moon 2 1425", "1425-04", "Moon 2 1425 AD"),
        ("3 March −300", "-300-01-03", "3 March -300"),
    ],
)
def test_a_date_reads_back_from_its_words_and_its_stored_form(typed, stored, words):
    date = parse_date(CALENDAR, typed)
    assert (date.stored, date.words(CALENDAR)) == (stored, words)
    assert Date.from_stored(stored) == parse_date(CALENDAR, words) == date


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("31 April 1425", "April has only 30 days"),
        ("Mar 1425", "which are March, Märzen Feast"),
        ("1425-05", "from 1 to 4"),
        ("1425-00-03", "from 1 to 4"),
        ("long ago", "Write a date as 1560, March 1560 or 1 March 1560"),
    ],
)
def test_a_bad_date_names_its_fault(typed, message):
    with pytest.raises(RulesError, match=message):
        parse_date(CALENDAR, typed)


def test_a_date_agrees_with_the_clock_on_every_day():
    for seconds in range(-CALENDAR.year_seconds, CALENDAR.year_seconds, CALENDAR.day_seconds - 1):
        assert Date.at(CALENDAR, seconds).words(CALENDAR) == CALENDAR.format_date(seconds)


def test_a_span_of_years_includes_all_their_days():
    span = Span(Date(1425), Date(1430))
    days = [Date(1424, 4, 28), Date(1425, 1, 1), Date(1430, 4, 28), Date(1431, 1, 1)]
    assert [span.includes(day) for day in days] == [False, True, True, False]
    assert Span().includes(days[0])
