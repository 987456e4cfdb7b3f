"""Rolling a realm, and then its towns and neighbours."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from rules.errors import RulesError
from rules.lands._geography import Geography, Point
from rules.lands._luck import Luck
from rules.lands._profile import Profile, Share, largest_first, row_called
from rules.lands._scribe import Scribe
from rules.lands._wording import days_across, known_facts, looks
from rules.rulesets import Ruleset
from rules.rulesets.lands import LandRules, Tie, borrowed_words
from rules.worlds.conditions import Facts, holds

_ATTEMPTS_TO_FIT = 300
_ATTEMPTS_AT_A_NEW_NAME = 20
_MOST_TOWNS = 7
# One in so many.
_FOREIGN_COURT, _STRAY_EXPORT, _ENCLAVE = 7, 12, 5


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
    rolled = _roll_to_fit(_lands(ruleset), seed, held or {})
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


def _roll_to_fit(lands: LandRules, seed: str, held: Mapping[str, str]) -> dict[str, str]:
    for key, row in held.items():
        if key not in lands.tables:
            raise RulesError(f"A realm has no fact “{key}”. It has: {', '.join(lands.tables)}.")
        if row not in (table := lands.tables[key]).rows:
            raise RulesError(f"{table.label} must be one of: {', '.join(table.rows)}.")
    for attempt in range(_ATTEMPTS_TO_FIT):
        facts = _roll_facts(lands, f"{seed}/{attempt}", held)
        if all(holds(lands.tables[key].rows[row].when, facts) for key, row in held.items()):
            break
    return facts


def _roll_facts(lands: LandRules, seed: str, held: Mapping[str, str]) -> dict[str, str]:
    facts: dict[str, str] = {}
    for key, table in lands.tables.items():
        luck = Luck("realm", seed, key)
        if key in held:
            facts[key] = held[key]
        elif key == "faith" and "court" in held and not luck.one_in(_FOREIGN_COURT):
            facts[key] = held["court"]
        elif key == "court" and not luck.one_in(_FOREIGN_COURT):
            facts[key] = facts["faith"]
        elif row := luck.pick(
            table.rows, None if key == "export" and luck.one_in(_STRAY_EXPORT) else facts
        ):
            facts[key] = row
    return facts


def _realm(ruleset: Ruleset, seed: str, rolled: Mapping[str, str]) -> Realm:
    lands, luck = _lands(ruleset), Luck("realm", seed)
    rows = [lands.tables[key].rows[row] for key, row in rolled.items()]
    fewest, most = next((row.people for row in rows if row.people), (1000, 10_000))
    exports, imports = _trade(lands, rolled, Luck("trade", seed))
    profile = Profile(
        population=_rounded(math.exp(luck.between(math.log(fewest), math.log(most)))),
        faiths=_faiths(lands, rolled, Luck("faiths", seed)),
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


def _faiths(lands: LandRules, rolled: Mapping[str, str], luck: Luck) -> tuple[Share, ...]:
    others = {key: row for key, row in lands.faiths.items() if key != rolled["faith"]}
    weights = {rolled["court"]: luck.between(0.1, 0.9)} if rolled["court"] in others else {}
    for _ in range(1 + luck.roll(3)):
        key = luck.pick({k: row for k, row in others.items() if k not in weights})
        if key:
            weights[key] = luck.between(0.3, 1) ** 2
    rest = luck.between(8, 49) / sum(weights.values())
    percents = {key: max(1, int(weight * rest)) for key, weight in weights.items()}
    percents = {rolled["faith"]: 100 - sum(percents.values()), **percents}
    return largest_first(Share(lands.faiths[key].name, n) for key, n in percents.items())


def _trade(
    lands: LandRules, rolled: Mapping[str, str], luck: Luck
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A realm buys what its land does not give, as long as there is any such thing."""
    left = dict(lands.goods)
    sold = [left.pop(rolled["export"]).name] if "export" in rolled else []
    sold += [left.pop(key).name for _ in range(luck.roll(2)) if (key := luck.pick(left, rolled))]
    left = {key: good for key, good in left.items() if not holds(good.when, rolled)} or left
    bought = [left.pop(key).name for _ in range(1 + luck.roll(2)) if (key := luck.pick(left))]
    return tuple(sold), tuple(bought)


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
            faiths=_local_faiths(lands, realm, luck, is_capital=rank == 0),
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


def _local_faiths(
    lands: LandRules, realm: Profile, luck: Luck, *, is_capital: bool
) -> tuple[Share, ...]:
    """The court's faith gathers in the capital, and now and then a minority has a town."""
    weights = {name: percent * luck.between(0.5, 1.5) for name, percent in realm.faiths}
    if is_capital:
        for name in weights:
            weights[name] += 25 * (row_called(lands.faiths, name) == realm.facts.get("court"))
    elif len(weights) > 1 and luck.one_in(_ENCLAVE):
        weights[luck.any_of(list(weights)[1:])] += luck.between(90, 260)
    total = sum(weights.values())
    shares = largest_first(Share(name, int(100 * n / total)) for name, n in weights.items())
    spare = 100 - sum(share.percent for share in shares)
    return tuple(Share(name, n + spare * (i == 0)) for i, (name, n) in enumerate(shares))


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
            other = _realm(ruleset, seed, _roll_to_fit(lands, seed, {}))
            if not {other.capital, other.name} & {realm.name, *taken}:
                break
        taken |= {other.capital, other.name}
        yield Neighbour(other, marches.pop(luck.roll(len(marches)) - 1), tie, luck.roll(40))
