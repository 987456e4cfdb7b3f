"""A star system whose facts agree with a world's codes. What they leave open is rolled."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from rules.dice import SeededDice
from rules.errors import RulesError
from rules.sectors._codes import Codes, Profile, Star
from rules.worlds import Facts, FactValue, RolledSystem, RolledWorld, WorldTables
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Bounds, Condition
from rules.worlds.laws import apply_law
from rules.worlds.rolling import between, roll_on, rows_for
from rules.worlds.systems import bodies_apart, orbits_of, star_of, system_tables
from rules.worlds.tables import Fact

_TRIES = 12
_KM_A_SIZE = 800

# By atmosphere: the least and the most pressure in bars, and what the air may be.
_AIRS: list[tuple[float, float, tuple[str, ...]]] = [
    (0, 0, ("none",)),
    (0.01, 0.09, ("trace",)),
    (0.11, 0.42, ("tainted",)),
    (0.11, 0.42, ("breathable",)),
    (0.43, 0.7, ("tainted",)),
    (0.43, 0.59, ("breathable",)),
    (0.71, 1.4, ("breathable",)),
    (0.71, 1.4, ("tainted",)),
    (1.6, 2.4, ("breathable",)),
    (1.6, 2.4, ("tainted",)),
    (0.5, 3, ("suffocating", "poisonous")),
    (1, 8, ("corrosive",)),
    (2, 9, ("corrosive",)),
    (2.5, 6, ("breathable",)),
    (0.2, 0.5, ("breathable",)),
    (0.5, 3, ("tainted", "suffocating", "poisonous")),
]
_HABITATS: dict[int, Condition] = {
    2: {"habitability": ("marginal",)},
    3: {"habitability": ("marginal",)},
    **{air: {"habitability": ("garden", "habitable", "marginal")} for air in range(4, 10)},
    13: {"habitability": ("single-feature",), "feature": ("plateau",)},
    14: {"habitability": ("single-feature",), "feature": ("rift",)},
}
_PORTS = {"A": "shipyard", "B": "starport", "E": "field", "H": "field", "X": "none", "Y": "none"}
_GOVERNMENTS = [
    ("none",),
    ("company",),
    ("assembly",),
    ("guilds", "monarchy", "clans"),
    ("republic",),
    ("guilds",),
    ("colony",),
    ("nations",),
    ("bureaucracy",),
    ("bureaucracy",),
    ("monarchy", "junta"),
    ("monarchy", "junta"),
    ("junta", "guilds"),
    ("theocracy",),
    ("theocracy",),
    ("junta",),
    *[("clans",)] * 7,
]
_LAWS = ["none", *["lax"] * 3, *["moderate"] * 4, *["strict"] * 3, "absolute"]
_TECH_LEVELS = [1, 3, 4, 4, 5, 6, 6, 7, 7, 8, 9, 9, 9, 9, 9, 10]
_EXPORTS = {"Ag": ("food",), "In": ("machinery", "electronics"), "As": ("metals",)}
_NOT_FOOD = ("metals", "fuel", "chemicals", "crafts", "machinery", "electronics", "labour")

# By spectral kind: the heat in kelvin at its steps 0 and 9.
_HEATS = {
    "O": (30_000, 30_000),
    "B": (29_000, 10_500),
    "A": (9700, 7500),
    "F": (7200, 6050),
    "G": (5900, 5350),
    "K": (5150, 3900),
    "M": (3690, 2600),
}
_WHITE_DWARF_K = 9000
_LUMINOSITIES = {"Ia": 40_000, "Ib": 5000, "II": 1000, "III": 60, "D": 0.002}
_SKY = ("star", "star_temperature_k", "luminosity")


def system_from_codes(tables: WorldTables, name: str, codes: Codes, seed: str) -> RolledSystem:
    """Its one world has its name, and keeps the codes."""
    profile = Profile.of(codes)
    facts = _roll_facts(tables, profile, seed)
    star = star_of(tables, facts)
    kinds = _kinds_of_bodies(tables, profile)
    bodies = bodies_apart(tables, kinds, star, orbits_of([facts]), seed)
    return RolledSystem(name, seed, star, (RolledWorld(name, facts, seed, codes),), bodies)


def revised_facts(
    tables: WorldTables, facts: Facts, before: Facts, after: Facts
) -> dict[str, FactValue]:
    """`facts`, changed wherever new codes give other facts than the old ones did.

    So a fact that was changed by hand stays, unless its code has changed too.
    """
    revised = {key: value for key, value in facts.items() if key in after or key not in before}
    revised |= {key: value for key, value in after.items() if value != before.get(key)}
    for fact in tables.facts:
        inputs = LAWS[fact.law].inputs if fact.law else ()
        if all(any(revised.get(k) != known.get(k) for k in inputs) for known in (facts, after)):
            revised |= _by_law(fact, revised)
    return revised


def _roll_facts(tables: WorldTables, profile: Profile, seed: str) -> dict[str, FactValue]:
    sky, unnamed = _sky(profile.stars[0]) if profile.stars else ({}, ())
    wanted = sky | _planet(profile) | _climate(profile.remarks) | _people(profile)
    facts: dict[str, FactValue] = {}
    for fact in tables.facts:
        if fact.key in unnamed:
            continue
        dice = SeededDice("codes", seed, fact.key)
        value = _roll_within(fact, wanted[fact.key], facts, dice) if fact.key in wanted else None
        if value is None and fact.law:
            facts |= _by_law(fact, facts)
            continue
        if value is None:
            value = roll_on(fact, rows_for(fact, facts), dice)
        if value is not None:
            facts[fact.key] = value
    return facts


def _by_law(fact: Fact, facts: Facts) -> dict[str, FactValue]:
    with suppress(RulesError):
        if (value := apply_law(fact, facts)) is not None:
            return {fact.key: value}
    return {}


def _roll_within(
    fact: Fact, allowed: Bounds | tuple[str, ...], facts: Facts, dice: SeededDice
) -> FactValue | None:
    """On the fact's own table if that can agree. None if house rules leave it no such value."""
    rows = rows_for(fact, facts)
    if isinstance(allowed, tuple):
        if fitting := [row for row in rows if row.value in allowed]:
            return roll_on(fact, fitting, dice)
        choices = [choice for choice in allowed if choice in fact.choices]
        return choices[dice.roll(len(choices)) - 1] if choices else None
    if fact.choices:
        return None
    least, most = fact.span
    low = least if allowed.min is None else min(max(allowed.min, least), most)
    high = most if allowed.max is None else min(max(allowed.max, least), most)
    if low == high:
        return fact.checked(low)
    for _ in range(_TRIES):
        if (value := roll_on(fact, rows, dice)) in allowed:
            return value
    return fact.rounded(between(low, high, dice))


