"""Gods and piety. The defaults are the house numbers, so any campaign can turn gods on."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.dice import FormulaText
from rules.errors import RulesError
from rules.rulesets._references import check_formula, check_known, check_sheet_formula
from rules.rulesets.base import Frozen, Key, Named, ShortText

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

VIRTUES = 5
STRONGEST_RELATION = 3
MOST_GODS = 100
FARTHEST = 100

Relation = Annotated[int, Field(ge=-STRONGEST_RELATION, le=STRONGEST_RELATION)]
Percent = Annotated[int, Field(ge=0, le=100)]


class God(Named):
    """A relation holds both ways, so only one of the two gods names it."""

    favours: tuple[ShortText, ...] = ()
    disfavours: tuple[ShortText, ...] = ()
    remoteness: int = Field(default=0, ge=0, le=FARTHEST)
    virtues: tuple[Key, ...] = ()
    virtue_bonus: Percent = 10
    offering: str = ""
    penance: str = ""
    relations: dict[Key, Relation] = {}


class Pantheon(Named):
    gods: dict[Key, God] = Field(min_length=1, max_length=MOST_GODS)


class Boon(Named):
    """It is used once. It adds its `modifier` to a check, or `rerolls` it, or both."""

    price: NonNegativeInt = 0
    modifier: int = 0
    rerolls: bool = False


class Ceremony(Frozen):
    """`morale` is a condition, which lasts for `morale_hours`. `inspiration` is a boon."""

    piety: FormulaText = "1d4 + rank"
    morale: Key | None = None
    morale_hours: PositiveInt = 12
    inspiration: Key | None = "second_chance"
    inspiration_chance: FormulaText = "10 + 5 * rank"


class Appeals(Frozen):
    """Each chance is rolled on a d100, and held within `lowest` and `highest`."""

    chance: FormulaText = "5 + piety + 15 * patron + 2 * rank + 10 * domain - remoteness + virtue"
    intercession: FormulaText = "50 + 15 * relation"
    least_piety: PositiveInt = 5
    lowest: Percent = 1
    highest: Percent = 95


_BOONS = {
    "second_chance": Boon(
        name="Second chance",
        description="Roll a check again. The second roll stands, even if it is worse.",
        price=10,
        rerolls=True,
    ),
    "guided_hand": Boon(name="Guided hand", price=10, modifier=2),
}
_RANKS = ("Lay", "Initiate", "Acolyte", "Priest", "High priest", "Primate")


class GodRules(Frozen):
    """A sheet's `patron` characteristic names a god by key. Its `piety` tracker is with them."""

    pantheon: Pantheon | None = None
    patron: Key | None = None
    piety: Key | None = None
    ranks: tuple[ShortText, ...] = Field(default=_RANKS, min_length=1, max_length=20)
    ceremony: Ceremony = Ceremony()
    offering_piety: FormulaText = "1"
    boons: dict[Key, Boon] = Field(default=_BOONS, max_length=20)
    boon_cap: FormulaText = "2"
    blasphemy_piety: FormulaText = "2d6"
    virtue_level: PositiveInt = 1
    appeals: Appeals = Appeals()


def check_gods(ruleset: "Ruleset") -> None:
    rules = ruleset.gods
    appeal_names = {"piety", "patron", "rank", "domain", "remoteness", "virtue"}
    check_formula("gods.appeals.chance", rules.appeals.chance, appeal_names)
    check_formula("gods.appeals.intercession", rules.appeals.intercession, {"relation"})
    check_formula("gods.ceremony.inspiration_chance", rules.ceremony.inspiration_chance, {"rank"})
    check_formula("gods.ceremony.piety", rules.ceremony.piety, {"rank"}, dice=True)
    check_formula("gods.offering_piety", rules.offering_piety, {"rank"}, dice=True)
    check_formula("gods.blasphemy_piety", rules.blasphemy_piety, {"rank"}, dice=True)
    check_sheet_formula("gods.boon_cap", rules.boon_cap, ruleset.sheet_names())
    for place, key, known, what in (
        ("patron", rules.patron, ruleset.characteristics.keys(), "characteristics"),
        ("piety", rules.piety, ruleset.trackers.keys(), "trackers"),
        ("ceremony.morale", rules.ceremony.morale, ruleset.conditions.keys(), "conditions"),
        ("ceremony.inspiration", rules.ceremony.inspiration, rules.boons.keys(), "boons"),
    ):
        check_known(f"gods.{place}", [key] if key else [], known, what)
    if rules.appeals.lowest > rules.appeals.highest:
        raise RulesError("gods.appeals.lowest: this is above `highest`.")
    for key, boon in rules.boons.items():
        if not (boon.modifier or boon.rerolls):
            raise RulesError(f"gods.boons.{key}: give it a `modifier`, or `rerolls: true`.")
    if rules.pantheon:
        _check_pantheon(ruleset, rules.pantheon)


def _check_pantheon(ruleset: "Ruleset", pantheon: Pantheon) -> None:
    for key, god in pantheon.gods.items():
        place = f"gods.pantheon.gods.{key}"
        check_known(f"{place}.virtues", god.virtues, ruleset.traits, "Traits")
        check_known(f"{place}.relations", god.relations, pantheon.gods.keys() - {key}, "other gods")
        if len(set(god.virtues)) not in (0, VIRTUES):
            raise RulesError(f"{place}.virtues: name {VIRTUES} different Traits, or none.")
        for other, relation in god.relations.items():
            if pantheon.gods[other].relations.get(key, relation) != relation:
                raise RulesError(f"{place}.relations: {other} gives this relation another value.")
