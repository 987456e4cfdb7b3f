"""What the table wants to remember: moments, and starred rolls."""

from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, record, record_sequel, require_player
from campaigns.models import Event, Member

MOMENT_LENGTH = 500


@action
def note_moment(*, actor: Member, text: str, private: bool = False) -> Event:
    """A private one is for its writer and the GMs, and so stays out of the recap."""
    require_player(actor)
    writer = [] if actor.is_gm else [actor.pk]
    payload = {"text": clean_line(text, "moment", MOMENT_LENGTH)}
    return record(actor, "moment.noted", payload, only_for=writer if private else None)


@action
def star_roll(*, actor: Member, uid: str, starred: bool = True) -> Event:
    rolls = Event.objects.visible_to(actor).filter(kind__startswith="roll.", refers_to=None)
    roll = get_object_or_404(rolls, uid=uid)
    require_player(actor)
    return record_sequel(actor, "roll.starred", {"is_starred": starred}, to=roll)