def _exactly(number: float) -> Bounds:
    return Bounds(min=number, max=number)


def _sky(star: Star) -> tuple[Condition, Collection[str]]:
    """Also the facts to leave out, since the tables name only stars of the main sequence."""
    if not star.kind and star.size != "D":
        return {}, _SKY
    hottest, coolest = _HEATS.get(star.kind, (_WHITE_DWARF_K, _WHITE_DWARF_K))
    heat = round(hottest + (coolest - hottest) * star.step / 9, -1)
    wanted: Condition = {"star": (star.kind,), "star_temperature_k": _exactly(heat)}
    if star.size in _LUMINOSITIES:
        return wanted | {"luminosity": _exactly(_LUMINOSITIES[star.size])}, ["star"]
    return wanted, ["star"] if star.kind in "OB" else []


def _planet(profile: Profile) -> Condition:
    wanted: Condition = {}
    size, air, water = profile.size, profile.atmosphere, profile.water
    if size:
        # At Earth's density, the gravity is an eighth of the size.
        wanted |= {"radius_km": _exactly(size * _KM_A_SIZE), "density": Bounds(min=5.3, max=5.7)}
    elif size == 0:
        wanted["radius_km"] = Bounds(min=100, max=400)
    if water is not None:
        wanted["water_percent"] = _exactly(10 * min(water, 10))
    if air is not None and air < len(_AIRS):
        least, most, kinds = _AIRS[air]
        wanted |= {"pressure_bar": Bounds(min=least, max=most), "atmosphere": kinds}
        wanted |= _HABITATS.get(air, {})
        if air in _HABITATS:
            wanted["temperature_c"] = Bounds(min=-4, max=32 if water else 45)
            if water:
                wanted["life"] = ("microbes", "plants", "abundant", "hostile")
        elif water:
            wanted["temperature_c"] = Bounds(min=-90, max=60 if least > 0.1 else -15)
    return wanted


def _climate(remarks: Collection[str]) -> Condition:
    wanted: Condition = {}
    if "Ic" in remarks:
        wanted["temperature_c"] = Bounds(min=-90, max=-15)
    if {"Ga", "Ag"} & set(remarks):
        wanted |= {"temperature_c": Bounds(min=8, max=26), "life": ("plants", "abundant")}
    if "Ga" in remarks:
        wanted |= {"habitability": ("garden",), "radiation": ("mild",)}
    return wanted


def _people(profile: Profile) -> Condition:
    """An empty world has no port, government, law or tech level, whatever its codes say."""
    if profile.population == 0:
        return {"population": _exactly(0)}
    wanted: Condition = {}
    if profile.port != "?":
        wanted["port"] = (_PORTS.get(profile.port, "small"),)
    if profile.government is not None and profile.government < len(_GOVERNMENTS):
        wanted["government"] = _GOVERNMENTS[profile.government]
    if profile.law is not None:
        wanted["law"] = (_LAWS[min(profile.law, len(_LAWS) - 1)],)
    if profile.tech is not None:
        wanted["tech_level"] = _exactly(_TECH_LEVELS[min(profile.tech, len(_TECH_LEVELS) - 1)])
    if "Na" in profile.remarks:
        wanted["trade"] = _NOT_FOOD
    if exports := [export for code in profile.remarks for export in _EXPORTS.get(code, ())]:
        wanted["trade"] = tuple(exports)
    if profile.population:
        wanted["population"] = _exactly(profile.population)
    elif wanted:
        wanted["population"] = Bounds(min=1, max=10**10)
    return wanted


def _kinds_of_bodies(tables: WorldTables, profile: Profile) -> Iterator[str]:
    """The first two giants are of gas, and any more of ice."""
    kinds = {body.look: kind for kind, body in system_tables(tables).bodies.items()}
    if "belt" in kinds:
        yield from [kinds["belt"]] * (profile.belts or 0)
    giants = [kinds[look] for look in ("giant", "giant", "ice") if look in kinds]
    for number in range((profile.giants or 0) if giants else 0):
        yield giants[min(number, len(giants) - 1)]
