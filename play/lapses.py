"""What a stretch of game time will do. The GM's preview and the clock both come from here."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.crypto import salted_hmac

from campaigns.models import Member
from characters.models import Character, CharacterOptions, StudyPlan
from organizations.models import Organization
from organizations.treasury import Books
from play.models import Progress
from play.models.journeys import Timekeeping
from rules import sheets
from rules.dice import SeededDice
from rules.families import Plan
from rules.journeys import Lived, fatigue_of, live_through
from rules.rulesets import Ruleset
from rules.sheets import Sheet

MOST_YEARS = 100
"""Of one leap of the clock, only so many are lived through."""


@dataclass(frozen=True)
class Fate:
    """`steps` is empty if all that changes is hours of study towards a later rank."""

    character: Character
    before: Lived
    after: Lived
    steps: tuple[str, ...]

    @property
    def dies(self) -> bool:
        return self.after.sheet.dead

    @property
    def is_grave(self) -> bool:
        """Whether they die or catch a fever."""
        had = {key for key, wound in self.before.sheet.wounds.items() if wound.fever}
        has = {key for key, wound in self.after.sheet.wounds.items() if wound.fever}
        return self.dies or bool(has - had)


@dataclass(frozen=True)
class Bill:
    organization: Organization
    months: int
    net: int
    leaves_debt: bool


class Lapse:
    """`afresh` lives days again that the clock has passed once already.

    `travellers` has, by primary key, whether each character on the road has a good bed.
    """

    def __init__(
        self,
        gm: Member,
        start: int,
        end: int,
        *,
        studies: bool = True,
        afresh: bool = False,
        travellers: Mapping[int, bool] | None = None,
    ) -> None:
        self._gm, self._campaign, self._ruleset = gm, gm.campaign, gm.campaign.ruleset
        self._studies, self._travellers = studies, travellers or {}
        self.start, self.end = start, end
        kept = Timekeeping.objects.filter(campaign=gm.campaign).first()
        calendar = self._ruleset.calendar
        self._since = max(start, kept.lived_until) if kept and not afresh else start
        self._until = min(end, self._since + MOST_YEARS * calendar.year_seconds)
        self.lived_until = max(self._since, end) if not afresh else end
        self.days_repeated = max(0, self._day(min(end, self._since)) - self._day(start))

    @cached_property
    def fates(self) -> list[Fate]:
        days = range(self._day(self._since) + 1, self._day(self._until) + 1)
        if not days:
            return []
        plans = {row.pk: row.plan for row in StudyPlan.objects.visible_to(self._gm)}
        progress = Progress.objects.filter(character__entry__campaign=self._campaign)
        ahead = dict(progress.values_list("pk", "years_ahead"))
        found = []
        for each in Character.objects.visible_to(self._gm).finished().by_title():
            before = Lived(each.sheet, plans.get(each.pk, Plan()), ahead.get(each.pk, 0))
            after = live_through(
                self._ruleset,
                before,
                each.seed,
                days,
                studies=self._studies,
                on_the_road=each.pk in self._travellers,
                comfort=self._travellers.get(each.pk, False),
            )
            if after != before:
                changes = _changes(self._ruleset, before.sheet, after.sheet)
                found.append(Fate(each, before, after, (*after.steps, *changes)))
        return found

    @property
    def news(self) -> list[Fate]:
        """The gravest first, and then the players' characters."""
        told = (fate for fate in self.fates if fate.steps)
        return sorted(told, key=lambda f: (not f.is_grave, f.character.entry.owner_id is None))

    @property
    def students(self) -> int:
        return sum(fate.before.plan != fate.after.plan for fate in self.fates)

    @property
    def deaths(self) -> list[Character]:
        return [fate.character for fate in self.fates if fate.dies]

    @cached_property
    def ceilings(self) -> tuple[int, int] | None:
        """Before and after, if it ends elsewhere. It drifts as each month starts."""
        month_of = self._ruleset.calendar.month_number
        months = range(month_of(self._since) + 1, month_of(self._until) + 1)
        first = CharacterOptions.of(self._campaign).ceiling if months else None
        if first is None:
            return None
        level, seed = first, salted_hmac("tech ceiling", self._campaign.uid).hexdigest()
        for month in months:
            level = sheets.drift_ceiling(self._ruleset, level, SeededDice(seed, month))
        return None if level == first else (first, level)

    @cached_property
    def bills(self) -> list[Bill]:
        """What `settle_dues` will charge."""
        month_of, found = self._ruleset.calendar.month_number, []
        if month_of(self.end) <= month_of(self.start):
            return []
        for organization in Organization.objects.visible_to(self._gm).by_title():
            books = Books(self._gm, organization)
            settled = books.treasury.settled_until
            months = month_of(self.end) - month_of(self.start if settled is None else settled)
            if books.owes_dues and months > 0 and books.dues:
                net = months * books.monthly_net
                found.append(Bill(organization, months, net, books.is_in_debt_after(net)))
        return found

    @property
    def leaves_debt(self) -> bool:
        return any(bill.leaves_debt for bill in self.bills)

    @property
    def fingerprint(self) -> str:
        """Changes with anything that the preview shows."""
        fates = [(fate.character.entry.uid, fate.steps) for fate in self.news]
        bills = [(bill.organization.entry.uid, bill.net) for bill in self.bills]
        shown = (self.start, self.end, fates, bills, self.ceilings)
        return hashlib.sha256(ascii(shown).encode()).hexdigest()

    def _day(self, seconds: int) -> int:
        return seconds // self._ruleset.calendar.day_seconds


def _changes(ruleset: Ruleset, before: Sheet, after: Sheet) -> Iterator[str]:
    if not after.dead and (before.injury, before.out) != (after.injury, after.out):
        old, new = sheets.health(ruleset, before), sheets.health(ruleset, after)
        if before.out:
            yield "Comes round."
        if old.pooled and old.current != new.current:
            yield f"{old.name} {old.current} → {new.current}."
        elif old.injury != new.injury:
            yield f"Injury {old.injury} → {new.injury}."
    if (weary := fatigue_of(ruleset, before)) != (rested := fatigue_of(ruleset, after)):
        yield f"{ruleset.conditions[ruleset.journeys.fatigue or ''].name} {weary} → {rested}."
    for key, skill in ruleset.skills.items():
        if after.skills.get(key, 0) > before.skills.get(key, 0):
            yield f"Study takes {skill.name} to {after.skills[key]}."
    if after.age != before.age:
        yield f"Turns {after.age}."
