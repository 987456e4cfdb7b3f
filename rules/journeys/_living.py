"""Midnights heal, the first of a month credits study, and a new year ages.

Each day's dice come from the seed and the day's number, so many small steps of the clock come to
the same as one large one, and a preview is exact.
"""

from dataclasses import dataclass, replace

from rules.dice import SeededDice
from rules.families import Plan, pass_years
from rules.harm import rest_day
from rules.journeys._days import tired
from rules.rulesets import Ruleset
from rules.sheets import Sheet


@dataclass(frozen=True)
class Lived:
    """`years_ahead` were lived earlier on the lifepath, and so neither age nor teach again."""

    sheet: Sheet
    plan: Plan
    years_ahead: int = 0
    steps: tuple[str, ...] = ()


def live_through(
    ruleset: Ruleset,
    life: Lived,
    seed: str,
    days: range,
    *,
    studies: bool = True,
    on_the_road: bool = False,
    comfort: bool = False,
) -> Lived:
    """`days` are the numbers of the days that begin. The road keeps its own count of fatigue."""
    calendar, day = ruleset.calendar, days.start
    # A stock foe or vehicle has no age until someone gives it one.
    studies = studies and bool(life.sheet.age or not life.sheet.stock)
    while day < days.stop and not life.sheet.dead:
        rested = rest_day(ruleset, life.sheet, SeededDice(seed, "day", day), comfort=comfort)
        sheet = rested.sheet if on_the_road else tired(ruleset, rested.sheet, -1)
        is_mending = sheet != life.sheet or (sheet.wounds and not sheet.vehicle)
        life = replace(life, sheet=sheet, steps=life.steps + rested.steps)
        month = calendar.month_number(day * calendar.day_seconds)
        if studies and not sheet.dead and calendar.month_start(month) == day * calendar.day_seconds:
            life = _after_month(ruleset, life, (month - 1) % len(calendar.months))
        day = day + 1 if is_mending else calendar.month_start(month + 1) // calendar.day_seconds
    return life


def _after_month(ruleset: Ruleset, life: Lived, month: int) -> Lived:
    """A month is a year of study in a game whose years have only that month's share of hours."""
    months = len(ruleset.calendar.months)
    ends_the_year = month == months - 1
    if life.years_ahead > 0:
        return replace(life, years_ahead=life.years_ahead - ends_the_year)
    if not life.plan.subjects:
        aged = life.sheet.changed(age=life.sheet.age + 1) if ends_the_year else life.sheet
        return replace(life, sheet=aged)
    shares = tuple(
        row.model_copy(update={"hours": len(range(month, row.hours, months))})
        for row in ruleset.study.ages
    )
    study = ruleset.study.model_copy(update={"ages": shares})
    passage = pass_years(ruleset.model_copy(update={"study": study}), life.sheet, life.plan, 1)
    if ends_the_year:
        return replace(life, sheet=passage.sheet, plan=passage.plan)
    plan = life.plan.model_copy(update={"spare": passage.plan.spare})
    return replace(life, sheet=passage.sheet.changed(age=life.sheet.age), plan=plan)
