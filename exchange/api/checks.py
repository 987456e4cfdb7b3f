from collections.abc import Mapping
from typing import Annotated, Self

from django.core.exceptions import PermissionDenied
from ninja import Query, Router
from pydantic import Field

from characters.actions.sheets import find_playable
from exchange.api.dice import Throw
from exchange.api.door import Call
from exchange.api.event_shapes import Event
from exchange.api.log import read_event
from exchange.api.shapes import Answer, Chance, Named, Question, Text
from play.actions import checks as actions
from play.check_dialog import CheckDialog
from play.checks import Attempt
from rules import rulesets, sheets
from rules.resolution import OpposedChances

router = Router(tags=["Checks"])

_LARGEST = 1000
_Number = Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]
_Points = Annotated[int, Field(ge=0, le=_LARGEST)]
_Pair = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+:-?[0-9]{1,4}$")]
_PointsPair = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+:[0-9]{1,4}$")]


class Choices(Question):
    """What a roll and a question about its odds both take."""

    skill: Text | None = Field(None, examples=["pilot"])
    """The key of a skill or a power."""
    attribute: Text | None = None
    """To use in place of the skill's own, or alone."""
    modifier: _Number = 0
    situations: list[Text] = []
    difficulty: Text | None = None
    """For a player, one that the GM has set comes first."""
    assist: Text | None = None
    """The key of another skill that helps."""
    specialty: bool = False
    """Whether their specialty in the skill applies."""
    against: Text | None = None
    """The uid of an earlier check that this one opposes."""

    def attempt(self, points: Mapping[str, int], inputs: Mapping[str, int]) -> Attempt:
        return Attempt(
            skill=self.skill or None,
            attribute=self.attribute or None,
            modifier=self.modifier,
            situations=self.situations,
            difficulty=self.difficulty or None,
            assist=self.assist or None,
            specialty=self.specialty,
            against=self.against or None,
            points=points,
            extras=inputs,
        )


class NewCheck(Throw, Choices):
    points: dict[Text, _Points] = {}
    """What to spend, by the keys of the sheet's `points`."""
    inputs: dict[Text, _Number] = {}
    """Numbers that only some systems ask for."""


class CheckQuestion(Choices):
    points: list[_PointsPair] = []
    """What to spend, each as in `bold:1`."""
    inputs: list[_Pair] = []
    """Numbers that only some systems ask for, each as in `risk:2`."""


class Outcome(Named):
    chance: Chance


class Contest(Answer):
    win: Chance
    tie: Chance
    lose: Chance

    @classmethod
    def of(cls, chances: OpposedChances) -> Self:
        return cls(win=chances.win, tie=chances.tie, lose=chances.lose)


class CheckOdds(Answer):
    name: str
    success: Chance
    outcomes: list[Outcome]
    """Those that can occur."""
    mean_quality: float
    """Over all rolls, a failure counting 0."""
    exact: bool
    """False for an estimate by sampling."""
    contest: Contest | None
    """Of an opposed check."""


class Situation(Named):
    modifier: int


class Input(Named):
    default: int
    minimum: int
    maximum: int


class CheckRules(Answer):
    system: str
    """Its name."""
    attributes: list[Named]
    skills: list[Named]
    powers: list[Named]
    difficulties: list[Named]
    situations: list[Situation]
    inputs: list[Input]


@router.get("/rules/checks", response=CheckRules)
def get_check_rules(request: Call) -> CheckRules:
    """The keys that a check can name, under the campaign's present rules."""
    ruleset = request.viewer.campaign.ruleset
    questions = sheets.roll_questions(ruleset)
    return CheckRules(
        system=ruleset.system_in_use.name,
        attributes=_named(ruleset.attributes),
        skills=_named(ruleset.skills),
        powers=_named(ruleset.powers),
        difficulties=_named(questions.difficulties),
        situations=[
            Situation(key=key, name=each.name, modifier=each.value)
            for key, each in ruleset.modifiers.items()
        ],
        inputs=[
            Input(key=key, name=each.label or key, **each.model_dump(exclude={"label"}))
            for key, each in questions.inputs.items()
        ],
    )


@router.get("/characters/{slug:uid}/odds", response=CheckOdds)
def get_check_odds(request: Call, uid: str, asked: Query[CheckQuestion]) -> CheckOdds:
    """The chances of a check, for a character whom you can roll for."""
    attempt = asked.attempt(_numbers(asked.points), _numbers(asked.inputs))
    dialog = CheckDialog(request.viewer, find_playable(request.viewer, uid), attempt)
    if (chances := dialog.chances) is None:
        hidden = "difficulty" if dialog.is_difficulty_hidden else "odds"
        raise PermissionDenied(f"The GM has hidden the {hidden}.")
    return CheckOdds(
        name=dialog.name,
        success=chances.success,
        outcomes=[
            Outcome(key=key, name=chances.labels[key], chance=chance)
            for key, chance in chances.outcomes.items()
        ],
        mean_quality=chances.mean_quality,
        exact=chances.exact,
        contest=Contest.of(dialog.contest) if dialog.contest else None,
    )


@router.post("/characters/{slug:uid}/checks", response={201: Event})
def roll_check(request: Call, uid: str, new: NewCheck) -> Event:
    """Roll a check for a character under the campaign's system, and spend the points."""
    attempt = new.attempt(new.points, new.inputs)
    event = actions.roll_check(actor=request.viewer, uid=uid, attempt=attempt, manner=new.manner)
    return read_event(request.viewer, event.uid)


def _named(content: Mapping[str, rulesets.Named]) -> list[Named]:
    return [Named(key=key, name=each.name) for key, each in content.items()]


def _numbers(pairs: list[str]) -> dict[str, int]:
    return {key: int(number) for key, number in (pair.split(":") for pair in pairs)}
