"""What a sheet attacks with, defends with and wears."""

import re
from collections.abc import Iterator
from typing import Literal

from rules.errors import RulesError
from rules.harm._kinds import scaled
from rules.harm._state import state
from rules.rulesets import Armour, Ruleset, Weapon
from rules.rulesets.base import Frozen
from rules.rulesets.harm import DefenceTable, Roll
from rules.rulesets.layout import RollField
from rules.sheets import Sheet, kind_of_harm, read_layout, skill_level
from rules.sheets.values import sheet_value, with_names_replaced

_UNARMED = "unarmed"


class Arm(Frozen):
    """A way to attack. With no `skill` there is no check. `gear` is the item's key, if any."""

    key: str
    name: str
    skill: str | None = None
    damage: int | str = 0
    aspects: dict[str, int] = {}
    blow: str = "blunt"
    lethal_percent: int = 100
    range: str = ""
    spread: Literal["", "burst", "blast"] = ""
    targets: int = 1
    gear: str = ""

    @property
    def ranged(self) -> bool:
        return bool(self.range)


class Defence(Frozen):
    """`arm` is the key of the weapon that it is made with."""

    key: str
    name: str
    description: str = ""
    skill: str | None = None
    attribute: str | None = None
    arm: str = ""
    takes_action: bool = False

    @property
    def rolled(self) -> bool:
        return bool(self.skill or self.attribute)


def weapons(ruleset: Ruleset, sheet: Sheet) -> tuple[Arm, ...]:
    """Those that it is trained in come first, the hardest hitting of them at the front."""

    def worth(arm: Arm) -> tuple[bool, bool, bool, int, int]:
        rank = sheet.skills.get(arm.skill or "", 0) + sheet.powers.get(arm.skill or "", 0)
        damage = arm.damage if isinstance(arm.damage, int) else 0
        return arm.skill not in ruleset.harm.shields, arm.spread != "blast", rank > 0, damage, rank

    arms = sorted(_arms(ruleset, sheet), key=worth, reverse=True)
    if not sheet.vehicle:
        hands = ruleset.harm.unarmed
        figures = hands.model_dump(include={"name", "skill", "damage", "lethal_percent"})
        arms.append(Arm(key=_UNARMED, **figures))
    return tuple(arms)


def weapon(ruleset: Ruleset, sheet: Sheet, key: str) -> Arm:
    for arm in weapons(ruleset, sheet):
        if arm.key == key:
            return arm
    raise RulesError(f"{sheet.name or 'This sheet'} has no such weapon.")


def damage_for(ruleset: Ruleset, sheet: Sheet, damage: str) -> str:
    """A weapon's formula in this sheet's hands: "1d6 - 1", not "1d6 + bonus.strength"."""
    text = with_names_replaced(damage, lambda name: sheet_value(ruleset, sheet, name))
    return text.removesuffix(" + 0").replace("+ -", "- ")


def defences(ruleset: Ruleset, target: Sheet, arm: Arm) -> tuple[Defence, ...]:
    """Never empty. The first is the best of those that cost nothing."""
    helpless = target.vehicle or not state(ruleset, target).can_act
    if kind_of_harm(ruleset, target) != "wounds":
        found = [Defence(key="none", name="No defence")]
        if (dodge := ruleset.harm.dodge) and not helpless:
            about = "An opposed check. It uses up your next action."
            found.append(
                Defence(
                    key="dodge", name="Dodge", description=about, takes_action=True, **dict(dodge)
                )
            )
        return tuple(found)

    def worth(defence: Defence) -> tuple[bool, bool, tuple[bool, int]]:
        return not defence.takes_action, defence.rolled, _mastery(ruleset, target, defence.skill)

    open_to_them = (
        _defence(ruleset, target, arm, key, table)
        for key, table in ruleset.harm.wounds.defences.items()
        if table.using == "nothing" or not helpless
    )
    return tuple(sorted(filter(None, open_to_them), key=worth, reverse=True))


