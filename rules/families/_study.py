"""Turns years into hours of study, and hours into ranks."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import NonNegativeInt

from rules.errors import RulesError
from rules.rulesets import Group, Ruleset
from rules.rulesets.base import Frozen
from rules.sheets import Sheet
from rules.sheets.values import evaluate, sheet_value

MOST_SUBJECTS = 5
_HIGHEST_RANK = 20


class Subject(Frozen):
    skill: str
    kind: str


class Plan(Frozen):
    """`spare` is what carries over, by skill, in hundredths of a taught hour: none is lost.

    A rolled child's plan is `schooling`, and turns to the last kind of study at coming of age.
    """

    subjects: tuple[Subject, ...] = ()
    spare: dict[str, NonNegativeInt] = {}
    schooling: bool = False


@dataclass(frozen=True)
class Passage:
    """What some years do to one character. `gains` has each raised skill's old and new rank."""

    sheet: Sheet
    plan: Plan
    gains: dict[str, tuple[int, int]]
    comes_of_age: bool


def personality_shifts(ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
    """The percentage that each side of the sheet's personality adds to its hours, by name."""
    shifts = {}
    for key, percent in ruleset.study.personality.items():
        name, level = _temper(ruleset, sheet, key)
        if level:
            shifts[name] = percent * level
    return shifts


def _temper(ruleset: Ruleset, sheet: Sheet, key: str) -> tuple[str, int]:
    characteristic, _, option = key.partition(".")
    if option:
        return ruleset.table(characteristic)[option].name, sheet_value(ruleset, sheet, key)
    group: Group = "advantages" if key in ruleset.advantages else "traits"
    return ruleset.lookup(group, key).name, sheet.group(group).get(key, 0)


def yearly_hours(ruleset: Ruleset, sheet: Sheet) -> int:
    hours = next((row.hours for row in reversed(ruleset.study.ages) if row.age <= sheet.age), 0)
    return hours * max(0, 100 + sum(personality_shifts(ruleset, sheet).values())) // 100


def plan_for(ruleset: Ruleset, skills: Iterable[str], *, schooling: bool) -> Plan:
    """A plan that nobody chose: in the first kind of study for a child, and else the last."""
    kind = [*ruleset.study.kinds][0 if schooling else -1]
    subjects = tuple(Subject(skill=skill, kind=kind) for skill in skills)
    return Plan(subjects=subjects, schooling=schooling)


def check_plan(ruleset: Ruleset, sheet: Sheet, plan: Plan) -> None:
    if len(plan.subjects) > MOST_SUBJECTS:
        raise RulesError(f"A plan can have at most {MOST_SUBJECTS} skills.")
    skills = [subject.skill for subject in plan.subjects]
    for subject in plan.subjects:
        name = ruleset.lookup("skills", subject.skill).name
        if subject.kind not in ruleset.study.kinds:
            raise RulesError(f"Choose a kind of study for {name}.")
        if skills.count(subject.skill) > 1:
            raise RulesError(f"{name} is in the plan twice.")
        if reason := _why_closed(ruleset, sheet, subject.skill):
            raise RulesError(f"{name} is closed. {reason}")


def hours_to_next_rank(ruleset: Ruleset, sheet: Sheet, plan: Plan, subject: Subject) -> int | None:
    """In the subject's own kind of study. None if the skill cannot be raised."""
    if not _can_rise(ruleset, sheet, subject):
        return None
    _, spare = _with_head_start(ruleset, sheet, plan)
    price = _price(ruleset, sheet.skills.get(subject.skill, 0) + 1)
    owed = max(0, price - spare.get(subject.skill, 0))
    return -(-owed // ruleset.study.kinds[subject.kind].percent)


def pass_years(ruleset: Ruleset, sheet: Sheet, plan: Plan, years: int) -> Passage:
    """No dice are rolled, so a preview is exact. The dead neither age nor learn."""
    if sheet.dead:
        return Passage(sheet, plan, gains={}, comes_of_age=False)
    after, spare = _with_head_start(ruleset, sheet, plan)
    for _ in range(years):
        after = _study_for_a_year(ruleset, after, plan.subjects, spare)
        if plan.schooling and after.age >= ruleset.inheritance.adult_age:
            plan = plan_for(ruleset, [subject.skill for subject in plan.subjects], schooling=False)
    ranks = {key: (sheet.skills.get(key, 0), after.skills.get(key, 0)) for key in ruleset.skills}
    return Passage(
        sheet=after,
        plan=plan.model_copy(update={"spare": spare}),
        gains={key: (old, new) for key, (old, new) in ranks.items() if new > old},
        comes_of_age=sheet.age < ruleset.inheritance.adult_age <= after.age,
    )


def _with_head_start(ruleset: Ruleset, sheet: Sheet, plan: Plan) -> tuple[Sheet, dict[str, int]]:
    """Moves the hours that creation left on the sheet to the plan's first open skill."""
    spare, tracker = dict(plan.spare), ruleset.study.head_start
    first = next((s.skill for s in plan.subjects if _can_rise(ruleset, sheet, s)), None)
    if first and tracker and (hours := sheet.trackers.get(tracker, 0)) > 0:
        spare[first] = spare.get(first, 0) + 100 * hours
        sheet = sheet.changed(trackers=sheet.trackers | {tracker: 0})
    return sheet, spare


def _study_for_a_year(
    ruleset: Ruleset, sheet: Sheet, subjects: tuple[Subject, ...], spare: dict[str, int]
) -> Sheet:
    """Shares the year's hours among the skills that can still rise, and updates `spare`."""
    studied = [subject for subject in subjects if _can_rise(ruleset, sheet, subject)]
    hours, skills = yearly_hours(ruleset, sheet), dict(sheet.skills)
    for position, subject in enumerate(studied):
        key, share = subject.skill, len(range(position, hours, len(studied)))
        spare[key] = spare.get(key, 0) + share * ruleset.study.kinds[subject.kind].percent
        for rank in range(skills.get(key, 0) + 1, _highest_rank(ruleset, key) + 1):
            if spare[key] < (price := _price(ruleset, rank)):
                break
            spare[key] -= price
            skills[key] = rank
    return sheet.model_copy(update={"age": sheet.age + 1, "skills": skills})


def _price(ruleset: Ruleset, rank: int) -> int:
    points = max(1, evaluate(ruleset.study.cost, lambda _: rank))
    return 100 * ruleset.study.point_hours * points


def _highest_rank(ruleset: Ruleset, key: str) -> int:
    return ruleset.skills[key].maximum or ruleset.skill_rules.maximum or _HIGHEST_RANK


def _can_rise(ruleset: Ruleset, sheet: Sheet, subject: Subject) -> bool:
    """A plan may outlive a change of rules, and name what they no longer have."""
    return (
        subject.skill in ruleset.skills
        and subject.kind in ruleset.study.kinds
        and sheet.skills.get(subject.skill, 0) < _highest_rank(ruleset, subject.skill)
        and not _why_closed(ruleset, sheet, subject.skill)
    )


def _why_closed(ruleset: Ruleset, sheet: Sheet, key: str) -> str:
    return " ".join(
        need.reason
        for need in ruleset.skills[key].requires
        if not evaluate(need.test, lambda name: sheet_value(ruleset, sheet, name))
    )
