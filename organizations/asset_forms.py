from typing import Any

from django import forms

from campaigns.models import Member
from campaigns.models.entries import TITLE_LENGTH
from organizations.actions.assets import LARGEST_MODIFIER
from organizations.models import AssetKind
from rules.rulesets import Ruleset


def area_choices(ruleset: Ruleset) -> list[tuple[str, str]]:
    return [("", "None"), *((key, area.name) for key, area in ruleset.organization.areas.items())]


def stock_choices(ruleset: Ruleset) -> list[tuple[str, str]]:
    """Vehicles come first."""
    sheets = sorted(
        ruleset.stock.items(), key=lambda each: (each[1].kind != "vehicle", each[1].name)
    )
    return [("", "None"), *((key, f"{stock.name} ({stock.kind})") for key, stock in sheets)]


class AssetForm(forms.Form):
    title = forms.CharField(label="Name", max_length=TITLE_LENGTH)
    kind = forms.ChoiceField(choices=AssetKind.choices)
    area = forms.ChoiceField(
        required=False, help_text="It helps this area's skills. Change them later on its sheet."
    )
    modifier = forms.IntegerField(min_value=0, max_value=LARGEST_MODIFIER)
    stock = forms.ChoiceField(
        label="Stock sheet",
        required=False,
        help_text="Gives a craft its hull and crew stations, or a specialist their skills.",
    )
    visibility = forms.ChoiceField(
        label="Who can see it",
        required=False,
        choices=[("", "Whoever sees the other assets"), ("gm", "Only the GM")],
    )

    def __init__(self, data: Any, *, viewer: Member) -> None:
        ruleset = viewer.campaign.ruleset
        super().__init__(data, initial={"modifier": ruleset.organization.modifier_step})
        for name, choices in {
            "area": area_choices(ruleset),
            "stock": stock_choices(ruleset),
        }.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices
            if len(choices) == 1:
                del self.fields[name]
        if not viewer.is_gm:
            del self.fields["visibility"]
