"""What can be done for someone who is hurt, by whom, and with what chance."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.core.exceptions import ValidationError

from campaigns.models import Member, Visibility
from campaigns.patience import Patience
from characters.injuries import injuries
from characters.models import Character
from play.checks import Attempt, Forecast, Occasion
from rules import harm
from rules.resolution import Check
from rules.rulesets.harm import Roll


@dataclass(frozen=True)
class Care:
    """`key` is "first_aid", "nursing", "repair" or a wound's. With no `roll`, it just works."""

    key: str
    name: str
    description: str
    roll: Roll | None


@dataclass(frozen=True)
class Offer:
    helper: Character
    chance: float | None


class Tending:
    def __init__(self, viewer: Member, patient: Character) -> None:
        self._viewer, self._patient, self._sheet = viewer, patient, patient.sheet
        self._ruleset = viewer.campaign.ruleset

    @cached_property
    def needs(self) -> list[Care]:
        ruleset, sheet, rules = self._ruleset, self._sheet, self._ruleset.harm
        found = []
        if harm.state(ruleset, sheet).needs_aid:
            about = "Stops dying and bleeding, and brings them round."
            found.append(Care("first_aid", "First aid", about, rules.first_aid))
        for wound in injuries(ruleset, sheet):
            if wound.can_treat:
                about = f"{wound.name}. One try, which sets how fast it heals."
                found.append(Care(wound.key, "Treatment", about, rules.treatment))
        if harm.can_treat(ruleset, sheet):
            found.append(Care("nursing", "Nursing", "Rest then restores more.", rules.treatment))
        if sheet.vehicle and sheet.damage and not sheet.dead:
            found.append(
                Care("repair", "Repairs", "Mends a point for each of quality.", rules.repair)
            )
        return found

    @cached_property
    def helpers(self) -> list[Character]:
        """Those whom the viewer plays and who can act. For a GM, that is the party."""
        everyone = Character.objects.visible_to(self._viewer).finished().with_owners().by_title()
        at_hand = everyone.party() if self._viewer.is_gm else everyone.played_by(self._viewer)
        return [
            helper
            for helper in at_hand
            if helper.entry.is_editable_by(self._viewer)
            and harm.state(self._ruleset, helper.sheet).can_act
        ]

    @property
    def offers(self) -> list[tuple[Care, list[Offer]]]:
        """For each need, the likeliest helper first."""
        patience = Patience()
        by_roll = {care.roll: care for care in self.needs}
        ranked = {
            roll: sorted(
                (Offer(helper, self._chance(helper, care, patience)) for helper in self.helpers),
                key=lambda offer: -(offer.chance or 0),
            )
            for roll, care in by_roll.items()
        }
        return [(care, ranked[care.roll]) for care in self.needs]

    def care(self, key: str) -> Care:
        for care in self.needs:
            if care.key == key:
                return care
        raise ValidationError(f"{self._patient} does not need that now.")

    def attempt(self, care: Care, chosen: Attempt) -> Attempt:
        """Everyone reads the roll's purpose, so it names only a patient whom everyone sees."""
        assert care.roll
        is_open = self._patient.entry.visibility == Visibility.PLAYERS
        purpose = f"{care.name} for {self._patient}" if is_open else care.name
        attribute = care.roll.attribute or chosen.attribute
        return replace(
            chosen, skill=care.roll.skill, attribute=attribute, occasion=Occasion(purpose)
        )

    def outcome(self, care: Care, check: Check | None) -> harm.Change:
        if care.key == "first_aid":
            return harm.first_aid(self._ruleset, self._sheet, check)
        if care.key == "repair":
            return harm.repair(self._sheet, check)
        wound = None if care.key == "nursing" else care.key
        return harm.treat(self._ruleset, self._sheet, wound, check)

    def _chance(self, helper: Character, care: Care, patience: Patience) -> float | None:
        if not (care.roll and self._viewer.sees_odds):
            return None
        forecast = Forecast(self._viewer, helper, self.attempt(care, Attempt()))
        if forecast.is_difficulty_hidden and not self._viewer.is_gm:
            return None
        return patience.allows(lambda: forecast.chances.success)
