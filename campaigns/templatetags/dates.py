from typing import Any, Protocol

from django import template
from django.template import Context

from campaigns.dates import today
from campaigns.models import Campaign
from rules.dates import Date
from rules.rulesets import Calendar

register = template.Library()


class _Worded(Protocol):
    def words(self, calendar: Calendar) -> str: ...


@register.filter
def dated_in(when: _Worded | None, campaign: Campaign) -> str:
    return when.words(campaign.ruleset.calendar) if when else ""


@register.inclusion_tag("components/date_input.html", takes_context=True)
def date_input(
    context: Context, name: str, label: str, value: Date | str | None = None, id: str = ""
) -> dict[str, Any]:
    """A field whose text `clean_span` reads. It suggests today, and this year's months."""
    campaign = context["campaign"]
    calendar, now = campaign.ruleset.calendar, today(campaign)
    months = (Date(now.year, number) for number in range(1, len(calendar.months) + 1))
    return {
        "name": name,
        "id": id or f"date-{name}",
        "label": label,
        "value": value.words(calendar) if isinstance(value, Date) else value or "",
        "year": now.year,
        "suggestions": [date.words(calendar, with_era=False) for date in (now, *months)],
    }
