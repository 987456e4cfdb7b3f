from typing import Self

from django.db import models
from django.db.models import F, Q

from campaigns.models import Member
from campaigns.models.entries import entry_gate
from characters.models.characters import Character
from rules.families import Plan


class ParentageQuerySet(models.QuerySet["Parentage"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "parent__entry"), entry_gate(viewer, "child__entry"))

    def uids(self) -> list[tuple[str, str]]:
        return list(self.order_by("pk").values_list("parent__entry__uid", "child__entry__uid"))


class Parentage(models.Model):
    parent = models.ForeignKey(Character, models.PROTECT, related_name="+", db_index=False)
    child = models.ForeignKey(Character, models.PROTECT, related_name="+")

    objects = ParentageQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["parent", "child"], name="one_parentage"),
            models.CheckConstraint(condition=~Q(parent=F("child")), name="not_own_parent"),
        ]

    def __str__(self) -> str:
        return f"{self.parent}, parent of {self.child}"


class MarriageQuerySet(models.QuerySet["Marriage"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "one__entry"), entry_gate(viewer, "other__entry"))

    def uids(self) -> list[tuple[str, str]]:
        return list(self.order_by("pk").values_list("one__entry__uid", "other__entry__uid"))


class Marriage(models.Model):
    """`one` is the spouse with the lower key, so that a couple can be stored only once."""

    one = models.ForeignKey(Character, models.PROTECT, related_name="+", db_index=False)
    other = models.ForeignKey(Character, models.PROTECT, related_name="+")

    objects = MarriageQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["one", "other"], name="one_marriage"),
            models.CheckConstraint(condition=Q(one__lt=F("other")), name="spouses_in_order"),
        ]

    def __str__(self) -> str:
        return f"{self.one} and {self.other}"


class StudyPlanQuerySet(models.QuerySet["StudyPlan"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "character__entry"))

    def plan_of(self, character: Character) -> Plan:
        row = self.filter(character=character).first()
        return row.plan if row else Plan()

    def store(self, character: Character, plan: Plan) -> None:
        stored = plan.model_dump(mode="json")
        self.update_or_create(character=character, defaults={"stored_plan": stored})


class StudyPlan(models.Model):
    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    stored_plan = models.JSONField(help_text="The skills, their kinds of study and spare hours.")

    objects = StudyPlanQuerySet.as_manager()

    def __str__(self) -> str:
        return f"What {self.character} studies"

    @property
    def plan(self) -> Plan:
        return Plan.model_validate(self.stored_plan)
