"""What the players' organization can be, and what its budget buys."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from rules.errors import RulesError
from rules.rulesets._limits import MAX_RATING
from rules.rulesets._treasury import TreasuryRules
from rules.rulesets.base import Frozen, Key, Named
from rules.rulesets.founding import FoundingRules, Interest


class AreaAsset(Named):
    """What a rating unlocks. Without `skills` of its own, it helps those of its area."""

    kind: Literal["gear", "ship", "vehicle", "base", "specialist", "connection"] = "gear"
    stock: Key | None = None
    skills: tuple[Key, ...] = ()
    modifier: int | None = Field(default=None, ge=0, le=100)


class Area(Named):
    """Something to invest in, run with `skills`. `assets` maps a rating to what it unlocks."""

    interests: tuple[Interest, ...] = ()
    skills: tuple[Key, ...] = ()
    assets: dict[PositiveInt, tuple[AreaAsset, ...]]

    def assets_at(self, rating: int) -> tuple[AreaAsset, ...]:
        """Everything unlocked by this rating and those below it."""
        reached = sorted(level for level in self.assets if level <= rating)
        return tuple(asset for level in reached for asset in self.assets[level])


class OrganizationRules(Frozen):
    base_budget: NonNegativeInt
    budget_per_player: NonNegativeInt
    rating_costs: tuple[PositiveInt, ...] = Field(min_length=1, max_length=MAX_RATING)
    founding: FoundingRules = FoundingRules()
    kinds: dict[Key, Named]
    areas: dict[Key, Area]
    modifier_step: int = Field(default=1, ge=0, le=20)
    treasury: TreasuryRules = TreasuryRules()

    @property
    def max_rating(self) -> int:
        return len(self.rating_costs)

    def budget(self, players: int) -> int:
        return self.base_budget + self.budget_per_player * players

    def area_modifier(self, rating: int) -> int:
        """Half the rating, rounded up, in steps that suit the game's dice."""
        return (rating + 1) // 2 * self.modifier_step

    def asset_modifier(self, asset: AreaAsset, rating: int) -> int:
        """Its own, or else one that grows with the rating that unlocks it."""
        usual = max(rating // 2, 1) * self.modifier_step
        return usual if asset.modifier is None else asset.modifier

    def cost(self, rating: int) -> int:
        """The points that an area at this rating costs in all."""
        if not 0 <= rating <= self.max_rating:
            raise RulesError(f"A rating runs from 0 to {self.max_rating}, not {rating}.")
        return (0, *self.rating_costs)[rating]

    @model_validator(mode="after")
    def _assets_can_be_reached(self) -> Self:
        for key, area in self.areas.items():
            if max(area.assets, default=0) > self.max_rating:
                raise ValueError(f"areas.{key}.assets: the highest rating is {self.max_rating}")
        return self
