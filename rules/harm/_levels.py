"""Harm as damage levels: a blow is measured against the body points of whoever takes it."""

from rules.harm._blows import Blow
from rules.rulesets import Ruleset
from rules.sheets import Sheet, Wound, damage_level


def damage_dice(value: int) -> str:
    """What a damage value rolls: 28 is 2d10+1d8."""
    tens, rest = divmod(value, 10)
    return "+".join([f"{tens}d10"] * (tens > 0) + [f"1d{rest}"] * (rest > 0)) or "0"


def level_blow(ruleset: Ruleset, target: Sheet, blow: Blow, softened: int) -> Blow:
    """One blow stuns, breaks and bleeds. All the hurts of a location add up to fell and kill."""
    location = ruleset.harm.locations[blow.location]
    part, place = ruleset.harm.levels.parts[location.part], location.name.lower()
    lethal = max(0, blow.damage * blow.lethal_percent // 100 - softened)
    earlier = [wound for wound in target.wounds.values() if wound.location == blow.location]
    in_all = blow.damage + sum(wound.points for wound in earlier)

    def reaches(damage: int, threshold: int | None) -> bool:
        return threshold is not None and damage_level(ruleset, target, damage) >= threshold

    broken = reaches(blow.damage, part.breaks)
    hurt = "Broken bones in" if broken else "Wound to" if lethal else "Bruise to"
    wound = Wound(
        name=f"{hurt} the {place}",
        location=blow.location,
        points=blow.damage,
        bruising=blow.damage - lethal,
        open=lethal > 0,
        broken=broken,
        bleeding=int(reaches(lethal, part.bleeds)),
    )
    level = damage_level(ruleset, target, blow.damage)
    share = "all" if lethal == blow.damage else lethal or "none"
    step = f"Damage {blow.damage}, {share} of it lethal, is level {level}."
    blow = blow.then(step, wound=wound, words=f"{wound.name}.")
    if earlier:
        blow = blow.then(f"The {place} is now at level {damage_level(ruleset, target, in_all)}.")
    if reaches(in_all - sum(w.bruising for w in (*earlier, wound)), part.kills):
        return blow.then(f"Lethal harm of level {part.kills} there kills.", kills=True)
    if broken:
        blow = blow.then(f"Level {part.breaks} breaks bones.")
    if wound.bleeding:
        blow = blow.then(f"It bleeds {wound.bleeding} a round.")
    if reaches(in_all, part.knocks_out):
        return blow.then(f"Level {part.knocks_out} there knocks out.", out="unconscious")
    if reaches(blow.damage, part.stuns):
        return blow.then(f"Level {part.stuns} there stuns.", out="stunned")
    return blow
