"""Where and when an entry is, for the page of any kind of entry."""

from django import template

from campaigns.models import Entry, Member
from worlds.maps import CloseUp
from worlds.models.maps import Pin
from worlds.models.timeline import TimelineEvent

register = template.Library()


@register.simple_tag
def close_ups_of(entry: Entry, viewer: Member) -> list[CloseUp]:
    return list(map(CloseUp.of, Pin.objects.visible_to(viewer).filter(entry=entry).order_by("pk")))


@register.simple_tag
def events_of(entry: Entry, viewer: Member) -> list[TimelineEvent]:
    events = TimelineEvent.objects.visible_to(viewer).filter(ties=entry).by_title()
    return sorted(events, key=lambda event: event.date)
