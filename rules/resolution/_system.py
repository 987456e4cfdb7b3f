"""A resolution system as data, checked when it is loaded so that mistakes show before play."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from rules.dice import FormulaText, formula
from rules.dice._names import did_you_mean
from rules.dice._syntax import Name, depth
from rules.errors import RulesError

_MAX_DEPTH = 120
_DEPTH_OF_A_REFERENCE = 3


def _usable_in_formulas(name: str) -> str:
    try:
        is_usable = formula(name).tree == Name(name)
    except RulesError:
        is_usable = False
    if not is_usable or name != name.casefold():
        raise ValueError(
            f"“{name}” cannot be a name. Use lower-case letters, digits and _, "
            "and avoid anything that reads as dice, such as d6."
        )
    return name


_Name = Annotated[str, AfterValidator(_usable_in_formulas)]
_Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9._-]*$", max_length=60)]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Input(_Frozen):
    """A whole number that a check is given, by a sheet or by the player."""

    label: str = ""
    default: int = 0
    minimum: int = -1000
    maximum: int = 1000

    @model_validator(mode="after")
    def _default_is_in_range(self) -> Self:
        if not self.minimum <= self.default <= self.maximum:
            raise ValueError(f"The default must be from {self.minimum} to {self.maximum}.")
        return self


_COMMON_INPUTS = {
    "rank": Input(label="Skill rank", minimum=0, maximum=20),
    "attribute": Input(label="Attribute", default=7),
    "bonus": Input(label="Attribute bonus"),
    "modifier": Input(label="Modifier"),
    "effort": Input(label="Effort", minimum=0),
}


class NamedRoll(_Frozen):
    """Dice that are rolled once, when first needed, or at the start if `always` is set."""

    dice: FormulaText
    always: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_bare_notation(cls, data: Any) -> Any:
        return {"dice": data} if isinstance(data, str | int) else data


class Outcome(_Frozen):
    """One way that a check can end. A success with no `quality` is a bare one, worth 10."""

    key: _Key
    label: str
    when: FormulaText | None = None
    success: bool = False
    quality: FormulaText | None = None

    @model_validator(mode="before")
    @classmethod
    def _label_from_key(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {"label": str(data.get("key", "")).replace("-", " ").capitalize()} | data

    @model_validator(mode="after")
    def _only_success_has_quality(self) -> Self:
        if self.quality is not None and not self.success:
            raise ValueError("A failure has quality 0. Remove `quality`, or add `success: true`.")
        return self


class System(_Frozen):
    """`given` says what comes from the game's designer, and `house` what is Muster's default."""

    id: _Key
    name: str
    description: str = ""
    given: str = ""
    house: str = ""
    inputs: dict[_Name, Input] = Field(default={}, max_length=50, validate_default=True)
    rolls: dict[_Name, NamedRoll] = Field(default={}, max_length=20)
    formulas: dict[_Name, FormulaText] = Field(default={}, max_length=100)
    outcomes: tuple[Outcome, ...] = Field(max_length=50)

    @property
    def used_inputs(self) -> dict[str, Input]:
        """The inputs that make a difference here, and so are worth asking a player for."""
        used = {name for _, text in self._texts() for name in _names_in(text)}
        return {name: spec for name, spec in self.inputs.items() if name in used}

    def complete_inputs(self, inputs: Mapping[str, int | Fraction]) -> dict[str, int]:
        """Check these inputs, and add the defaults of the rest."""
        complete = {name: spec.default for name, spec in self.inputs.items()}
        for name, value in inputs.items():
            if name not in self.inputs:
                hint = did_you_mean(name, self.inputs) or f" It has {', '.join(self.inputs)}."
                raise RulesError(f"{self.name} has no input “{name}”.{hint}")
            low, high = self.inputs[name].minimum, self.inputs[name].maximum
            is_whole = isinstance(value, int | Fraction) and value.denominator == 1
            if not is_whole or not low <= value <= high:
                raise RulesError(f"“{name}” must be a whole number from {low} to {high}.")
            complete[name] = int(value)
        return complete

    def rolls_behind(self, text: str) -> frozenset[str]:
        """The named rolls that a formula may need, directly or through other names."""
        definitions = self._definitions()
        reached: set[str] = set()
        waiting = _names_in(text)
        while waiting:
            reached.add(name := waiting.pop())
            if name in definitions:
                waiting |= _names_in(definitions[name]) - reached
        return frozenset(reached & self.rolls.keys())

    @field_validator("inputs")
    @classmethod
    def _add_common_inputs(cls, inputs: dict[str, Input]) -> dict[str, Input]:
        return _COMMON_INPUTS | inputs

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        self._check_outcomes()
        self._check_names()
        self._check_references()
        return self

    def _check_outcomes(self) -> None:
        if not self.outcomes or self.outcomes[-1].when is not None:
            raise ValueError(
                "outcomes: End with one that has no `when`, so that every roll has an outcome."
            )
        for place, outcome in enumerate(self.outcomes[:-1]):
            if outcome.when is None:
                raise ValueError(f"outcomes.{place}: Add a `when`, or no later outcome is reached.")
        successes = {outcome.key for outcome in self.outcomes if outcome.success}
        for place, outcome in enumerate(self.outcomes):
            if outcome.key in successes and not outcome.success:
                raise ValueError(f"outcomes.{place}: “{outcome.key}” is a success elsewhere.")

    def _check_names(self) -> None:
        known = [*self.inputs, *self.rolls, *self.formulas]
        for name in known:
            if known.count(name) > 1:
                raise ValueError(f"“{name}” names more than one input, roll or formula.")
        for place, text in self._texts():
            if unknown := min(_names_in(text).difference(known), default=None):
                raise ValueError(f"{place}: “{unknown}” is unknown.{did_you_mean(unknown, known)}")
            for name in sorted(formula(text).inspected_rolls):
                if name.casefold() not in self.rolls:
                    raise ValueError(f"{place}: “{name}” is not a roll, so it has no dice.")
            if formula(text).has_dice and not place.startswith("rolls."):
                raise ValueError(f"{place}: Give these dice a name under `rolls`, and use that.")

    def _check_references(self) -> None:
        definitions = self._definitions()
        needs = {name: _names_in(text) & definitions.keys() for name, text in definitions.items()}
        try:
            order = list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            cycle = " needs ".join(reversed(error.args[1]))
            raise ValueError(f"These go round in a circle: {cycle}.") from error
        depths: dict[str, int] = {}
        for place, text in [*((name, definitions[name]) for name in order), *self._texts()]:
            deepest = max((depths.get(name, 0) for name in _names_in(text)), default=0)
            depths[place] = depth(formula(text).tree) + _DEPTH_OF_A_REFERENCE + deepest
            if depths[place] > _MAX_DEPTH:
                raise ValueError(f"{place}: This rests on too long a chain of other formulas.")

    def _definitions(self) -> dict[str, str]:
        return {name: roll.dice for name, roll in self.rolls.items()} | self.formulas

    def _texts(self) -> Iterator[tuple[str, str]]:
        """Every formula in the system, after its place."""
        yield from ((f"rolls.{name}", roll.dice) for name, roll in self.rolls.items())
        yield from ((f"formulas.{name}", text) for name, text in self.formulas.items())
        for place, outcome in enumerate(self.outcomes):
            for field, text in (("when", outcome.when), ("quality", outcome.quality)):
                if text is not None:
                    yield f"outcomes.{place}.{field}", text


def _names_in(text: str) -> set[str]:
    return {name.casefold() for name in formula(text).names}
