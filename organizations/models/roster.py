from typing import Self

from django.db import models
from django.shortcuts import get_object_or_404

from campaigns.models import CampaignRow, Member
from characters.models import Character
from characters.models.characters import DEAD
from organizations.models.memberships import Membership
from organizations.models.organizations import Organization
from organizations.models.teams import NAME_LENGTH, Team, open_to
from rules.sheets import Sheet


class RetainerQuerySet(models.QuerySet["Retainer"]):
    def visible_to(self, viewer: Member) -> Self:
        known = Membership.objects.visible_to(viewer).filter(organization__in=open_to(viewer))
        return self.filter(membership__in=known).select_related("membership__character__entry")

    def free_for(self, viewer: Member) -> Self:
        """The living whom nobody has picked up."""
        return (
            self.visible_to(viewer)
            .filter(membership__character__entry__borrower=None)
            .exclude(membership__character__stored_sheet__contains=DEAD)
            .order_by("membership__character__entry__title", "pk")
        )


class Retainer(models.Model):
    """A member who has no owner, and whom anyone who runs the organization may pick up."""

    membership = models.OneToOneField(
        Membership, models.CASCADE, primary_key=True, related_name="+"
    )

    objects = RetainerQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.membership)

    @property
    def character(self) -> Character:
        return self.membership.character


class MemorialQuerySet(models.QuerySet["Memorial"]):
    def visible_to(self, viewer: Member) -> Self:
        known = Membership.objects.visible_to(viewer)
        return self.filter(membership__in=known, fell_at__isnull=False).order_by("-fell_at", "pk")


class Memorial(models.Model):
    """It outlasts a death that is undone, so that the epitaph is not lost."""

    membership = models.OneToOneField(
        Membership, models.CASCADE, primary_key=True, related_name="+"
    )
    fell_at = models.BigIntegerField(null=True, help_text="In game time. None while they live.")
    epitaph = models.CharField(max_length=300, blank=True)

    objects = MemorialQuerySet.as_manager()

    def __str__(self) -> str:
        return f"In memory of {self.membership.character}"


class VacancyQuerySet(models.QuerySet["Vacancy"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(organization__in=open_to(viewer)).order_by("pk")

    def find(self, viewer: Member, uid: str) -> "Vacancy":
        return get_object_or_404(self.visible_to(viewer), uid=uid)


class Vacancy(CampaignRow):
    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH)
    skills = models.JSONField(default=dict, help_text="The least rank wanted, by key.")

    objects = VacancyQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title


class RecruitQuerySet(models.QuerySet["Recruit"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(vacancy__in=Vacancy.objects.visible_to(viewer)).order_by("pk")


class Recruit(CampaignRow):
    """A life that was rolled for a vacancy. It is no character until it is hired."""

    vacancy = models.ForeignKey(Vacancy, models.CASCADE, related_name="+")
    revision_number = models.PositiveIntegerField()
    method = models.CharField(max_length=100, blank=True)
    steps = models.JSONField()
    stored_sheet = models.JSONField()

    objects = RecruitQuerySet.as_manager()

    def __str__(self) -> str:
        return self.sheet.name

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.stored_sheet)
