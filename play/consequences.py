"""What a change of rules would do to a campaign, for the GM to see first."""

from dataclasses import dataclass
from functools import partial

import rules
from campaigns.models import Member
from campaigns.patience import Patience
from characters.models import Character
from organizations.models import Organization
from rules.resolution import Chances
from rules.rulesets import Ruleset, differences
from rules.sheets import Sheet, check_inputs, health, orphans


@dataclass(frozen=True)
class SkillChange:
    name: str
    rank: int
    before: Chances | None
    after: Chances | None

    @property
    def points(self) -> float | None:
        """The change in the chance of success, in percentage points."""
        if self.before and self.after:
            return round(100 * (self.after.success - self.before.success), 1)
        return None


@dataclass(frozen=True)
class CharacterChange:
    name: str
    health_before: int
    health_after: int
    skills: list[SkillChange]


class Consequences:
    def __init__(self, gm: Member, new: Ruleset) -> None:
        self._old, self._new = gm.campaign.ruleset, new
        self._patience = Patience()
        self._known: dict[tuple[object, ...], Chances | None] = {}
        characters = Character.objects.visible_to(gm).by_title()
        self.differences = differences(self._old, new)
        self.party = [self._change(character) for character in characters.finished().party()]
        self.being_made = characters.filter(is_finished=False).count()
        stranded = [(str(each), orphans(self._old, new, each.sheet)) for each in characters]
        stranded += [
            (str(each), self._lost_by(each)) for each in Organization.objects.visible_to(gm)
        ]
        self.orphans = [(name, lost) for name, lost in stranded if lost]

    def _change(self, character: Character) -> CharacterChange:
        sheet = character.sheet
        skills = [
            SkillChange(
                skill.name,
                sheet.skills[key],
                self._chances(self._old, sheet, key),
                self._chances(self._new, sheet, key),
            )
            for key, skill in self._old.skills.items()
            if sheet.skills.get(key) and key in self._new.skills
        ]
        before, after = (health(ruleset, sheet).maximum for ruleset in (self._old, self._new))
        return CharacterChange(str(character), before, after, sorted(skills, key=lambda s: -s.rank))

    def _chances(self, ruleset: Ruleset, sheet: Sheet, skill: str) -> Chances | None:
        system, inputs = ruleset.system_in_use, check_inputs(ruleset, sheet, skill=skill)
        used = system.used_inputs
        key = (ruleset is self._new, *(item for item in inputs.items() if item[0] in used))
        if key not in self._known:
            self._known[key] = self._patience.allows(partial(rules.chances, system, inputs))
        return self._known[key]

    def _lost_by(self, organization: Organization) -> tuple[str, ...]:
        old, new = self._old.organization, self._new.organization
        lost = [
            area.name
            for key, area in old.areas.items()
            if organization.ratings.get(key) and key not in new.areas
        ]
        if organization.kind in old.kinds.keys() - new.kinds.keys():
            lost.append(old.kinds[organization.kind].name)
        return tuple(lost)
