from typing import Annotated, Any, Literal, Self

from django.core.exceptions import PermissionDenied
from ninja import Query, Router
from pydantic import Field

import rules
from campaigns import models
from exchange.api.door import Call
from exchange.api.event_shapes import Event
from exchange.api.log import EventPaging, page_of_events, read_event
from exchange.api.paging import Page
from exchange.api.shapes import Answer, Chance, Question, Request, Text
from play.actions import dice as actions
from play.rolling import Manner
from rules import dice

outside = Router(tags=["Dice"])
router = Router(tags=["Dice"])

_Face = Annotated[int, Field(ge=-999_999_999, le=999_999_999)]


class Throw(Request):
    visibility: Literal["open", "private", "blind"] = "open"
    """A private roll is for you and the GMs. Of a blind one, a player gets only a notice."""
    faces: list[_Face] | None = None
    """Real dice, in the order rolled. Without them, Muster rolls."""

    @property
    def manner(self) -> Manner:
        return Manner(self.visibility, None if self.faces is None else tuple(self.faces))


class NewRoll(Throw):
    expression: Text = Field(examples=["2d6+1 # spotting the wire"])
    times: int = Field(1, ge=1, le=actions.MOST_REPEATS)
    character: Text | None = None
    """The uid of who rolls. Their numbers can then be named, as in `d20 + @Strength`."""


class Dice(Question):
    expression: Text = Field(examples=["4d6kh3"])


class CharacterDice(Dice):
    character: Text = ""
    """The uid of the character whose numbers it names."""


class Total(Answer):
    total: int
    chance: Chance


class Odds(Answer):
    expression: str
    reading: str
    """The expression in words."""
    warnings: list[str]
    exact: bool
    """False for an estimate by sampling."""
    mean: float
    success: Chance | None
    """From 0 to 1. Null unless the expression is a comparison."""
    totals: list[Total]
    """From the lowest to the highest."""

    @classmethod
    def of(cls, odds: dice.Odds) -> Self:
        return cls(
            expression=odds.expression,
            reading=odds.reading,
            warnings=list(odds.warnings),
            exact=odds.exact,
            mean=odds.mean,
            success=odds.at_least(1) if odds.is_comparison else None,
            totals=[Total(total=n, chance=chance) for n, chance in odds.probabilities.items()],
        )


@outside.get("/odds", response=Odds)
def get_odds(request: Call, asked: Query[Dice]) -> Odds:
    """The chance of each total of some dice, outside any campaign."""
    return Odds.of(rules.odds(asked.expression))


@router.get("/odds", response=Odds)
def get_campaign_odds(request: Call, asked: Query[CharacterDice]) -> Odds:
    """The chance of each total of some dice, which may name a character's numbers."""
    names = actions.names_for(request.viewer, asked.character)
    if not request.viewer.sees_odds:
        raise PermissionDenied("The GM has hidden the odds in this campaign.")
    return Odds.of(rules.odds(asked.expression, names=names))


@router.get("/rolls", response=Page[Event])
def list_rolls(request: Call, wanted: Query[EventPaging]) -> dict[str, Any]:
    """The rolls and checks in the log."""
    events = models.Event.objects.visible_to(request.viewer)
    rolls = events.filter(kind__in=["roll.dice", "roll.check", "roll.blind"])
    return page_of_events(request.viewer, rolls, wanted)


@router.post("/rolls", response={201: Event})
def roll_dice(request: Call, new: NewRoll) -> Event:
    """Roll dice, as the dice box does."""
    event = actions.roll_dice(
        actor=request.viewer,
        expression=new.expression,
        times=new.times,
        character_uid=new.character or "",
        manner=new.manner,
    )
    return read_event(request.viewer, event.uid)
