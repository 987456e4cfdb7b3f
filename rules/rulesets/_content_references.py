"""Checks that skills, features, gear, stock sheets and the layout name only what exists."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, get_args

from rules.errors import RulesError
from rules.rulesets._references import (
    base_names,
    check_formula,
    check_known,
    check_sheet_formula,
    sheet_names,
    skill_tags,
)
from rules.rulesets.content import Feature, Group, Rated, Tracker
from rules.rulesets.gear import Weapon
from rules.rulesets.layout import ComputedField, RollField, TrackerField
from rules.rulesets.stock import Stock

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


def check_content(ruleset: "Ruleset") -> None:
    names = sheet_names(ruleset)
    _check_skills(ruleset)
    _check_items(ruleset, names)
    _check_layout(ruleset, names)
    for key, advantage in ruleset.advantages.items():
        place = f"advantages.{key}.excludes"
        check_known(place, advantage.excludes, ruleset.advantages, "advantages")
    for key, gear in ruleset.gear.items():
        if gear.weapon:
            _check_weapon(ruleset, f"gear.{key}.weapon", gear.weapon, names)
    for key, stock in ruleset.stock.items():
        _check_stock(ruleset, f"stock.{key}", stock, names)
    for key, roll in ruleset.rolls.items():
        check_formula(f"rolls.{key}.dice", roll.dice, (), dice=True)
        for position, row in enumerate(roll.convert):
            check_formula(f"rolls.{key}.convert.{position}", row.becomes, (), dice=True)
    _check_callings(ruleset)
    _check_areas(ruleset)
    if ceiling := ruleset.tech_ceiling:
        check_formula("tech_ceiling.notice", ceiling.notice, names | {"excess"}, dice=True)
        check_formula("tech_ceiling.drift", ceiling.drift, {"ceiling"}, dice=True)


def check_characteristics(
    ruleset: "Ruleset", place: str, held: Mapping[str, tuple[str, ...]]
) -> None:
    check_known(place, held, ruleset.characteristics, "characteristics")
    for key, options in held.items():
        characteristic = ruleset.characteristics[key]
        check_known(f"{place}.{key}", options, characteristic.options, f"options of {key}")
        if len(options) > 1 and not characteristic.many:
            raise RulesError(f"{place}.{key}: a character can have only one.")


def _check_areas(ruleset: "Ruleset") -> None:
    for key, area in ruleset.organization.areas.items():
        check_known(f"organization.areas.{key}.skills", area.skills, ruleset.skills, "skills")
        for asset in area.assets_at(ruleset.organization.max_rating):
            place = f"organization.areas.{key}.assets"
            check_known(place, asset.skills, ruleset.skills, "skills")
            check_known(place, [asset.stock] if asset.stock else [], ruleset.stock, "stock sheets")


def _check_callings(ruleset: "Ruleset") -> None:
    stock_tags = {tag for stock in ruleset.stock.values() for tag in stock.tags}
    for key, power in ruleset.powers.items():
        if call := power.calls:
            place = f"powers.{key}.calls"
            check_known(f"{place}.tag", [call.tag], stock_tags, "tags of stock sheets")
            check_known(
                f"{place}.resisted_by", filter(None, [call.resisted_by]), ruleset.skills, "skills"
            )


def _check_skills(ruleset: "Ruleset") -> None:
    names = base_names(ruleset) | {"attribute", "bonus"}
    check_sheet_formula("skill_rules.base", ruleset.skill_rules.base, names)
    check_sheet_formula("skill_rules.untrained", ruleset.skill_rules.untrained, names)
    for key, skill in (ruleset.skills | ruleset.powers).items():
        place = f"{'skills' if key in ruleset.skills else 'powers'}.{key}"
        check_known(f"{place}.attribute", [skill.attribute], ruleset.attributes, "attributes")
        check_sheet_formula(f"{place}.base", skill.base, names)
        check_sheet_formula(f"{place}.untrained", skill.untrained, names)
    for key, power in ruleset.powers.items():
        check_known(f"powers.{key}.use", power.use, ruleset.trackers, "trackers")


def _check_items(ruleset: "Ruleset", names: set[str]) -> None:
    skills = {*ruleset.skills, *ruleset.powers, *skill_tags(ruleset)}
    targets = {"checks", *ruleset.attributes, *ruleset.derived}
    targets |= {f"{prefix}.{key}" for prefix in ("level", "checks") for key in skills}
    for place, item in _items(ruleset):
        if isinstance(item, Feature):
            check_known(f"{place}.shifts", item.shifts, targets, "things that can be shifted")
        if isinstance(item, Rated):
            for need in item.requires:
                check_sheet_formula(f"{place}.requires", need.test, names)
        if isinstance(item, Tracker):
            check_sheet_formula(f"{place}.maximum", item.maximum, names)


def _items(ruleset: "Ruleset") -> Iterator[tuple[str, object]]:
    for group in get_args(Group):
        for key, item in ruleset.group(group).items():
            yield f"{group}.{key}", item
    for name, characteristic in ruleset.characteristics.items():
        for key, option in characteristic.options.items():
            yield f"characteristics.{name}.options.{key}", option


def _check_weapon(ruleset: "Ruleset", place: str, weapon: Weapon, names: set[str]) -> None:
    check_known(f"{place}.skill", [weapon.skill], {*ruleset.skills, *ruleset.powers}, "skills")
    check_formula(f"{place}.damage", weapon.damage, names, dice=True)


def _check_stock(ruleset: "Ruleset", place: str, stock: Stock, names: set[str]) -> None:
    for group, ratings in stock.ratings().items():
        check_known(f"{place}.{group}", ratings, ruleset.group(group), group)
    check_known(f"{place}.derived", stock.derived, ruleset.derived, "derived values")
    check_characteristics(ruleset, f"{place}.characteristics", stock.characteristics)
    for key, attack in stock.attacks.items():
        _check_weapon(ruleset, f"{place}.attacks.{key}", attack, names)
    for key, station in stock.stations.items():
        check_known(f"{place}.stations.{key}.skill", [station.skill], ruleset.skills, "skills")


def _check_layout(ruleset: "Ruleset", names: set[str]) -> None:
    placed = [
        (f"layout.{name}.fields.{key}", key, field)
        for name, section in ruleset.layout.items()
        for key, field in section.fields.items()
    ]
    # A computed field sees only those above it, which rules out circles.
    known = set(names)
    for place, key, field in placed:
        if isinstance(field, ComputedField):
            check_formula(f"{place}.formula", field.formula, known)
            known.add(key)
    for place, _, field in placed:
        if isinstance(field, TrackerField):
            check_formula(f"{place}.maximum", field.maximum, known)
        elif isinstance(field, RollField):
            check_formula(f"{place}.dice", field.dice, known, dice=True)
