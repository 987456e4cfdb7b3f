from typing import Self

from django.db import models
from django.db.models import Q
from django.shortcuts import get_object_or_404

from campaigns.models import CampaignRow, Entry, Member
from characters.models import Character
from organizations.models.memberships import Membership
from organizations.models.organizations import Organization

NAME_LENGTH = 80


def open_to(viewer: Member) -> models.QuerySet[Organization]:
    """The organizations whose teams and vacancies they see: the party's, and their own."""
    visible = Organization.objects.visible_to(viewer)
    return visible if viewer.is_gm else visible.filter(Q(is_party=True) | Q(entry__owner=viewer))


class TeamQuerySet(models.QuerySet["Team"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(organization__in=open_to(viewer)).order_by("pk")

    def find(self, viewer: Member, uid: str) -> "Team":
        return get_object_or_404(self.visible_to(viewer), uid=uid)


class Team(CampaignRow):
    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    place = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    whereabouts = models.CharField(max_length=200, blank=True, help_text="In words.")
    leader = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", help_text="Kept by a follow-up."
    )

    objects = TeamQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def place_seen_by(self, viewer: Member) -> Entry | None:
        if self.place_id is None:
            return None
        return Entry.objects.visible_to(viewer).without_bodies().filter(pk=self.place_id).first()


class PostQuerySet(models.QuerySet["Post"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(
            team__in=Team.objects.visible_to(viewer),
            membership__in=Membership.objects.visible_to(viewer),
        ).in_order()

    def in_order(self) -> Self:
        entry = "membership__character__entry"
        posts = self.select_related(entry).defer(f"{entry}__body", f"{entry}__search_vector")
        return posts.order_by("position")

    def find(self, viewer: Member, uid: str) -> "Post":
        return get_object_or_404(self.visible_to(viewer), uid=uid)


class Post(CampaignRow):
    """A member's place in a team. It ends with their membership."""

    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    membership = models.OneToOneField(Membership, models.CASCADE, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    position = models.PositiveIntegerField(help_text="Never shown: gaps would betray secrets.")
    superior = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="+", help_text="If not the leader."
    )

    objects = PostQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.title} {self.character}".strip()

    @property
    def character(self) -> Character:
        return self.membership.character
