"""What stands in for the long sections, so that a small game can leave them out."""

from rules.rulesets._calendar import Calendar, Month
from rules.rulesets._organization import OrganizationRules
from rules.rulesets.lifepath import Lifepath, TextRule
from rules.rulesets.methods import Method

_MONTH_DAYS = {
    "January": 31,
    "February": 28,
    "March": 31,
    "April": 30,
    "May": 31,
    "June": 30,
    "July": 31,
    "August": 31,
    "September": 30,
    "October": 31,
    "November": 30,
    "December": 31,
}

CALENDAR = Calendar(months=tuple(Month(name=name, days=days) for name, days in _MONTH_DAYS.items()))

ORGANIZATION = OrganizationRules(
    base_budget=0, budget_per_player=0, rating_costs=(1,), kinds={}, areas={}
)

LIFEPATH = Lifepath(
    start=("name",),
    skill_cap=20,
    steps={
        "name": TextRule(kind="text", stage="Name", title="Who are you?", suggestion="Stranger")
    },
)

METHODS = {
    "lifepath": Method(name="Step by step", description="Make each choice, or roll it."),
    "random": Method(name="Fully random", description="The dice decide it all.", kind="random"),
    "paper": Method(name="Copied from paper", description="Type in a sheet.", kind="paper"),
}
