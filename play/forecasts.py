"""What some years would do to everyone. The GM's preview and the action both come from here."""

import hashlib
from dataclasses import dataclass

from accounts.text import clean_number
from campaigns.models import Member
from characters.models import Character, StudyPlan
from characters.studies import describe_plan
from rules.families import Passage, Plan, pass_years

MOST_YEARS = 100


@dataclass(frozen=True)
class Future:
    """`gains` has each raised skill's name, old rank and new rank."""

    character: Character
    age: int
    studies: str
    passage: Passage
    gains: list[tuple[str, int, int]]


class Forecast:
    def __init__(self, gm: Member, years: str | int) -> None:
        self._campaign = campaign = gm.campaign
        self.years = clean_number(years, "The number of years", 1, MOST_YEARS)
        self.clock = campaign.clock + self.years * campaign.ruleset.calendar.year_seconds
        self.futures: list[Future] = []
        self.dead: list[Character] = []
        plans = {row.pk: row.plan for row in StudyPlan.objects.visible_to(gm)}
        everyone = Character.objects.visible_to(gm).finished().with_owners().by_title()
        for character in sorted(everyone, key=lambda c: c.entry.owner_id is None):
            sheet = character.sheet
            if sheet.dead:
                self.dead.append(character)
            # A stock foe or vehicle has no age until someone gives it one.
            elif sheet.age or not sheet.stock:
                self.futures.append(self._future(character, plans.get(character.pk, Plan())))

    @property
    def coming_of_age(self) -> list[Future]:
        return [future for future in self.futures if future.passage.comes_of_age]

    @property
    def fingerprint(self) -> str:
        """Changes with anything that would make the years turn out otherwise."""
        outcomes = sorted(
            (f.character.entry.uid, f.age, f.gains, f.passage.comes_of_age, f.studies)
            for f in self.futures
        )
        return hashlib.sha256(ascii((self.years, self.clock, outcomes)).encode()).hexdigest()

    def _future(self, character: Character, plan: Plan) -> Future:
        ruleset, sheet = self._campaign.ruleset, character.sheet
        passage = pass_years(ruleset, sheet, plan, self.years)
        gains = [(ruleset.skills[key].name, *ranks) for key, ranks in passage.gains.items()]
        return Future(character, sheet.age, describe_plan(ruleset, plan), passage, gains)
