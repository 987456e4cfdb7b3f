"""How a life touches the rest of the campaign."""

from typing import Self

from django.db import models
from django.db.models import Q

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate
from characters.models.characters import Character, LifeStep


class AcquaintanceQuerySet(TypedQuerySet["Acquaintance"]):
    pass


class Acquaintance(models.Model):
    """A contact, rival or creditor. Its entry is a `person` until it is given a sheet."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    record_kind = models.CharField(max_length=20)
    record_name = models.TextField()

    objects = AcquaintanceQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title


class BondQuerySet(models.QuerySet["Bond"]):
    def visible_to(self, viewer: Member) -> Self:
        bonds = self.filter(
            entry_gate(viewer, "step__character__entry"), entry_gate(viewer, "other__entry")
        )
        if viewer.is_gm:
            return bonds
        is_party_to = Q(step__character__entry__owner=viewer) | Q(other__entry__owner=viewer)
        return bonds.filter(Q(is_agreed=True) | is_party_to)

    def of(self, character: Character) -> Self:
        """With no more of the two characters than a link to each needs."""
        sides = ("step__character__entry", "other__entry")
        linked = (f"{side}__{name}" for side in sides for name in ("uid", "kind", "title"))
        bonds = self.select_related(*sides).only("uid", "is_agreed", "step__step", *linked)
        return bonds.filter(Q(step__character=character) | Q(other=character)).order_by("pk")


class Bond(CampaignRow):
    """An event in one life that another character shared, once their player agrees."""

    step = models.ForeignKey(LifeStep, models.PROTECT, related_name="+")
    other = models.ForeignKey(Character, models.PROTECT, related_name="+")
    is_agreed = models.BooleanField(default=False)

    objects = BondQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["step", "other"], name="one_bond_a_step"),
        ]

    def __str__(self) -> str:
        return str(self.step.step["text"])
