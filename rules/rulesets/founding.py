"""What the players decide as they found an organization, and what that tells the GM."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from rules.rulesets._limits import MAX_RATING
from rules.rulesets.base import Frozen, Key, Named, ShortText

Interest = Literal["fights", "intrigue", "exploration", "trade", "mystery"]
Question = Literal["purpose", "patron", "headquarters", "reputation"]
BurdenKind = Literal["obligation", "enemy"]
HookSource = Literal["obligation", "enemy", "patron", "contacts", "rivals", "debts", "scars"]

INTERESTS: tuple[Interest, ...] = get_args(Interest)
QUESTIONS: tuple[Question, ...] = get_args(Question)
BURDEN_KINDS: tuple[BurdenKind, ...] = get_args(BurdenKind)

_HOOKS: dict[HookSource, tuple[str, ...]] = {
    "obligation": (
        "It falls due on the very day that {who} has promised to be somewhere else.",
        "This time, keeping its word means that {who} must wrong a friend.",
        "The claim on {who} passes to someone who reads it far more strictly.",
    ),
    "enemy": (
        "They take the other side of the next job that {who} accepts, and arrive first.",
        "They offer {who} a truce, because something worse is after them both.",
        "They have bought someone whom {who} trusts.",
    ),
    "patron": (
        "The patron wants one job done off the books, and will not tell {who} why.",
        "The patron falls silent, and orders reach {who} in another hand.",
    ),
    "contacts": (
        "{name} sends {who} half a message, and is not at home.",
        "{name} has work for {who} that pays far too well.",
        "{name} comes to {who} by night, and needs hiding for three days.",
        "{name} is accused of a crime, and names {who} as the alibi.",
    ),
    "rivals": (
        "{name} now holds the one permission that {who} needs.",
        "{name} is found half dead, and {who} was the last to make threats.",
        "{name} is courting someone close to {who}, and asking questions.",
        "{name} begs {who} for help, and may even mean it.",
    ),
    "debts": (
        "{name} will forget what {who} owes, for one delivery with no questions.",
        "{name} has sold what {who} owes to someone with less patience.",
        "{name} calls on {who} to settle, in front of an important client.",
    ),
    "scars": (
        "A stranger recognizes the mark on {who}, and knows what really happened.",
        "What happened to {who} has just happened to someone else, in the same way.",
        "Someone is paying for news of a person with just the mark that {who} bears.",
        "A witness to how {who} came by it has been lying ever since, and wants to confess.",
    ),
}


class Suggestion(Frozen):
    """An answer that players can propose in one tap. A vote for it counts for its `interests`."""

    text: ShortText
    interests: tuple[Interest, ...] = ()


class SuggestedBurden(Named):
    kind: BurdenKind
    points: PositiveInt
    hook: str


class FoundingRules(Frozen):
    """In `hooks`, `{who}` is the character or organization, and `{name}` what troubles them."""

    suggestions: dict[Question, tuple[Suggestion, ...]] = {}
    burdens: dict[Key, SuggestedBurden] = {}
    max_burden_points: PositiveInt = Field(default=3, le=MAX_RATING)
    max_burden_total: NonNegativeInt = 9
    hooks: dict[HookSource, Annotated[tuple[str, ...], Field(min_length=1)]] = {}

    def hooks_for(self, source: HookSource) -> tuple[str, ...]:
        return self.hooks.get(source, _HOOKS[source])

    @model_validator(mode="after")
    def _burdens_can_be_taken(self) -> Self:
        for key, burden in self.burdens.items():
            if burden.points > self.max_burden_points:
                raise ValueError(f"burdens.{key}.points: the most is {self.max_burden_points}")
        return self
