"""Rows with a start and an end on the campaign's calendar."""

from django.core.exceptions import ValidationError
from django.db import models

from campaigns.models import Campaign
from rules import RulesError
from rules.dates import Date, Span, parse_date

_LONGEST_TYPED = 200


class Dated(models.Model):
    """Each end is a `Date.stored`, or blank."""

    start = models.CharField(max_length=30, blank=True)
    end = models.CharField(max_length=30, blank=True)

    class Meta:
        abstract = True

    @property
    def span(self) -> Span:
        return Span(Date.from_stored(self.start), Date.from_stored(self.end))


def today(campaign: Campaign) -> Date:
    return Date.at(campaign.ruleset.calendar, campaign.clock)


def clean_span(campaign: Campaign, start: str, end: str) -> dict[str, str]:
    """The fields of a `Dated` row, from what was typed."""
    first, last = _clean_date(campaign, start, "start"), _clean_date(campaign, end, "end")
    if first and last and last.is_before(first):
        raise ValidationError({"end": "It cannot end before it starts."})
    return {"start": first.stored if first else "", "end": last.stored if last else ""}


def _clean_date(campaign: Campaign, typed: str, field: str) -> Date | None:
    if typed.strip().lower() in ("now", "today"):
        return today(campaign)
    try:
        calendar = campaign.ruleset.calendar
        return parse_date(calendar, typed[:_LONGEST_TYPED]) if typed.strip() else None
    except RulesError as error:
        raise ValidationError({field: str(error)}) from None
