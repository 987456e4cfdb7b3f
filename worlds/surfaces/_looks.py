"""Deciding how a world looks. This is the only part of its pictures that reads its facts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from rules.worlds import Facts, WorldTables, is_inhabited, world_tags

# Each is lowland, plain and highland.
_GROUNDS = {
    "airless": (
        ("#55565c", "#96918a", "#c9c4ba"),
        ("#5e4c42", "#a3907c", "#d6c8b2"),
        ("#4a5060", "#8b8f99", "#c5cad3"),
        ("#573c38", "#a08072", "#d3b9a5"),
    ),
    "frozen": (("#5c6068", "#8d8a88", "#b5b2b0"), ("#66564e", "#9a887a", "#c2b6a8")),
    "hot": (
        ("#8a4630", "#cf8248", "#ecc088"),
        ("#743a30", "#b8623e", "#e0a474"),
        ("#96602f", "#d69c52", "#f0d59c"),
    ),
    "desert": (
        ("#a0703f", "#d9b072", "#f0dcaa"),
        ("#8d5538", "#cf9660", "#ecc995"),
        ("#8a7352", "#cdb284", "#ebdfbc"),
    ),
}
_TEMPERATE_GROUNDS = (("#a08a5c", "#d2bb86", "#e6d5a8"), ("#96794f", "#cdab73", "#e3cc9e"))
_SCORCHED_GROUNDS = (("#241a1a", "#59392f", "#96684a"), ("#1f1b20", "#4f403e", "#8a7466"))
# Each is deep, then shallow.
_SEAS = (("#123a6b", "#2f86b5"), ("#0f4470", "#2e93b3"), ("#173670", "#3a7fbd"))
_TOXIC_SEAS = (("#123f3c", "#3a9a82"), ("#26245a", "#6468ad"), ("#16404f", "#3f9a9a"))
# Each is grassland, then forest.
_FOLIAGE = (("#8fa656", "#2f6a38"), ("#9aac58", "#3a7034"), ("#82a362", "#26644a"))
_ALIEN_FOLIAGE = (("#a8788c", "#5f2f5e"), ("#b57c58", "#7a2f30"), ("#a5a046", "#4f5e22"))
_SKIES = {
    "breathable": "#7cc0ff",
    "tainted": "#a9d3cf",
    "suffocating": "#f0b98d",
    "poisonous": "#cfdc62",
    "corrosive": "#f3c35c",
}
ICE, PACK_ICE, LAVA, UNSURVEYED = "#eaf0f5", "#c9deec", "#ff8a1e", "#66758f"
_PLANT_COVER = {"plants": 0.42, "abundant": 0.76, "hostile": 0.82}
_FEATURES = ("crater", "rift", "plateau")

_Palette = TypeVar("_Palette")


@dataclass(frozen=True)
class Look:
    """Colours are hex, and amounts run from 0 to 1. An unknown fact adds nothing."""

    ground: tuple[str, ...]
    sea: tuple[str, str]
    foliage: tuple[str, str]
    sky: str | None
    cloud: str
    water: float | None
    ice: float
    """The share of the whole surface that is snow or frozen sea."""
    plant_cover: float
    """The share of the land that is free of ice."""
    cloud_cover: float
    haze: float
    is_cratered: bool
    is_molten: bool
    is_arid: bool
    """Whether bare land is desert, rather than rock or tundra."""
    has_rain: bool
    feature: str | None
    is_confined: bool
    """Whether the feature is the only place that can be lived in."""
    population: int
    is_industrial: bool
    has_starport: bool
    radius_km: float


def look_of(tables: WorldTables, facts: Facts, random: Random) -> Look:
    def choose(palettes: Sequence[_Palette]) -> _Palette:
        return palettes[int(random.random() * len(palettes))]

    tags = world_tags(tables, facts)
    water = min(_number(facts, "water_percent", -1) / 100, 1)
    temperature = _number(facts, "temperature_c", 32)
    pressure = _number(facts, "pressure_bar", 0)
    thickness = math.log(min(max(pressure, 1), 40))
    sky = _SKIES.get(str(facts.get("atmosphere")))
    is_molten, is_toxic = temperature >= 150, "toxic" in tags
    grounds = next((_GROUNDS[tag] for tag in _GROUNDS if tag in tags), _TEMPERATE_GROUNDS)
    is_confined = facts.get("habitability") == "single-feature"
    is_alien = is_toxic or facts.get("life") == "hostile"
    plants = 0 if is_confined else _PLANT_COVER.get(str(facts.get("life")), 0)
    return Look(
        ground=choose(_SCORCHED_GROUNDS if is_molten else grounds),
        sea=choose(_TOXIC_SEAS if is_toxic else _SEAS),
        foliage=choose(_ALIEN_FOLIAGE if is_alien and not is_confined else _FOLIAGE),
        sky=sky,
        cloud=mix("#ffffff", sky, 0.5) if sky and is_toxic else "#ffffff",
        water=water if water >= 0 else None,
        ice=_clamped(min(_frozen_share(temperature), water * 1.5)),
        plant_cover=plants * _clamped(0.3 + 1.6 * water),
        cloud_cover=_clamped(min(pressure, 0.07 + 0.17 * max(water, 0) + 0.12 * thickness)),
        haze=_clamped(0.1 * thickness),
        is_cratered="airless" in tags and not is_molten,
        is_molten=is_molten,
        is_arid=not (is_molten or tags & {"airless", "frozen"}),
        has_rain=water >= 0.15 and pressure >= 0.3 and 0 < temperature < 100,
        feature=next((kind for kind in _FEATURES if kind == facts.get("feature")), None),
        is_confined=is_confined,
        population=int(_number(facts, "population", 0)) if is_inhabited(tables, facts) else 0,
        is_industrial=_number(facts, "tech_level", 0) >= 5,
        has_starport="starport" in tags,
        radius_km=_number(facts, "radius_km", 0),
    )


def _frozen_share(mean_c: float) -> float:
    """Ice lasts where it averages under -6 °C, and the poles are 45 °C colder than the equator."""
    return 1 - math.sqrt(_clamped((mean_c + 15 + 6) / 45))


def mix(colour: str, other: str, share: float) -> str:
    """The first colour, moved this share of the way to the other."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in channels).hex()


def _number(facts: Facts, key: str, unknown: float) -> float:
    value = facts.get(key)
    return value if isinstance(value, int | float) else unknown


def _clamped(amount: float) -> float:
    return min(1, max(0, amount))
