"""Deciding how a world looks. This is the only part of a globe that reads its facts."""

import math
from dataclasses import dataclass
from random import Random

from rules.worlds import Facts, WorldTables, is_inhabited, world_tags

_GROUNDS = {
    "airless": ("#9a958e", "#a3907c", "#8b8f99", "#a08579"),
    "frozen": ("#8d8f96", "#988c84", "#84909a"),
    "hot": ("#c9703d", "#b85c3a", "#d18b45"),
    "desert": ("#d6a662", "#cc8d5a", "#c9a878"),
}
_TEMPERATE_GROUNDS = ("#c4ad78", "#b9a071", "#c7a56c")
_SCORCHED_GROUNDS = ("#6b4034", "#5e4640", "#7a452e")
_SEAS = ("#1a5c9e", "#17679a", "#1f5499")
_TOXIC_SEAS = ("#2c6e62", "#4b4a8a", "#3d6b4a")
_FOLIAGE = ("#4f9147", "#5d9a45", "#3f8a55")
_ALIEN_FOLIAGE = ("#8a4a78", "#8c4540", "#6f7f2e")
_SKIES = {
    "breathable": "#7cc0ff",
    "tainted": "#a9d3cf",
    "suffocating": "#f0b98d",
    "poisonous": "#cfdc62",
    "corrosive": "#f3c35c",
}
_PLANT_COVER = {"plants": 0.35, "abundant": 0.72, "hostile": 0.8}


@dataclass(frozen=True)
class Look:
    """Colours are hex, and amounts run from 0 to 1. An unknown fact adds nothing."""

    ground: str
    sea: str
    foliage: str
    sky: str | None
    cloud: str
    water: float | None
    polar_ice: float
    plant_cover: float
    cloud_cover: float
    haze: float
    cratered: bool
    molten: bool
    refuge: str | None
    towns: int
    lit_at_night: bool


def look_of(tables: WorldTables, facts: Facts, random: Random) -> Look:
    def choose(colours: tuple[str, ...]) -> str:
        return colours[int(random.random() * len(colours))]

    tags = world_tags(tables, facts)
    water = _number(facts, "water_percent", -1) / 100
    temperature = _number(facts, "temperature_c", 30)
    pressure = _number(facts, "pressure_bar", 0)
    sky = _SKIES.get(str(facts.get("atmosphere")))
    confined = facts.get("habitability") == "single-feature"
    molten = temperature >= 150
    grounds = next((_GROUNDS[tag] for tag in _GROUNDS if tag in tags), _TEMPERATE_GROUNDS)
    sea = choose(_TOXIC_SEAS if "toxic" in tags else _SEAS)
    alien = "toxic" in tags or facts.get("life") == "hostile"
    population = _number(facts, "population", 0) if is_inhabited(tables, facts) else 0
    return Look(
        ground=choose(_SCORCHED_GROUNDS if molten else grounds),
        sea=mix(sea, "#d3e7f2", _clamped(-temperature / 22)),
        foliage=choose(_ALIEN_FOLIAGE if alien else _FOLIAGE),
        sky=sky,
        cloud=mix("#ffffff", sky, 0.55) if sky and "toxic" in tags else "#ffffff",
        water=water if water >= 0 else None,
        polar_ice=_clamped(min((24 - temperature) / 110, 0.4, water * 0.7)),
        plant_cover=0 if confined else _PLANT_COVER.get(str(facts.get("life")), 0),
        cloud_cover=_clamped(
            min(pressure, 0.07 + 0.13 * max(water, 0) + 0.16 * _thickness(pressure))
        ),
        haze=_clamped(0.13 * _thickness(pressure)),
        cratered="airless" in tags and not molten,
        molten=molten,
        refuge=str(facts.get("feature", "")) if confined else None,
        towns=max(1, round(math.log10(population) ** 2.5 / 10)) if population >= 1 else 0,
        lit_at_night=_number(facts, "tech_level", 0) >= 5,
    )


def mix(colour: str, other: str, share: float) -> str:
    """The first colour, moved this share of the way to the other."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in channels).hex()


def _thickness(pressure_bar: float) -> float:
    return math.log(min(max(pressure_bar, 1), 40))


def _number(facts: Facts, key: str, unknown: float) -> float:
    value = facts.get(key)
    return value if isinstance(value, int | float) else unknown


def _clamped(amount: float) -> float:
    return min(1, max(0, amount))
