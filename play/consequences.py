"""What a change of rules would do to a campaign, for the GM to see first."""

import time
from dataclasses import dataclass
from functools import partial
from itertools import product

import rules
from campaigns.models import Member
from campaigns.patience import Patience
from characters.models import Character
from organizations.models import Organization
from rules import RulesError
from rules.creation import roll_life
from rules.resolution import Chances
from rules.rulesets import Ruleset, differences
from rules.sheets import FieldReading, Sheet, check_inputs, health, orphans, read_layout

_TRIAL_LIVES = 20
_TRIAL_SECONDS = 0.3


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

    @property
    def has_same_figures(self) -> bool:
        if not (self.before and self.after):
            return False
        return not self.points and round(self.before.mean_quality) == round(self.after.mean_quality)


@dataclass(frozen=True)
class CharacterChange:
    name: str
    health_before: int
    health_after: int
    skills: list[SkillChange]
    fields: list[tuple[str, object, object]]
    """The name, and the values before and after, of each laid-out field that would differ."""

    @property
    def chances_differ(self) -> bool:
        return any(not skill.has_same_figures for skill in self.skills)


class Consequences:
    def __init__(self, gm: Member, new: Ruleset) -> None:
        self._old, self._new = gm.campaign.ruleset, new
        self._patience = Patience()
        self._known: dict[tuple[object, ...], Chances | None] = {}
        characters = Character.objects.visible_to(gm).by_title()
        self.differences = differences(self._old, new)
        self.new_attributes = [
            attribute.name
            for key, attribute in new.attributes.items()
            if key not in self._old.attributes
        ]
        self.dead_ends = _dead_ends(new)
        self.party = [self._change(character) for character in characters.finished().party()]
        self.being_made = characters.filter(is_finished=False).count()
        stranded = [(str(each), orphans(self._old, new, each.sheet)) for each in characters]
        stranded += [
            (str(each), self._lost_by(each)) for each in Organization.objects.visible_to(gm)
        ]
        self.orphans = [(name, lost) for name, lost in stranded if lost]

    def _change(self, character: Character) -> CharacterChange:
        sheet = character.sheet
        ranks = {**sheet.skills, **sheet.powers}
        skills = [
            SkillChange(
                skill.name,
                ranks[key],
                self._chances(self._old, sheet, key),
                self._chances(self._new, sheet, key),
            )
            for key, skill in (self._old.skills | self._old.powers).items()
            if ranks.get(key) and (key in self._new.skills or key in self._new.powers)
        ]
        before, after = (health(ruleset, sheet).maximum for ruleset in (self._old, self._new))
        skills.sort(key=lambda skill: -skill.rank)
        return CharacterChange(str(character), before, after, skills, self._changed_fields(sheet))

    def _changed_fields(self, sheet: Sheet) -> list[tuple[str, object, object]]:
        old, new = (
            {each.key: each for section in read_layout(ruleset, sheet).values() for each in section}
            for ruleset in (self._old, self._new)
        )
        return [
            (reading.field.name, _shown(old[key]), _shown(reading))
            for key, reading in new.items()
            if key in old and _shown(old[key]) != _shown(reading)
        ]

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


def _dead_ends(ruleset: Ruleset) -> list[str]:
    """Where rolled lives get stuck, by each method in turn, for as long as a page can wait."""
    methods = [key for key, method in ruleset.methods.items() if method.kind == "guided"]
    deadline, found = time.monotonic() + _TRIAL_SECONDS, {}
    for seed, key in product(range(_TRIAL_LIVES), methods):
        if seed and time.monotonic() > deadline:
            break
        try:
            roll_life(ruleset, seed=seed, method=key)
        except RulesError as error:
            found[key] = f"{ruleset.methods[key].name}: {error}"
    return list(found.values())


def _shown(reading: FieldReading) -> object:
    if reading.maximum is not None:
        return f"{reading.value} of {reading.maximum}"
    return reading.problem or reading.value
