"""An attack, from its roll through the defence to the wound; and harm and aid without one."""

from collections.abc import Collection

from rules import harm
from rules.dice import DiceSource
from rules.errors import RulesError
from rules.fights import initiative
from rules.fights.arms import can_act
from rules.fights.notes import Note, Step
from rules.fights.state import Combatant, Exchange, FightState
from rules.harm import Blow, Defence
from rules.resolution import Check, make_check
from rules.rulesets import Ruleset
from rules.sheets import Sheet, check_inputs


def defences(ruleset: Ruleset, fight: FightState, exchange: Exchange) -> list[Defence]:
    """Those open to the target. The one that it prefers comes first, or else the usual one."""
    target = fight.combatants[exchange.target]
    has_action = bool(initiative.slots_left(ruleset, fight, target))
    known = harm.defences(ruleset, target.sheet, exchange.arm)
    usable = [each for each in known if has_action or not each.takes_action] or [known[0]]
    return sorted(usable, key=lambda each: each.key != target.defence)


def find_defence(ruleset: Ruleset, fight: FightState, exchange: Exchange, key: str) -> Defence:
    for defence in defences(ruleset, fight, exchange):
        if defence.key == key:
            return defence
    raise RulesError(f"{fight.combatants[exchange.target]} cannot defend in that way now.")


def needs_asking(ruleset: Ruleset, fight: FightState, exchange: Exchange) -> bool:
    """Whether the target has a defence to roll, and has not said beforehand which."""
    target, usual = fight.combatants[exchange.target], defences(ruleset, fight, exchange)[0]
    return usual.rolled and usual.key != target.defence and can_act(ruleset, target)


def defend_unasked(
    ruleset: Ruleset,
    fight: FightState,
    exchange: Exchange,
    dice: DiceSource,
    shown: Check | None = None,
) -> Step:
    target, defence = fight.combatants[exchange.target], defences(ruleset, fight, exchange)[0]
    if not defence.rolled:
        return defend(ruleset, fight, exchange, defence, None, dice, shown)
    inputs = check_inputs(ruleset, target.sheet, skill=defence.skill, attribute=defence.attribute)
    check = make_check(ruleset.system_in_use, inputs, dice)
    rolled = Step(fight, [Note(f"{target} defends: {defence.name}.", target, check=check)])
    return rolled.then(defend(ruleset, fight, exchange, defence, check, dice, shown))


def defend(
    ruleset: Ruleset,
    fight: FightState,
    exchange: Exchange,
    defence: Defence,
    check: Check | None,
    dice: DiceSource,
    shown: Check | None = None,
) -> Step:
    """Work out the blow. One that lands, either way, then waits for the GM.

    `shown` is the attacker's roll, if the log does not have it yet.
    """
    attacker, target = fight.combatants[exchange.attacker], fight.combatants[exchange.target]
    if defence.takes_action and (slots := initiative.slots_left(ruleset, fight, target)):
        fight = initiative.use_action(ruleset, fight, [target], initiative.ticket(fight, slots[0]))
    blow = harm.strike(
        ruleset,
        attacker.sheet,
        target.sheet,
        exchange.arm,
        exchange.result.as_check(ruleset.system) if exchange.result else None,
        dice,
        defence=defence,
        defending=check,
        aspect=exchange.aspect or None,
    )
    fight = fight.without_exchange(exchange)
    verb = "hits" if blow.hit else "misses"
    notes = [Note(f"{attacker} {verb} {target} with {exchange.arm.name}.", attacker, check=shown)]
    if blow.hit:
        fight = fight.with_exchange(exchange, waits_for="confirmation", blow=blow)
    if blow.counter and blow.counter.hit:
        fight = fight.with_exchange(
            exchange.model_copy(update={"key": f"{exchange.key}-back"}),
            attacker=target.key,
            target=attacker.key,
            arm=harm.weapon(ruleset, target.sheet, defence.arm),
            waits_for="confirmation",
            blow=blow.counter,
        )
        notes.append(Note(f"{target} strikes back at {attacker}.", attacker))
    return Step(fight, notes)


