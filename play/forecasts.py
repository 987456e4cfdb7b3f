"""What some years would do to everyone. The GM's preview and the action both come from here."""

import hashlib
from dataclasses import dataclass

from accounts.text import clean_number
from campaigns.models import Event, Member
from characters.models import Character, StudyPlan
from characters.studies import describe_plan
from play.lapses import MOST_YEARS, Lapse
from play.models import AdvancementModes, Progress
from rules.families import Passage, Plan, pass_years


@dataclass(frozen=True)
class Future:
    """`gains` has each raised skill's name, old rank and new rank.

    `years_given` were awarded earlier, and so do not age the character again.
    """

    character: Character
    age: int
    studies: str
    passage: Passage
    gains: list[tuple[str, int, int]]
    progress: Progress
    years_given: int
    years_to_live: int
    is_too_young: bool


class Forecast:
    def __init__(self, gm: Member, years: str | int, *, lived: bool = False) -> None:
        self._campaign = campaign = gm.campaign
        self.years = clean_number(years, "The number of years", 1, MOST_YEARS)
        self.clock = campaign.clock + self.years * campaign.ruleset.calendar.year_seconds
        self.lapse = Lapse(gm, campaign.clock, self.clock, studies=False)
        self.can_be_lived = "years" in AdvancementModes.in_force(campaign)
        self.is_lived = lived and self.can_be_lived
        self.futures: list[Future] = []
        self.dead: list[Character] = []
        plans = {row.pk: row.plan for row in StudyPlan.objects.visible_to(gm)}
        everyone = Character.objects.visible_to(gm).finished().with_owners().by_title()
        self._progress = Progress.objects.filter(character__entry__campaign=campaign).in_bulk()
        self._party = set(everyone.party().values_list("pk", flat=True))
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
            (f.character.entry.uid, f.age, f.gains, f.passage.sheet.age, f.years_to_live, f.studies)
            for f in self.futures
        )
        return hashlib.sha256(ascii((self.lapse.fingerprint, outcomes)).encode()).hexdigest()

    def _future(self, character: Character, plan: Plan) -> Future:
        ruleset, sheet = self._campaign.ruleset, character.sheet
        progress = self._progress.get(character.pk) or Progress(character=character)
        given = min(progress.years_ahead, self.years)
        to_live = self.years - given if self.is_lived and character.pk in self._party else 0
        passage = pass_years(ruleset, sheet, plan, self.years - given - to_live)
        gains = [(ruleset.skills[key].name, *ranks) for key, ranks in passage.gains.items()]
        studies = describe_plan(ruleset, plan)
        is_too_young = all(row.age >= passage.sheet.age for row in ruleset.study.ages)
        return Future(
            character, sheet.age, studies, passage, gains, progress, given, to_live, is_too_young
        )


def last_passing(gm: Member) -> Event | None:
    """The latest years that passed, and have not been undone."""
    passings = Event.objects.visible_to(gm).filter(kind="years.passed", sequels=None)
    return passings.order_by("number").last()
