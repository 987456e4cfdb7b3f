"""A world's codes in words, for people who have not learnt them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.sectors._codes import DIGITS, Codes, Profile, Star

_PORTS = {
    "A": "excellent",
    "B": "good",
    "C": "routine",
    "D": "poor",
    "E": "frontier",
    "F": "a good spaceport",
    "G": "a poor spaceport",
    "H": "a primitive spaceport",
    "X": "none",
    "Y": "none",
}
_ATMOSPHERES = """none; trace; very thin, tainted; very thin; thin, tainted; thin; standard;
    standard, tainted; dense; dense, tainted; exotic; corrosive; insidious; dense, high; thin, low;
    unusual"""
_GOVERNMENTS = f"""none; company; participating democracy; self-perpetuating oligarchy;
    representative democracy; feudal technocracy; captive, or a colony; balkanized;
    civil-service bureaucracy; impersonal bureaucracy; charismatic dictator;
    non-charismatic dictator; charismatic oligarchy; religious dictatorship; religious autocracy;
    totalitarian oligarchy; {"Aslan;" * 7} {"K'kree;" * 3} {"Hiver;" * 3} ; Hiver"""
_LAWS = f"""nothing is banned; no body pistols, explosives or gas; no energy weapons;
    no automatic weapons; no light assault weapons; no concealable weapons;
    no firearms but shotguns; no firearms; no long blades worn openly; no weapons outside the home;
    no weapons; movement is controlled; no privacy; paramilitary police; a police state;
    all daily life is regulated; {"oppressive;" * 5}"""
_TECHS = f"""stone; bronze to medieval; printing; basic science; steam; mass production; nuclear;
    small electronics; computers; anti-gravity; early interstellar; {"interstellar;" * 4}
    the Imperial maximum; robots; artificial minds; {"beyond the Imperium;" * 3}"""
_ZONES = {
    "A": "amber: take care",
    "R": "red: keep out",
    "G": "green",
    "U": "unabsorbed",
    "F": "forbidden",
}
_BASES = {
    "A": "naval, scout",
    "B": "naval, way station",
    "C": "corsair",
    "D": "depot",
    "E": "embassy",
    "K": "naval",
    "M": "military",
    "N": "naval",
    "R": "Aslan",
    "S": "scout",
    "T": "Aslan",
    "V": "exploration",
    "W": "way station",
}
_REMARKS = {
    "Ag": "agricultural",
    "As": "asteroids",
    "Ba": "barren",
    "Cp": "subsector capital",
    "Cs": "sector capital",
    "Cx": "capital",
    "De": "desert",
    "Fl": "seas that are not water",
    "Ga": "garden",
    "Hi": "high population",
    "Ht": "high technology",
    "Ic": "ice-capped",
    "In": "industrial",
    "Lo": "low population",
    "Lt": "low technology",
    "Na": "non-agricultural",
    "Ni": "non-industrial",
    "Po": "poor",
    "Ri": "rich",
    "Va": "vacuum",
    "Wa": "water world",
}
_COLOURS = {
    "O": "blue",
    "B": "blue-white",
    "A": "white",
    "F": "yellow-white",
    "G": "yellow",
    "K": "orange",
    "M": "red",
}
_STAR_SIZES = {"Ia": "supergiant", "Ib": "supergiant", "II": "bright giant", "III": "giant"}
_REMNANTS = {
    "D": "white dwarf",
    "BD": "brown dwarf",
    "BH": "black hole",
    "NS": "neutron star",
    "PSR": "pulsar",
}
_AS_GIVEN = ["importance", "economy", "culture", "nobility", "worlds", "subsector"]


class CodeRow(NamedTuple):
    """`meaning` is blank for a code that Muster does not know."""

    label: str
    code: str
    meaning: str


def describe_codes(codes: Codes) -> list[CodeRow]:
    if not codes:
        return []
    profile = Profile.of(codes)
    others = {
        "bases": _each_of(codes.get("bases", ""), _BASES),
        "zone": _ZONES.get(codes.get("zone", ""), ""),
        "remarks": _each_of(profile.remarks, _REMARKS),
        "pbg": _bodies(profile),
        "allegiance": codes.get("allegiance_name", ""),
        "stars": ", ".join(map(_star, profile.stars)),
    } | dict.fromkeys(_AS_GIVEN, "")
    return [
        *_uwp_rows(codes["uwp"], profile),
        *(
            CodeRow("PBG" if key == "pbg" else key.capitalize(), codes[key], meaning)
            for key, meaning in others.items()
            if key in codes
        ),
    ]


def _uwp_rows(uwp: str, profile: Profile) -> Iterator[CodeRow]:
    size, water, people = profile.size, profile.water, profile.population
    meanings = {
        "Starport": _PORTS.get(profile.port),
        "Size": f"{size * 1600:,} km across" if size else "asteroids" if size == 0 else None,
        "Atmosphere": _nth(_ATMOSPHERES, profile.atmosphere),
        "Hydrographics": None if water is None else f"{10 * min(water, 10)}% of the surface",
        "Population": None if people is None else f"{people:,}",
        "Government": _nth(_GOVERNMENTS, profile.government),
        "Law": _nth(_LAWS, profile.law),
        "Tech": _nth(_TECHS, profile.tech),
    }
    for (label, meaning), digit in zip(meanings.items(), uwp.replace("-", ""), strict=True):
        yield CodeRow(label, digit, meaning or ("" if digit in DIGITS else "unknown"))


def _nth(meanings: str, number: int | None) -> str:
    listed = meanings.split(";")
    return listed[number].strip() if number is not None and number < len(listed) else ""


def _each_of(codes: Sequence[str], meanings: Mapping[str, str]) -> str:
    return ", ".join(dict.fromkeys(meanings[code] for code in codes if code in meanings))


def _bodies(profile: Profile) -> str:
    counts = {"belt": profile.belts, "gas giant": profile.giants}
    return ", ".join(
        f"{count or 'no'} {noun}{'s' * (count != 1)}"
        for noun, count in counts.items()
        if count is not None
    )


def _star(star: Star) -> str:
    return _REMNANTS.get(star.size) or f"{_COLOURS[star.kind]} {_STAR_SIZES.get(star.size, 'star')}"
