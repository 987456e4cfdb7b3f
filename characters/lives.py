"""Hands a stored character, and its campaign's worlds, to the creation engine."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member, Visibility
from characters.models import Character
from rules import creation
from rules.creation import Life, Offer, Offers, Prompt, Step
from rules.rulesets import Ruleset
from worlds.models import World
from worlds.projections import view_worlds


@dataclass(frozen=True)
class Chapter:
    step: Step
    changes: tuple[str, ...]


class Biography:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._viewer = viewer
        self.ruleset: Ruleset = viewer.campaign.ruleset_at(character.revision_number)
        self.steps = [Step.from_json(row.step) for row in character.steps.all()]

    @cached_property
    def life(self) -> Life:
        return creation.replay(self.ruleset, self.steps)

    @cached_property
    def prompt(self) -> Prompt | None:
        return creation.next_prompt(self.ruleset, self.life, self.offers)

    @cached_property
    def chapters(self) -> list[Chapter]:
        return [Chapter(step, creation.describe_step(self.ruleset, step)) for step in self.steps]

    @property
    def position(self) -> str:
        """Names the point that the life has reached, so that a stale form can be told."""
        return f"{len(self.steps)} {' '.join(self.life.agenda[:1])}".strip()

    @cached_property
    def offers(self) -> Offers:
        """Only what every player knows, because anyone may read the life that comes of it."""
        worlds = World.objects.visible_to(self._viewer).filter(entry__visibility=Visibility.PLAYERS)
        return Offers(
            homeworlds=tuple(
                Offer(world.entry.uid, world.entry.title, world.summary, tuple(sorted(world.tags)))
                for world in view_worlds(self._viewer.campaign, None, worlds.by_title())
                if world.is_inhabited
            )
        )
