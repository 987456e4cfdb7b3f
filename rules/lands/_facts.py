"""Rolling a realm's facts, faiths and trade."""

from collections.abc import Mapping

from rules.errors import RulesError
from rules.lands._luck import Luck
from rules.lands._profile import Profile, Share, largest_first, row_called
from rules.rulesets.lands import LandRules
from rules.worlds.conditions import holds

_ONE_FOREIGN_COURT_IN = 7
_ONE_STRAY_EXPORT_IN = 12
_ONE_ENCLAVE_IN = 5


def roll_facts(lands: LandRules, seed: str, held: Mapping[str, str]) -> dict[str, str]:
    """Each fact has its own dice, and is rolled again only if it does not suit what is held."""
    for key, row in held.items():
        if key not in lands.tables:
            raise RulesError(f"A realm has no fact “{key}”. It has: {', '.join(lands.tables)}.")
        if row not in (table := lands.tables[key]).rows:
            raise RulesError(f"{table.label} must be one of: {', '.join(table.rows)}.")
    is_stray = Luck("stray", seed).one_in(_ONE_STRAY_EXPORT_IN)
    suitable = _suitable(lands, {k: r for k, r in held.items() if not (is_stray and k == "export")})
    is_native = not Luck("court", seed).one_in(_ONE_FOREIGN_COURT_IN)
    if is_native:
        suitable["faith"] = (suitable["faith"] & suitable["court"]) or suitable["faith"]
    facts: dict[str, str] = {}
    for key, table in lands.tables.items():
        luck, known = Luck("realm", seed, key), None if is_stray and key == "export" else facts
        rolled = facts["faith"] if key == "court" and is_native else luck.pick(table.rows, known)
        if rolled not in suitable[key]:
            rows = {name: row for name, row in table.rows.items() if name in suitable[key]}
            rolled = luck.pick(rows, known) or rolled
        if chosen := held.get(key, rolled):
            facts[key] = chosen
    return facts


def _suitable(lands: LandRules, held: Mapping[str, str]) -> dict[str, set[str]]:
    """The rows that allow what is held, worked backwards. A need that cannot be met is dropped."""
    suitable = {k: {held[k]} if k in held else set(t.rows) for k, t in lands.tables.items()}
    for key, table in reversed(lands.tables.items()):
        conditions = [table.rows[row].when for row in suitable[key]]
        for earlier in set.intersection(*map(set, conditions)):
            allowed = {
                r for r in suitable[earlier] if any(r in when[earlier] for when in conditions)
            }
            suitable[earlier] = allowed or suitable[earlier]
    return suitable


def roll_faiths(lands: LandRules, rolled: Mapping[str, str], luck: Luck) -> tuple[Share, ...]:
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


def roll_trade(
    lands: LandRules, rolled: Mapping[str, str], luck: Luck
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A realm buys what its land does not give, as long as there is any such thing."""
    left = dict(lands.goods)
    sold = [left.pop(rolled["export"]).name] if "export" in rolled else []
    sold += [left.pop(key).name for _ in range(luck.roll(2)) if (key := luck.pick(left, rolled))]
    left = {key: good for key, good in left.items() if not holds(good.when, rolled)} or left
    bought = [left.pop(key).name for _ in range(1 + luck.roll(2)) if (key := luck.pick(left))]
    return tuple(sold), tuple(bought)


def roll_local_faiths(
    lands: LandRules, realm: Profile, luck: Luck, *, is_capital: bool
) -> tuple[Share, ...]:
    """The court's faith gathers in the capital, and now and then a minority has a town."""
    weights = {name: percent * luck.between(0.5, 1.5) for name, percent in realm.faiths}
    if is_capital:
        for name in weights:
            weights[name] += 25 * (row_called(lands.faiths, name) == realm.facts.get("court"))
    elif len(weights) > 1 and luck.one_in(_ONE_ENCLAVE_IN):
        weights[luck.any_of(list(weights)[1:])] += luck.between(90, 260)
    total = sum(weights.values())
    shares = largest_first(Share(name, int(100 * n / total)) for name, n in weights.items())
    spare = 100 - sum(share.percent for share in shares)
    return tuple(Share(name, n + spare * (i == 0)) for i, (name, n) in enumerate(shares))
