from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Entry
from campaigns.models.entries import TypedQuerySet
from rules.lands import Profile, Share

PLACE_KINDS = ("realm", "town")


class PlaceQuerySet(TypedQuerySet["Place"]):
    pass


class Place(models.Model):
    """The facts of a realm or a town, which has no such row until one of them is set.

    Pages get a `PlaceView` of it, which lacks the seed and the secret facts.
    """

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    population = models.PositiveBigIntegerField(null=True)
    faiths = models.JSONField(default=list, help_text="Pairs of a name and a percentage.")
    exports = ArrayField(models.TextField(), default=list)
    imports = ArrayField(models.TextField(), default=list)
    facts = models.JSONField(default=dict, help_text="A row's key for each of the rules' facts.")
    seed = models.TextField(blank=True, help_text="It would give away every rolled fact.")
    chart = models.ForeignKey(
        Entry,
        models.PROTECT,
        null=True,
        related_name="+",
        help_text="The place whose map it is on.",
    )
    x = models.FloatField(default=0)
    y = models.FloatField(default=0)
    scale = models.FloatField(
        null=True, help_text="Kilometres to a unit of its own map, where no fact gives its size."
    )

    objects = PlaceQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def profile(self) -> Profile:
        faiths = tuple(Share(*share) for share in self.faiths)
        return Profile(self.population, faiths, (*self.exports,), (*self.imports,), self.facts)

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self.population, self.facts = profile.population, dict(profile.facts)
        self.faiths = [list(share) for share in profile.faiths]
        self.exports, self.imports = list(profile.exports), list(profile.imports)