def protection(ruleset: Ruleset, sheet: Sheet, location: str, blow: str) -> tuple[int, int]:
    """What is stopped, and how much more is softened. Layers do not add up: the best counts."""
    covering = [
        armour
        for armour in _armour(ruleset, sheet)
        if not (location and armour.covers) or location in armour.covers
    ]
    stopped = max((armour.against.get(blow, armour.protection) for armour in covering), default=0)
    softened = max((armour.softens for armour in covering), default=0)
    return scaled(ruleset, sheet, stopped), scaled(ruleset, sheet, softened)


def _arms(ruleset: Ruleset, sheet: Sheet) -> Iterator[Arm]:
    stock = ruleset.stock.get(sheet.stock)
    for key, attack in ((stock.attacks if stock else {}) | sheet.attacks).items():
        yield _arm(ruleset, f"attack.{key}", attack.name, attack)
    for key, gear in ruleset.gear.items():
        if gear.weapon and sheet.gear.get(key) and key not in sheet.suppressed:
            yield _arm(ruleset, f"gear.{key}", gear.name, gear.weapon, gear=key)
    word = ruleset.harm.damage_buttons.casefold()
    for readings in read_layout(ruleset, sheet).values():
        for reading in readings:
            field = reading.field
            is_weapon = isinstance(field, RollField) and word and word in field.name.casefold()
            if is_weapon and isinstance(reading.value, str):
                # “Roll sword damage” is a Sword.
                rest = re.sub(rf"(?i)^roll\b|\b{re.escape(word)}\b", "", field.name).strip(" :,-()")
                name = rest[:1].upper() + rest[1:] or "Weapon"
                yield Arm(key=f"button.{reading.key}", name=name, damage=reading.value)


def _arm(ruleset: Ruleset, key: str, name: str, made: Weapon, gear: str = "") -> Arm:
    figures = made.model_dump(include=set(Weapon.model_fields) - {"blow"})
    known = made.skill in ruleset.skills or made.skill in ruleset.powers
    figures["skill"] = made.skill if known else None
    return Arm(key=key, name=name, gear=gear, blow=_usual_blow(ruleset, made), **figures)


def _usual_blow(ruleset: Ruleset, made: Weapon) -> str:
    if made.aspects:
        return max(made.aspects, key=made.aspects.__getitem__)
    if made.blow:
        return made.blow
    if made.lethal_percent < 100 or made.skill == ruleset.harm.unarmed.skill:
        return "blunt"
    return "point" if made.range else "edge"


def _armour(ruleset: Ruleset, sheet: Sheet) -> list[Armour]:
    stock = ruleset.stock.get(sheet.stock)
    worn = (
        ruleset.gear[key].armour
        for key, quantity in sheet.gear.items()
        if quantity and key in ruleset.gear and key not in sheet.suppressed
    )
    return [armour for armour in (sheet.armour or (stock and stock.armour), *worn) if armour]


def _defence(
    ruleset: Ruleset, target: Sheet, against: Arm, key: str, table: DefenceTable
) -> Defence | None:
    """A shield blocks what is shot, which no other weapon can. Bare hands block nothing."""
    defence = Defence(
        key=key, name=table.name, description=table.description, takes_action=table.takes_action
    )
    if table.using != "weapon":
        roll = ruleset.harm.dodge if table.using == "dodge" else Roll()
        allowed = table.against_ranged or not against.ranged
        return defence.model_copy(update=dict(roll)) if roll and allowed else None
    held = [arm for arm in weapons(ruleset, target) if arm.skill and not arm.ranged]
    strikes_back = any(dice < 0 for row in table.dice.values() for dice in row)
    if not strikes_back:
        held = [arm for arm in held if arm.skill != ruleset.harm.unarmed.skill]
        held.sort(key=lambda arm: _mastery(ruleset, target, arm.skill), reverse=True)
    if against.ranged and not table.against_ranged:
        held = [arm for arm in held if arm.skill in ruleset.harm.shields and not strikes_back]
    if not held:
        return None
    name = f"{table.name} ({held[0].name.lower()})"
    return defence.model_copy(update={"name": name, "skill": held[0].skill, "arm": held[0].key})


def _mastery(ruleset: Ruleset, sheet: Sheet, skill: str | None) -> tuple[bool, int]:
    if skill is None:
        return False, 0
    rank = sheet.skills.get(skill, 0)
    return rank > 0, skill_level(ruleset, sheet, skill)
