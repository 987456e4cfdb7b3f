from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.html import format_html

from accounts.models import NAME_LENGTH
from campaigns.contents import filing_choices
from campaigns.kinds import WRITTEN_KINDS
from campaigns.models import Ballot, Entry, Member, Pitch, Ranking, Role, Visibility, pitches
from campaigns.models.entries import TITLE_LENGTH
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids

_FIRST_CHOICE = "starfarer"
_LINK_DAYS = [(1, "A day"), (7, "A week"), (30, "A month")]


def described(name: str, description: str) -> str:
    """The label of a choice that needs a sentence."""
    return format_html('<strong>{}:</strong> <span class="hint">{}</span>', name, description)


def _ruleset_choices() -> list[tuple[str, str]]:
    rulesets = map(shipped_ruleset, dict.fromkeys([_FIRST_CHOICE, *shipped_ruleset_ids()]))
    return [(each.id, described(each.name, each.description)) for each in rulesets]


class CampaignForm(forms.Form):
    name = forms.CharField(
        label="Campaign name", max_length=120, widget=forms.TextInput({"autofocus": True})
    )
    ruleset = forms.TypedChoiceField(
        label="Rules",
        choices=_ruleset_choices,
        coerce=shipped_ruleset,
        initial=_FIRST_CHOICE,
        widget=forms.RadioSelect,
    )


class InvitationForm(forms.Form):
    role = forms.ChoiceField(label="Join as", choices=Role.choices)
    days = forms.TypedChoiceField(
        label="Good for",
        choices=_LINK_DAYS,
        coerce=int,
        initial=7,
    )


class SeatForm(forms.Form):
    name = forms.CharField(label="Player's name", max_length=NAME_LENGTH)


class EntryForm(forms.Form):
    title = forms.CharField(
        max_length=TITLE_LENGTH, widget=forms.TextInput({"autofocus": True, "autocomplete": "off"})
    )
    kind = forms.ChoiceField(choices=[(kind.key, kind.name) for kind in WRITTEN_KINDS.values()])
    body = forms.CharField(required=False, strip=False)
    parent_uid = forms.ChoiceField(required=False)
    tags = forms.CharField(
        required=False, widget=forms.TextInput({"placeholder": "rumour, smugglers"})
    )
    secret = forms.CharField(
        required=False,
        help_text="Optional. Only GMs see this, until you reveal it to someone.",
        widget=forms.Textarea({"rows": 3, "class": "gm-input"}),
    )
    visibility = forms.ChoiceField(label="Who can see it", widget=forms.RadioSelect)

    def __init__(self, *args: Any, writer: Member, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        private = "GM only, for now" if writer.is_gm else "Only the GM and I"
        self.fields["visibility"].choices = [  # type: ignore[attr-defined]
            (Visibility.GM, private),
            (Visibility.PLAYERS, Visibility.PLAYERS.label),
        ]
        self.fields["visibility"].initial = Visibility.GM if writer.is_gm else Visibility.PLAYERS
        parents = filing_choices(Entry.objects.visible_to(writer))
        self.fields["parent_uid"].choices = parents  # type: ignore[attr-defined]
        if not writer.is_gm:
            del self.fields["secret"]

    @property
    def particulars(self) -> list[forms.BoundField]:
        return [self[name] for name in ("tags", "secret") if name in self.fields]

    def clean_tags(self) -> list[str]:
        return str(self.cleaned_data["tags"]).split(",")


class PitchForm(forms.Form):
    title = forms.CharField(
        max_length=pitches.TITLE_LENGTH, widget=forms.TextInput({"autofocus": True})
    )
    premise = forms.CharField(
        help_text="Who are the characters, and what do they do? The players will read all of it.",
        widget=forms.Textarea({"rows": 5}),
    )
    tone = forms.CharField(
        required=False,
        max_length=pitches.TONE_LENGTH,
        widget=forms.TextInput({"placeholder": "Wry, hopeful, and short of money"}),
    )
    ruleset_id = forms.ChoiceField(
        label="Rules", choices=_ruleset_choices, initial=_FIRST_CHOICE, widget=forms.RadioSelect
    )


class BallotForm(forms.Form):
    days = forms.TypedChoiceField(
        label="Its link is good for", choices=_LINK_DAYS, coerce=int, initial=7
    )


class RankingForm(forms.Form):
    """A field for each pitch, in the order of the ballot."""

    def __init__(
        self, *args: Any, ballot: Ballot, earlier: Ranking | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._pitches = list(ballot.pitches.all())
        places = [(place, ordinal(place)) for place in range(1, len(self._pitches) + 1)]
        for number, pitch in enumerate(self._pitches):
            self.fields[f"place-{number}"] = forms.ChoiceField(
                initial=earlier.places[pitch.uid] if earlier else None,
                choices=places,
                widget=forms.RadioSelect,
                error_messages={"required": f"Give {pitch} a place."},
            )

    @property
    def rows(self) -> list[tuple[Pitch, forms.BoundField]]:
        return list(zip(self._pitches, self, strict=True))

    @property
    def places(self) -> dict[str, str]:
        return {pitch.uid: self.cleaned_data[field.name] for pitch, field in self.rows}