def confirm(
    ruleset: Ruleset,
    fight: FightState,
    exchange: Exchange,
    dice: DiceSource,
    *,
    damage: int | None = None,
    location: str | None = None,
) -> Step:
    """Land the blow on the target as it is now, with what the GM has changed."""
    target, blow = fight.combatants[exchange.target], exchange.blow
    assert blow, "It must be waiting for confirmation."
    # A figure left as it was is worked out again for a new location, whose armour may differ.
    damage = None if damage == blow.damage else damage
    blow = harm.revise(ruleset, target.sheet, blow, dice, damage=damage, location=location or None)
    return land(ruleset, fight.without_exchange(exchange), target, blow)


def land_approved(
    ruleset: Ruleset, fight: FightState, dice: DiceSource, played: Collection[str]
) -> Step:
    """A blow that would fell or maim one of the `played` is left for the GM after all."""
    step = Step(fight)
    for exchange in fight.waiting():
        if not (exchange.is_approved and exchange.blow):
            continue
        sheet = step.fight.combatants[exchange.target].sheet
        if exchange.target in played and _is_grave(ruleset, sheet, exchange.blow):
            step = step.then(Step(step.fight.with_exchange(exchange, is_approved=False)))
        else:
            step = step.then(confirm(ruleset, step.fight, exchange, dice))
    return step


def _is_grave(ruleset: Ruleset, sheet: Sheet, blow: Blow) -> bool:
    is_maiming = bool(blow.wound and blow.wound.severed)
    return is_maiming or harm.state(ruleset, harm.apply_blow(ruleset, sheet, blow)).down


def land(
    ruleset: Ruleset, fight: FightState, target: Combatant, blow: Blow, cause: str = ""
) -> Step:
    sheet = harm.apply_blow(ruleset, fight.combatants[target.key].sheet, blow)
    now = harm.state(ruleset, sheet).words.lower()
    # The blow's own words end in a state that later blows may have overtaken.
    what = blow.wound.name.lower() if blow.wound and not sheet.mook else ""
    result = f"{what or 'hit'}. Now {now}" if what or blow.damage > 0 else "no harm done"
    text = f"{target}{cause and f' ({cause})'}: {result}."
    return Step(fight.with_combatant(target, sheet=sheet), [Note(text, target, blow.steps)])


def patients(ruleset: Ruleset, fight: FightState, helper: Combatant) -> list[Combatant]:
    """Those within reach whom first aid could help, friend or foe, and its own vehicle."""
    if helper.sheet.vehicle or fight.is_hidden(helper):
        return []

    def is_patient(each: Combatant) -> bool:
        if each.sheet.vehicle:
            return each.key == helper.aboard and each.sheet.damage > 0 and not each.sheet.dead
        is_near = not ruleset.fights.zones or fight.unit_of(each).zone == fight.unit_of(helper).zone
        return is_near and not fight.is_hidden(each) and harm.state(ruleset, each.sheet).needs_aid

    return list(filter(is_patient, fight.everyone()))


def aid_name(patient: Combatant) -> str:
    return f"Repairs to {patient}" if patient.sheet.vehicle else f"First aid for {patient}"


def check_aid(ruleset: Ruleset, fight: FightState, healer: Combatant, patient: Combatant) -> None:
    if not can_act(ruleset, healer):
        raise RulesError(f"{healer} cannot act.")
    if patient not in patients(ruleset, fight, healer):
        raise RulesError(f"{patient} needs no aid, or is out of {healer}’s reach.")


def give_aid(ruleset: Ruleset, fight: FightState, patient: Combatant, check: Check | None) -> Step:
    sheet = fight.combatants[patient.key].sheet
    change = harm.repair(sheet, check) if sheet.vehicle else harm.first_aid(ruleset, sheet, check)
    note = Note(f"{aid_name(patient)}: {' '.join(change.steps)}", patient)
    return Step(fight.with_combatant(patient, sheet=change.sheet), [note])
