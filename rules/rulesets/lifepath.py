"""The steps and tables from which a ruleset builds a character's life.

Steps name one another by key, so a half-made life can say where it stands in terms that
survive an edit of the ruleset.
"""

import re
from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.dice import FormulaText
from rules.rulesets._limits import MAX_AMOUNT, MAX_ROWS, MAX_STEPS
from rules.rulesets.base import Amount, Frozen, Key, Named, Requirement, ShortText
from rules.rulesets.content import Group, RecordKind

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_GROUPS: tuple[Group, ...] = get_args(Group)


class RecordText(Frozen):
    name: str
    detail: str = ""


class Outcome(Frozen):
    """What happens to a character, and which steps follow from it."""

    story: str = ""
    years: Amount = 0
    money: Amount = 0
    attributes: dict[Key, Amount] = {}
    skills: dict[Key, Amount] = {}
    edges: dict[Key, Amount] = {}
    traits: dict[Key, Amount] = {}
    powers: dict[Key, Amount] = {}
    advantages: dict[Key, Amount] = {}
    gear: dict[Key, Amount] = {}
    conditions: dict[Key, Amount] = {}
    trackers: dict[Key, Amount] = {}
    measures: dict[Key, Amount] = {}
    characteristics: dict[Key, tuple[Key, ...]] = {}
    specialties: dict[Key, ShortText] = {}
    counts: dict[str, Amount] = {}
    records: dict[RecordKind, RecordText] = {}
    then: tuple[Key, ...] = ()
    ends: bool = False
    death: str = ""

    def gains(self) -> list[tuple[Group, str, int | str]]:
        fields = vars(self)
        return [(g, key, n) for g in _GROUPS if fields[g] for key, n in fields[g].items()]


class Option(Named, Outcome):
    """A row of a table. It is hidden unless `when` holds, and closed unless `requires` do."""

    when: FormulaText | None = None
    requires: tuple[Requirement, ...] = ()
    weight: Amount = 1
    tags: tuple[Key, ...] = ()
    keywords: tuple[ShortText, ...] = ()
    opens: tuple[Key, ...] = ()
    values: dict[Key, Amount] = {}
    labels: dict[Key, Annotated[tuple[ShortText, ...], Field(min_length=1)]] = {}


class Decision(Frozen):
    """A step that waits for the player."""

    stage: str
    title: str
    help: str = ""
    story: str = "{choice}."
    then: tuple[Key, ...] = ()


class TextRule(Decision):
    """Names the character or, with `renames`, the option last taken from that table."""

    kind: Literal["text"]
    suggestion: str
    renames: Key | None = None


class PickRule(Decision):
    """Takes an option from a table, or from the campaign's `offered` list if it has any."""

    kind: Literal["pick"]
    table: Key
    once: bool = False
    offered: Literal["homeworlds", "birthplaces"] | None = None


class SpendRule(Decision):
    """Spreads a budget over `keys`, `tags` and what earlier options opened, or a whole group.

    One that is `paid_with` points or money draws on those, and may leave some for later.
    """

    kind: Literal["spend"]
    over: Group
    budget: Amount | None = None
    paid_with: Literal["points", "money"] | None = None
    rolled_percent: int = Field(default=100, ge=0, le=100)
    most: PositiveInt | None = None
    tags: tuple[Key, ...] = ()
    unit: str
    keys: tuple[Key, ...] = ()
    opened_by: tuple[Key, ...] = ()
    minimum: NonNegativeInt = 0
    maximum: PositiveInt = Field(le=MAX_AMOUNT)
    cost: FormulaText = "amount"
    pattern: tuple[PositiveInt, ...] = ()


class RollRule(Frozen):
    """Lets the dice take an option from a table. Nothing happens if none is open.

    Unless it is `fixed`, a determined method picks instead, and keywords sway it.
    """

    kind: Literal["roll"]
    label: str
    table: Key
    once: bool = False
    story: str = ""
    fixed: bool = False


class FrequencyRule(Frozen):
    """Checks each advantage and disadvantage against its frequency."""

    kind: Literal["frequencies"]
    story: str = "{choice}."


class CheckRule(Frozen):
    """Rolls `dice`, and succeeds on `target` or more."""

    kind: Literal["check"]
    label: str
    dice: FormulaText
    target: Amount
    success: Outcome = Outcome()
    failure: Outcome = Outcome()


class GrantRule(Outcome):
    kind: Literal["grant"]


class RepeatRule(Frozen):
    """Takes `steps` again and again, testing `until` before each round."""

    kind: Literal["repeat"]
    steps: tuple[Key, ...] = Field(min_length=1)
    until: FormulaText | None = None


class RequireRule(Frozen):
    kind: Literal["require"]
    test: FormulaText
    then: tuple[Key, ...] = ()
    otherwise: tuple[Key, ...] = ()


DecisionRule = TextRule | PickRule | SpendRule
AutomaticRule = RollRule | FrequencyRule | CheckRule | GrantRule | RepeatRule | RequireRule
Rule = Annotated[DecisionRule | AutomaticRule, Field(discriminator="kind")]


class FittingWords(Frozen):
    """Words that join a list only for some characters, such as the names of one faith."""

    when: FormulaText
    words: tuple[str, ...] = Field(min_length=1)


class Lifepath(Frozen):
    start: tuple[Key, ...] = Field(min_length=1)
    skill_cap: PositiveInt
    steps: dict[Key, Rule] = Field(max_length=MAX_STEPS)
    tables: dict[Key, Annotated[dict[Key, Option], Field(min_length=1, max_length=MAX_ROWS)]] = {}
    tag_skills: dict[Key, tuple[Key, ...]] = {}
    words: dict[Key, Annotated[tuple[str | FittingWords, ...], Field(min_length=1)]] = {}

    def every_word(self, key: str) -> list[str]:
        """All of a list's words, whomever they fit."""
        entries = self.words[key]
        return [
            w for entry in entries for w in ([entry] if isinstance(entry, str) else entry.words)
        ]

    def skills_opened(self, option: Option) -> tuple[str, ...]:
        """The option's own list of skills, and those of its tags."""
        by_tag = [skill for tag in option.tags for skill in self.tag_skills.get(tag, ())]
        return tuple(dict.fromkeys((*option.opens, *by_tag)))
