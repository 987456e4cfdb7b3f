"""Clusters, the star systems on their hexes, and the routes between those."""

from typing import Self

from django.db import models
from django.db.models import F, Q

from campaigns.models import Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate
from rules.worlds import Hex


class ClusterQuerySet(TypedQuerySet["Cluster"]):
    pass


class Cluster(models.Model):
    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    seed = models.CharField(max_length=64, blank=True, help_text="It would give away everything.")

    objects = ClusterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title


class StarSystemQuerySet(TypedQuerySet["StarSystem"]):
    pass


class StarSystem(models.Model):
    """Pages get a `SystemView` of it. Each of its worlds holds a copy of the `star` facts."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    revision_number = models.PositiveIntegerField(help_text="Of the rules that rolled it.")
    cluster = models.ForeignKey(Cluster, models.PROTECT, null=True, related_name="+")
    hex = models.CharField(max_length=4, blank=True, help_text="Column and row, as in 0412.")
    star = models.JSONField()
    bodies = models.JSONField(default=list, help_text="Giants and belts: each kind and orbit.")

    objects = StarSystemQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cluster", "hex"], name="one_system_a_hex"),
            models.CheckConstraint(
                condition=Q(cluster=None, hex="") | Q(~Q(cluster=None), hex__regex=r"^[0-9]{4}$"),
                name="a_hex_in_a_cluster",
            ),
        ]

    def __str__(self) -> str:
        return self.entry.title

    @property
    def place(self) -> Hex:
        return Hex.parse(self.hex)


class RouteQuerySet(models.QuerySet["Route"]):
    def visible_to(self, viewer: Member) -> Self:
        routes = self.filter(entry_gate(viewer, "start__entry"), entry_gate(viewer, "end__entry"))
        return routes if viewer.is_gm else routes.filter(is_secret=False)


class Route(models.Model):
    """It runs both ways, and is stored from the older system to the newer."""

    start = models.ForeignKey(StarSystem, models.PROTECT, related_name="+", db_index=False)
    end = models.ForeignKey(StarSystem, models.PROTECT, related_name="+")
    days = models.PositiveSmallIntegerField()
    is_secret = models.BooleanField(default=False, help_text="Even when both ends are known.")

    objects = RouteQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["start", "end"], name="one_route_a_pair"),
            models.CheckConstraint(condition=Q(start__lt=F("end")), name="route_from_the_older"),
        ]

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
