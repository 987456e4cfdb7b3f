"""What a place's facts add up to: its description, its oddities and the look of its map."""

from collections.abc import Iterator, Sequence

from rules.lands._luck import Luck
from rules.lands._profile import Profile, row_called
from rules.rulesets.lands import LandRules, Row
from rules.worlds import Facts, FactValue, Oddity
from rules.worlds.conditions import holds
from rules.worlds.tables import PLACEHOLDER, Phrase, placeholders

_SOURCES = {
    "faith": ["faiths"],
    "faith_share": ["faiths"],
    "court_share": ["court", "faiths"],
    "export": ["exports"],
    "import": ["imports"],
    "stray_export": ["exports"],
    "stray_exports": ["exports"],
}


def known_facts(lands: LandRules, profile: Profile) -> dict[str, FactValue]:
    """All that a condition can ask about. A faith or a good that the rules lack keeps its name."""
    facts: dict[str, FactValue] = {key: row for key, row, _ in _rows(lands, profile)}
    if profile.population is not None:
        facts["population"] = profile.population
    if profile.faiths:
        shares = {row_called(lands.faiths, name) or name: n for name, n in profile.faiths}
        facts["faith"], facts["faith_share"] = next(iter(shares.items()))
        if "court" in facts:
            facts["court_share"] = shares.get(str(facts["court"]), 0)
    for key, goods in (("export", profile.exports), ("import", profile.imports)):
        if goods:
            facts[key] = row_called(lands.goods, goods[0]) or goods[0]
            facts[f"{key}s"] = _listed(goods)
    sold = filter(None, (row_called(lands.goods, name) for name in profile.exports))
    if strays := [key for key in sold if _is_known_not_to_fit(lands.goods[key], facts)]:
        facts["stray_export"], facts["stray_exports"] = strays[0], len(strays)
    return facts


def _is_known_not_to_fit(row: Row, facts: Facts) -> bool:
    return row.when.keys() <= facts.keys() and not holds(row.when, facts)


def _rows(lands: LandRules, profile: Profile) -> Iterator[tuple[str, str, Row]]:
    """A stored realm can outlive a row that a later revision of the rules drops."""
    for key, table in lands.tables.items():
        if row := table.rows.get(chosen := profile.facts.get(key, "")):
            yield key, chosen, row


def looks(lands: LandRules, profile: Profile) -> tuple[str, ...]:
    """What its map shows. The first kind of ground covers the most."""
    return tuple(look for _, _, row in _rows(lands, profile) for look in row.looks)


def days_across(lands: LandRules, profile: Profile) -> int | None:
    return next((row.days for _, _, row in _rows(lands, profile) if row.days), None)


def summary(lands: LandRules | None, profile: Profile) -> str:
    """One line, such as “Port · 4,200 people · Druze 60%”."""
    parts = []
    if lands and (site := lands.sites.get(profile.facts.get("site", ""))):
        parts.append(site.name)
    elif lands:
        parts += [row.name for _, _, row in _rows(lands, profile) if row.looks][:1]
    if profile.population is not None:
        parts.append(f"{profile.population:,} {'person' if profile.population == 1 else 'people'}")
    if profile.faiths:
        name, percent = profile.faiths[0]
        parts.append(f"{name} {percent}%")
    return " · ".join(parts)


def description(lands: LandRules, profile: Profile, seed: str) -> str:
    """A few sentences of plain text, fit to read aloud. The seed chooses among equal wordings."""
    if site := lands.sites.get(profile.facts.get("site", "")):
        return site.text
    facts, sentences = known_facts(lands, profile), []
    for number, phrases in enumerate(lands.description):
        if fitting := _fullest(phrases, facts):
            phrase = Luck("wording", seed, number).any_of(fitting)
            sentences.append(_capitalised(_filled(phrase.text, lands, facts)))
    return " ".join(sentences)


def _fullest(phrases: Sequence[Phrase], facts: Facts) -> list[Phrase]:
    """Of the phrases that fit, those that rest on the most facts."""
    needs = [(phrase, placeholders(phrase.text) | phrase.when.keys()) for phrase in phrases]
    fitting = [(p, len(keys)) for p, keys in needs if keys <= facts.keys() and holds(p.when, facts)]
    most = max((used for _, used in fitting), default=0)
    return [phrase for phrase, used in fitting if used == most]


def find_oddities(lands: LandRules, profile: Profile) -> tuple[Oddity, ...]:
    """Those that rest wholly on known facts. Each names the profile's fields that it rests on."""
    facts, found = known_facts(lands, profile), []
    for key, rule in lands.oddities.items():
        needs = rule.when.keys() | placeholders(rule.question)
        if needs <= facts.keys() and holds(rule.when, facts):
            if needs & {"stray_export", "stray_exports"}:
                needs |= lands.goods[str(facts["stray_export"])].when.keys()
            fields = {field for fact in needs for field in _SOURCES.get(fact, [fact])}
            question = _capitalised(_filled(rule.question, lands, facts))
            found.append(Oddity(key, rule.title, question, tuple(sorted(fields))))
    return tuple(found)


def _filled(text: str, lands: LandRules, facts: Facts) -> str:
    def quote(key: str) -> str:
        value = facts[key]
        if not isinstance(value, str):
            return f"{value:,}"
        table = lands.tables.get("export" if key in ("import", "stray_export") else key)
        row = table.rows.get(value) if table else None
        return (row.text or row.name) if row else value

    return PLACEHOLDER.sub(lambda match: quote(match["key"]), text)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
