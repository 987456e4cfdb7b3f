"""An organization's budget, and what it has bought."""

from dataclasses import dataclass

from campaigns.models import Member
from characters.models import Character
from organizations.models import Burden, Organization, Treasury
from rules.rulesets import Area, Named
from rules.rulesets.founding import SuggestedBurden

OWN_KIND = "-"


@dataclass(frozen=True)
class Level:
    rating: int
    cost: int
    is_affordable: bool


@dataclass(frozen=True)
class Holding:
    key: str
    area: Area
    rating: int
    levels: list[Level]
    assets: tuple[Named, ...]
    next_assets: tuple[Named, ...]


class Charter:
    def __init__(self, viewer: Member, organization: Organization) -> None:
        self._rules = viewer.campaign.ruleset.organization
        self._organization = organization
        players = Member.objects.visible_to(viewer).players()
        self.players = players.count() if organization.is_party else 1
        self.burdens = list(Burden.objects.visible_to(viewer).filter(organization=organization))
        self.burden_limit = self._rules.founding.max_burden_total
        self.burden_points = self._points_from(self.burdens)
        self.budget = self._rules.budget(self.players) + self.burden_points
        self.budget += Treasury.of(organization).points_bought
        self.spent = sum(self._rules.cost(self.rating(key)) for key in self._rules.areas)
        self.left = self.budget - self.spent

    def rating(self, area: str) -> int:
        return min(int(self._organization.ratings.get(area, 0)), self._rules.max_rating)

    def extra_cost(self, area: str, rating: int) -> int:
        return self._rules.cost(rating) - self._rules.cost(self.rating(area))

    def can_afford(self, area: str, rating: int) -> bool:
        """Lowering always works, even when players have left and the budget has shrunk."""
        if self._organization.is_faction:
            return True
        return self.extra_cost(area, rating) <= max(self.left, 0)

    def shortfall_without(self, burden: Burden) -> int:
        """By how much dropping it would overspend the budget."""
        if self._organization.is_faction:
            return 0
        lost = self.burden_points - self._points_from([b for b in self.burdens if b != burden])
        return max(lost - self.left, 0) if lost else 0

    @property
    def burden_room(self) -> int:
        return self.burden_limit - self.burden_points

    @property
    def burden_sizes(self) -> range:
        return range(1, min(self._rules.founding.max_burden_points, self.burden_room) + 1)

    @property
    def suggested_burdens(self) -> dict[str, SuggestedBurden]:
        taken = {burden.name for burden in self.burdens}
        suggested = self._rules.founding.burdens
        return {key: each for key, each in suggested.items() if each.name not in taken}

    @property
    def kind(self) -> Named | None:
        if self._organization.kind == OWN_KIND:
            return Named(name=self._organization.own_kind)
        return self._rules.kinds.get(self._organization.kind)

    @property
    def kind_choices(self) -> list[tuple[str, str]]:
        kinds = [(key, kind.name) for key, kind in self._rules.kinds.items()]
        return [("", "Choose a kind…"), *kinds, (OWN_KIND, "Something of our own")]

    @property
    def holdings(self) -> list[Holding]:
        return [self._holding(key, area) for key, area in self._rules.areas.items()]

    def _points_from(self, burdens: list[Burden]) -> int:
        """A house rule may have lowered the limit since they were taken."""
        return min(sum(burden.points for burden in burdens), self.burden_limit)

    def _holding(self, key: str, area: Area) -> Holding:
        rating = self.rating(key)
        levels = [
            Level(level, self._rules.cost(level), self.can_afford(key, level))
            for level in range(self._rules.max_rating + 1)
        ]
        return Holding(
            key, area, rating, levels, area.assets_at(rating), area.assets.get(rating + 1, ())
        )


def skills_needed(viewer: Member, organization: Organization) -> list[tuple[str, list[str]]]:
    """For each area that it has bought, best first, the skills that nobody in the party has."""
    ruleset = viewer.campaign.ruleset
    sheets = [each.sheet for each in Character.objects.visible_to(viewer).party().by_title()]
    known = {key for sheet in sheets for key, rank in sheet.skills.items() if rank}
    holdings = sorted(Charter(viewer, organization).holdings, key=lambda each: -each.rating)
    needs = [
        (each.area.name, [ruleset.skills[key].name for key in each.area.skills if key not in known])
        for each in holdings
        if each.rating
    ]
    return [(area, skills) for area, skills in needs if skills]
