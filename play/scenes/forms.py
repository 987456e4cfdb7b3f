from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.core.exceptions import ValidationError

from campaigns.models import Entry, Member
from campaigns.models.entries import TITLE_LENGTH
from play.advancement.prospects import living_party
from play.models.digests import Pace
from play.models.scenes import Scene
from play.scenes.panels import castable

_NOT_PLACES = ("character", "person", "organization", "scene", "table", "god", "faith", "item")
_MOST_PLACES = 300
_zone_names = cache(available_timezones)


def place_choices(viewer: Member, current: Entry | None = None) -> list[tuple[str, str]]:
    entries = Entry.objects.visible_to(viewer).exclude(kind__in=_NOT_PLACES).without_bodies()
    places = {*entries.order_by("-updated_at")[:_MOST_PLACES], *([current] if current else [])}
    by_name = sorted(places, key=lambda place: (place.title.lower(), place.pk))
    return [("", "Nowhere listed"), *((each.uid, f"{each} ({each.kind})") for each in by_name)]


class SceneForm(forms.Form):
    title = forms.CharField(
        max_length=TITLE_LENGTH,
        widget=forms.TextInput({"placeholder": "The docks at night", "autofocus": True}),
    )
    body = forms.CharField(
        label="What they find", required=False, widget=forms.Textarea({"rows": 3})
    )
    place_uid = forms.ChoiceField(label="Place", required=False)
    cast_uids = forms.MultipleChoiceField(
        label="Cast", required=False, widget=forms.CheckboxSelectMultiple
    )
    readers = forms.ChoiceField(
        label="Who reads it",
        choices=[
            ("cast", "Only the players of its cast"),
            ("everyone", "Everyone, with spectators and the TV"),
            ("nobody", "Nobody yet: keep it for later"),
        ],
        initial="cast",
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, *, viewer: Member) -> None:
        super().__init__(data)
        characters = castable(viewer)
        self.fields["place_uid"].choices = place_choices(viewer)  # type: ignore[attr-defined]
        self.fields["cast_uids"].choices = [  # type: ignore[attr-defined]
            (entry.uid, entry.title) for entry in characters
        ]
        if not characters:
            del self.fields["cast_uids"]
        # A second scene splits the party. The first is most likely for them all.
        if not characters or not Scene.objects.visible_to(viewer).running().exists():
            party = [character.entry.uid for character in living_party(viewer)]
            self.initial.update(readers="everyone", cast_uids=party)

    def clean(self) -> None:
        if self.cleaned_data.get("readers") == "cast" and not self.cleaned_data.get("cast_uids"):
            self.add_error("readers", "No player would see it. Tick its cast, or choose again.")


class DigestForm(forms.Form):
    address = forms.CharField(
        label="Your email address", widget=forms.EmailInput({"autocomplete": "email"})
    )
    hours_apart = forms.TypedChoiceField(
        label="How often",
        choices=Pace.choices,
        coerce=int,
        initial=Pace.DAILY,
        widget=forms.RadioSelect,
    )


def zone_named(name: str) -> ZoneInfo:
    """The browser's time zone. Without scripts, or for one that is unknown here, it is UTC."""
    return ZoneInfo(name if name in _zone_names() else "UTC")


def parse_deadline(typed: str, zone: str) -> datetime | None:
    if not typed.strip():
        return None
    try:
        moment = datetime.fromisoformat(typed.strip())
        return moment.replace(tzinfo=moment.tzinfo or zone_named(zone)).astimezone(ZoneInfo("UTC"))
    except (ValueError, OverflowError):
        raise ValidationError("Give the deadline as a date and a time.") from None
