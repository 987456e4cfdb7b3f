"""Rolling a realm, and then its towns and neighbours."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from rules.errors import RulesError
from rules.lands._facts import roll_facts, roll_faiths, roll_local_faiths, roll_trade
from rules.lands._geography import Geography, Point
from rules.lands._luck import Luck
from rules.lands._profile import Profile, row_called
from rules.lands._scribe import Scribe
from rules.lands._wording import days_across, known_facts, looks
from rules.rulesets import Ruleset
from rules.rulesets.lands import LandRules, Tie, borrowed_words
from rules.worlds.conditions import Facts

_ATTEMPTS_AT_A_NEW_NAME = 20
_MOST_TOWNS = 7


@dataclass(frozen=True)
class Ruler:
    name: str
    story: str
    secret: str
    years: int


@dataclass(frozen=True)
class Town:
    name: str
    story: str
    profile: Profile
    point: Point


@dataclass(frozen=True)
class Realm:
    name: str
    capital: str
    seed: str
    profile: Profile
    ruler: Ruler


@dataclass(frozen=True)
class Neighbour:
    """`years` is how long the tie has lasted."""

    realm: Realm
    point: Point
    tie: Tie
    years: int


@dataclass(frozen=True)
class Region:
    """`rolled` has the row that came up on each table. The first town is the capital."""

    realm: Realm
    rolled: Mapping[str, str]
    towns: tuple[Town, ...]
    neighbours: tuple[Neighbour, ...]


def roll_region(ruleset: Ruleset, seed: str | int, held: Mapping[str, str] | None = None) -> Region:
    """The realm that belongs to this seed. What is `held` stands, and the rest is rolled to suit.

    `held` has the key of a row for any of `lands.tables`.
    """
    seed = str(seed)
    rolled = roll_facts(_lands(ruleset), seed, held or {})
    realm = _realm(ruleset, seed, rolled)
    towns = roll_towns(ruleset, seed, realm.profile)
    neighbours = tuple(_neighbours(ruleset, realm, {town.name for town in towns}))
    return Region(realm, rolled, towns, neighbours)


def _lands(ruleset: Ruleset) -> LandRules:
    if ruleset.lands is None:
        raise RulesError(f"{ruleset.name} has no tables for rolling realms.")
    return ruleset.lands


def _scribe(ruleset: Ruleset, *purpose: object) -> Scribe:
    return Scribe({**borrowed_words(ruleset), **_lands(ruleset).words}, Luck("words", *purpose))


def _realm(ruleset: Ruleset, seed: str, rolled: Mapping[str, str]) -> Realm:
    lands, luck = _lands(ruleset), Luck("realm", seed)
    rows = [lands.tables[key].rows[row] for key, row in rolled.items()]
    fewest, most = next((row.people for row in rows if row.people), (1000, 10_000))
    exports, imports = roll_trade(lands, rolled, Luck("trade", seed))
    profile = Profile(
        population=_rounded(math.exp(luck.between(math.log(fewest), math.log(most)))),
        faiths=roll_faiths(lands, rolled, Luck("faiths", seed)),
        exports=exports,
        imports=imports,
        facts={key: row for key, row in rolled.items() if key not in ("faith", "export")},
    )
    facts = {**rolled, "sex": luck.any_of(["female", "male"])}
    capital = _scribe(ruleset, seed, "towns").write("place", facts)
    scribe = _scribe(ruleset, seed, "court")
    name, ruler, story, secret = (
        scribe.write(key, facts, capital)
        for key in ("realm", "ruler", "ruler_story", "ruler_secret")
    )
    return Realm(name, capital, seed, profile, Ruler(ruler, story, secret, luck.roll(8)))


def _rounded(people: float) -> int:
    return max(10, int(float(f"{people:.2g}")))


def roll_towns(
    ruleset: Ruleset, seed: str, realm: Profile, taken: Collection[str] = ()
) -> tuple[Town, ...]:
    """The towns of the realm with this seed, capital first. `taken` are names to avoid."""
    lands = _lands(ruleset)
    facts, land = known_facts(lands, realm), Geography(seed, looks(lands, realm))
    namer, scribe = _scribe(ruleset, seed, "towns"), _scribe(ruleset, seed, "stories")
    sites = {key: site for key, site in lands.sites.items() if site.at in {"inland", *land.looks}}
    largest = (realm.population or 50_000) * Luck("capital", seed).between(0.04, 0.09)
    towns: list[Town] = []
    unused = dict(sites)
    for rank in range(min(_MOST_TOWNS, 2 + (days_across(lands, realm) or 2))):
        luck = Luck("town", seed, rank)
        site = luck.pick(unused, facts) or luck.pick(sites, facts) or ""
        unused.pop(site, None)
        profile = Profile(
            population=_rounded(largest * luck.between(0.75, 1) / (1 + 1.3 * rank)),
            faiths=roll_local_faiths(lands, realm, luck, is_capital=rank == 0),
            exports=realm.exports[rank : rank + 1],
            facts={"site": site},
        )
        here = {**facts, "site": site, "sex": luck.any_of(["female", "male"])}
        if profile.faiths and (faith := row_called(lands.faiths, profile.faiths[0].name)):
            here["faith"] = faith
        name = _new_name(namer, here if rank else facts, {*taken, *(t.name for t in towns)})
        point = land.site(sites[site].at, [town.point for town in towns], luck)
        towns.append(Town(name, scribe.write("town_story", here), profile, point))
    return tuple(towns)


def _new_name(namer: Scribe, facts: Facts, taken: Collection[str]) -> str:
    for _ in range(_ATTEMPTS_AT_A_NEW_NAME):
        if (name := namer.write("place", facts)) not in taken:
            break
    return name


def _neighbours(ruleset: Ruleset, realm: Realm, taken: set[str]) -> Iterator[Neighbour]:
    lands, luck = _lands(ruleset), Luck("neighbours", realm.seed)
    marches = list(Geography(realm.seed, looks(lands, realm.profile)).marches)
    ties, facts = dict(enumerate(lands.ties)), known_facts(lands, realm.profile)
    seeds = (f"{realm.seed}.{number}" for number in count(1))
    for _ in range(min(len(marches), luck.any_of([2, 3, 3, 4]))):
        if (number := luck.pick(ties, facts)) is None:
            return
        tie = ties[number]
        ties = {
            n: t for n, t in ties.items() if (t.relation, t.reverse) != (tie.relation, tie.reverse)
        }
        for _ in range(_ATTEMPTS_AT_A_NEW_NAME):
            seed = next(seeds)
            other = _realm(ruleset, seed, roll_facts(lands, seed, {}))
            if not {other.capital, other.name} & {realm.name, *taken}:
                break
        taken |= {other.capital, other.name}
        yield Neighbour(other, marches.pop(luck.roll(len(marches)) - 1), tie, luck.roll(40))
