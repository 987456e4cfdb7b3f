"""The forms for what a sheet holds. A seldom-used field shows if the ruleset already uses it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from play.rule_forms.controls import (
    Amounts,
    Box,
    Cells,
    Control,
    Paragraph,
    Ticks,
    decimal,
    names_of,
    whole_number,
    without_point_zero,
)
from play.rule_forms.options import option_controls
from play.rule_forms.reach import MadeLike, sources
from play.rule_forms.requirements import Requirements
from play.rule_forms.shelves import Shelf, spelled_out
from play.rule_forms.wording import Wording
from rules.rulesets import Group, Named, Ruleset
from rules.rulesets.lifepath import Option

_RATED = ("attributes", "skills", "powers", "advantages", "gear")
_FEATURES = ("advantages", "conditions", "gear")


def controls_for(ruleset: Ruleset, shelf: Shelf, item: Named | None, is_new: bool) -> list[Control]:
    """`item` is the one being edited or copied, if any."""
    controls: list[Control] = [
        Box("name", "Name", required=True),
        Paragraph("description", "Description", "What players read."),
    ]
    if shelf.table:
        controls += option_controls(ruleset, shelf, cast(Option | None, item))
    elif shelf.key in _OWN_CONTROLS:
        controls += _OWN_CONTROLS[shelf.key](ruleset, shelf)
    if shelf.key == "attributes" and is_new:
        hint = "New characters roll or buy it in the same way. Budgets grow to match."
        models = names_of(ruleset.attributes)
        first: Cells = [(next(iter(models)),)]
        controls.append(
            MadeLike(
                "model", "Made like", hint, required=True, suggested=first, choices={"": models}
            )
        )
    if shelf.key in _FEATURES or shelf.table in ruleset.characteristics:
        controls.append(_shifts(ruleset))
    if shelf.key in _RATED:
        controls += _rated(ruleset, shelf, item)
    return controls


def _attribute(ruleset: Ruleset, shelf: Shelf) -> Iterator[Control]:
    first = next(iter(ruleset.attributes.values()))
    for name, label in (("minimum", "Lowest"), ("maximum", "Highest")):
        usual: Cells = [(str(getattr(first, name)),)]
        yield Box(name, label, required=True, suggested=usual, parse=whole_number())


def _skill(ruleset: Ruleset, shelf: Shelf) -> Iterator[Control]:
    attributes, wording = {"": names_of(ruleset.attributes)}, Wording.of(ruleset)
    yield Box("attribute", "Rolled with", required=True, choices=attributes)
    for name, label in (("base", "Base level"), ("untrained", "Level when untrained")):
        if example := _example(shelf, name):
            usual = getattr(ruleset.skill_rules, name)
            is_needed = not usual and all(getattr(skill, name) for skill in shelf.content.values())
            hint = f"Such as {wording.in_words(example)}. “attribute” means the one above."
            yield Box(
                name,
                label,
                hint + (f" Left blank, it is {wording.in_words(usual)}." if usual else ""),
                suggested=[("attribute",)] if is_needed else [],
                parse=wording.as_formula,
                show=wording.in_words,
            )
    if _example(shelf, "maximum"):
        yield Box("maximum", "Highest rank", parse=whole_number(1))
    if shelf.key == "powers" and ruleset.trackers:
        trackers = {"": names_of(ruleset.trackers)}
        yield Amounts("use", "Each use adds", choices=trackers, parse=whole_number())


def _advantage(ruleset: Ruleset, shelf: Shelf) -> Iterator[Control]:
    yield Box("maximum", "Most levels", "Left blank, it is 1.", parse=whole_number(1))
    if _example(shelf, "frequency"):
        label = "Percentage of people who have it"
        yield Box("frequency", label, parse=decimal, show=without_point_zero)
    yield Ticks("excludes", "Cannot go with", choices={"": names_of(ruleset.advantages)})


def _gear(ruleset: Ruleset, shelf: Shelf) -> Iterator[Control]:
    count, wording = whole_number(0), Wording.of(ruleset)
    yield Box("price", f"Price ({ruleset.money_unit})", parse=count)
    yield Box("weight", f"Weight ({ruleset.weight_unit})", parse=decimal, show=without_point_zero)
    if _example(shelf, "tech_level"):
        yield Box("tech_level", "Tech level", parse=count)
    weapons = [gear.weapon for gear in ruleset.gear.values() if gear.weapon]
    armours = [gear.armour for gear in ruleset.gear.values() if gear.armour]
    blows = _spelled([*(w.aspects for w in weapons), *(a.against for a in armours)])
    if ruleset.skills:
        skills = {"Skills": names_of(ruleset.skills), "Powers": names_of(ruleset.powers)}
        yield Box("weapon.skill", "As a weapon: its skill", "Blank if it is none.", choices=skills)
        hint = "A number, or dice."
        yield Box("weapon.damage", "Damage", hint, parse=wording.as_amount, show=wording.in_words)
        if any(weapon.aspects for weapon in weapons):
            yield Amounts("weapon.aspects", "Damage by kind of blow", choices=blows, parse=count)
        if any(weapon.lethal_percent < 100 for weapon in weapons):
            label = "Percentage that is lethal"
            yield Box("weapon.lethal_percent", label, parse=whole_number(0, 100))
        yield Box("weapon.range", "Range")
    yield Box("armour.protection", "As armour: its protection", "Blank if it is none.", parse=count)
    if any(armour.against for armour in armours):
        yield Amounts("armour.against", "Protection by kind of blow", choices=blows, parse=count)
    if any(armour.covers for armour in armours):
        places = _spelled(armour.covers for armour in armours)
        yield Ticks("armour.covers", "Covers", "With none ticked, it covers all.", choices=places)


def _modifier(ruleset: Ruleset, shelf: Shelf) -> Iterator[Control]:
    hint = "Such as 2 to make a check easier, or −2 to make it harder."
    yield Box("value", "Adds to a check", hint, required=True, parse=whole_number())


_OWN_CONTROLS: dict[str, Callable[[Ruleset, Shelf], Iterator[Control]]] = {
    "attributes": _attribute,
    "skills": _skill,
    "powers": _skill,
    "advantages": _advantage,
    "gear": _gear,
    "modifiers": _modifier,
}


def _rated(ruleset: Ruleset, shelf: Shelf, item: Any) -> Iterator[Control]:
    is_sold = any(method.points for method in ruleset.methods.values())
    if shelf.key == "advantages" or (is_sold and shelf.key != "gear"):
        hint = "A disadvantage’s is negative. " if shelf.key == "advantages" else ""
        yield Box(
            "cost",
            "Points for each level",
            f"{hint}For point buy. Left blank, it is 1.",
            parse=whole_number(),
        )
    if shelf.key == "attributes":
        return
    if _example(shelf, "tags"):
        tags = _spelled(getattr(other, "tags", ()) for other in shelf.content.values())
        yield Ticks("tags", "Counts as", "Rules and lists can go by these.", choices=tags)
    label = "Learned through" if shelf.key in ("skills", "powers") else "On offer at"
    if offered := sources(ruleset, cast(Group, shelf.key), label):
        yield offered
    present = item.requires if item else ()
    hint = "What a character needs in order to take it."
    yield Requirements("requires", "Requires", hint, ruleset=ruleset, present=present)


def _shifts(ruleset: Ruleset) -> Control:
    hint = "For as long as a character has it."
    targets = shift_targets(ruleset)
    return Amounts("shifts", "Adds to", hint, choices=targets, parse=whole_number())


def shift_targets(ruleset: Ruleset) -> dict[str, dict[str, str]]:
    rolled = ruleset.skills | ruleset.powers
    tags = {tag: spelled_out(tag) for skill in rolled.values() for tag in skill.tags}
    skills = (tags | names_of(rolled)).items()
    return {
        "": {"checks": "Every check"} | names_of(ruleset.attributes) | names_of(ruleset.derived),
        "Checks": {f"checks.{key}": f"{name} checks" for key, name in skills},
        "Levels": {f"level.{key}": f"{name} level" for key, name in skills},
    }


def _example(shelf: Shelf, field: str) -> Any:
    return next(filter(None, (getattr(item, field) for item in shelf.content.values())), None)


def _spelled(lists: Iterable[Iterable[str]]) -> dict[str, dict[str, str]]:
    return {"": {key: spelled_out(key) for keys in lists for key in keys}}
