from django.http import QueryDict

from campaigns.models import Event, Member
from play.rolling import Manner, RollKind, parse_faces


def manner_in(data: QueryDict) -> Manner:
    faces = parse_faces(data.get("faces", "")) if "real_dice" in data else None
    return Manner(data.get("kind") or RollKind.OPEN, faces)


def as_seen(viewer: Member, event: Event) -> Event:
    """A roll just made, read back through the gate like any other."""
    return Event.objects.visible_to(viewer).as_lines().get(pk=event.pk)
