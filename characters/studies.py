"""A character's plan of study, as its pages show it."""

from dataclasses import dataclass
from itertools import groupby

from campaigns.models import Member
from characters.models import Character, Parentage, StudyPlan
from rules import families
from rules.families import Plan, Subject
from rules.rulesets import Ruleset


@dataclass(frozen=True)
class Course:
    subject: Subject
    skill: str
    kind: str
    rank: int
    hours_to_go: int | None


def describe_plan(ruleset: Ruleset, plan: Plan) -> str:
    """Such as "Pilot, Physics (taught); Repair (on the job)"."""
    return "; ".join(
        ", ".join(ruleset.skills[subject.skill].name for subject in subjects)
        + f" ({ruleset.study.kinds[kind].name.lower()})"
        for kind, subjects in groupby(_still_offered(ruleset, plan), lambda subject: subject.kind)
    )


def may_plan_for(member: Member, character: Character) -> bool:
    """A player also plans for their characters' children, unless another player has them."""
    if character.entry.is_editable_by(member):
        return True
    own = Parentage.objects.visible_to(member).filter(child=character, parent__entry__owner=member)
    return member.can_play and character.entry.owner_id is None and own.exists()


def _still_offered(ruleset: Ruleset, plan: Plan) -> list[Subject]:
    return [s for s in plan.subjects if s.skill in ruleset.skills and s.kind in ruleset.study.kinds]


class StudyView:
    def __init__(self, viewer: Member, character: Character) -> None:
        ruleset, sheet = viewer.campaign.ruleset, character.sheet
        plan = StudyPlan.objects.plan_of(character)
        self.can_edit = may_plan_for(viewer, character) and not sheet.dead
        self.summary = describe_plan(ruleset, plan)
        self.hours = families.yearly_hours(ruleset, sheet)
        self.shifts = families.personality_shifts(ruleset, sheet)
        self.next_age = next((row for row in ruleset.study.ages if row.age > sheet.age), None)
        self.courses = [
            Course(
                subject,
                ruleset.skills[subject.skill].name,
                ruleset.study.kinds[subject.kind].name,
                sheet.skills.get(subject.skill, 0),
                families.hours_to_next_rank(ruleset, sheet, plan, subject),
            )
            for subject in _still_offered(ruleset, plan)
        ]
