"""The format of a ruleset's `lands:` section. docs/lands.md explains it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from rules.errors import RulesError
from rules.relations import RELATION_KINDS
from rules.rulesets._references import check_known
from rules.rulesets.base import Frozen, Key, ShortText
from rules.rulesets.lifepath import PickRule
from rules.worlds.conditions import Bounds, Condition
from rules.worlds.tables import Phrase, placeholders

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

MOST_PEOPLE = 10**12
REQUIRED_WORDS = ("place", "realm", "ruler", "ruler_story", "ruler_secret", "town_story")

_NUMBERS = ("population", "faith_share", "court_share", "stray_exports")
_GOODS = ("export", "import", "stray_export")
_MOST_ROWS = 200

Look = Literal[
    "fields", "hills", "mountains", "forest", "marsh", "desert", "ruins", "coast", "river", "lake"
]
Shore = Literal["coast", "river", "lake", "inland"]
_People = Annotated[int, Field(ge=100, le=MOST_PEOPLE)]


class Chance(Frozen):
    """Something that can come up only while `when` holds."""

    when: Condition = {}
    weight: int = Field(default=1, ge=1, le=1000)


class Row(Chance):
    """`name` stands in a list, and `text` in a sentence. The rest shapes the realm and its map."""

    name: ShortText
    text: str = ""
    looks: tuple[Look, ...] = ()
    people: tuple[_People, _People] | None = None
    days: int | None = Field(default=None, ge=1, le=100)


class Site(Chance):
    """Why a town stands where it does. Those born there take after the row `birthplace`."""

    name: ShortText
    text: str
    at: Shore = "inland"
    birthplace: Key | None = None


class Tie(Chance):
    """How a realm stands with a neighbour. With `reverse`, the neighbour is its source."""

    relation: str
    reverse: bool = False
    secret: bool = False
    note: str = Field(default="", max_length=200)


class Fact(Frozen):
    label: ShortText
    rows: dict[Key, Row] = Field(min_length=1, max_length=_MOST_ROWS)


class OddityRule(Frozen):
    title: ShortText
    when: Condition = Field(min_length=1)
    question: str


class Words(Frozen):
    when: Condition
    words: tuple[str, ...] = Field(min_length=1)


class LandRules(Frozen):
    """Facts are rolled in the order listed, after `faith` and `court`."""

    faiths: dict[Key, Row] = Field(min_length=2, max_length=_MOST_ROWS)
    facts: dict[Key, Fact] = Field(min_length=1, max_length=30)
    goods: dict[Key, Row] = Field(min_length=6, max_length=_MOST_ROWS)
    sites: dict[Key, Site] = Field(min_length=1, max_length=_MOST_ROWS)
    birthplace: Key | None = None
    ties: tuple[Tie, ...] = Field(min_length=1, max_length=_MOST_ROWS)
    description: tuple[tuple[Phrase, ...], ...] = Field(max_length=30)
    oddities: dict[Key, OddityRule] = Field(default={}, max_length=_MOST_ROWS)
    words: dict[Key, Annotated[tuple[str | Words, ...], Field(min_length=1)]]

    @cached_property
    def tables(self) -> dict[str, Fact]:
        """All that is rolled for a realm and can be held, in order."""
        return {
            "faith": Fact(label="Main faith", rows=self.faiths),
            "court": Fact(label="Faith of the court", rows=self.faiths),
            **self.facts,
            "export": Fact(label="Chief export", rows=self.goods),
        }


def birth_table(ruleset: "Ruleset") -> str | None:
    """The table of the lifepath in whose place the campaign's towns are offered."""
    picks = (step for step in ruleset.lifepath.steps.values() if isinstance(step, PickRule))
    return next((pick.table for pick in picks if pick.offered == "birthplaces"), None)


def borrowed_words(ruleset: "Ruleset") -> dict[str, tuple[str, ...]]:
    """The lifepath's plain lists of names, on which the lands can draw too."""
    return {
        key: tuple(map(str, words))
        for key, words in ruleset.lifepath.words.items()
        if all(isinstance(word, str) and "{" not in word for word in words)
    }


def check_lands(ruleset: "Ruleset") -> None:
    if (lands := ruleset.lands) is None:
        return
    rolled = _check_facts(lands)
    for key, good in lands.goods.items():
        _check_condition(f"lands.goods.{key}", good.when, rolled)
    for key, site in lands.sites.items():
        _check_condition(f"lands.sites.{key}", site.when, rolled)
    if not any(site.at == "inland" and not site.when for site in lands.sites.values()):
        raise RulesError("lands.sites: One must be inland and have no `when`, to fit any realm.")
    if table := birth_table(ruleset):
        rows = [lands.birthplace, *(site.birthplace for site in lands.sites.values())]
        check_known("lands.sites", filter(None, rows), ruleset.table(table), f"rows of {table}")
    for number, tie in enumerate(lands.ties):
        check_known(f"lands.ties.{number}", [tie.relation], RELATION_KINDS, "kinds of relation")
        _check_condition(f"lands.ties.{number}", tie.when, rolled)
    _check_sentences(lands, rolled | dict.fromkeys(_NUMBERS) | dict.fromkeys(_GOODS, lands.goods))
    _check_words(lands, rolled, borrowed_words(ruleset))


_Known = Mapping[str, Collection[str] | None]
"""The choices of each fact, or None for a number."""


def _check_facts(lands: LandRules) -> dict[str, Collection[str] | None]:
    earlier: dict[str, Collection[str] | None] = {"faith": lands.faiths, "court": lands.faiths}
    for key, faith in lands.faiths.items():
        _check_condition(f"lands.faiths.{key}", faith.when, {})
    taken = {*earlier, *_NUMBERS, *_GOODS, "exports", "imports", "faiths", "site", "sex"}
    for key, fact in lands.facts.items():
        if key in taken | {"capital", "seed", "name", "visibility"}:
            raise RulesError(f"lands.facts.{key}: That key has a meaning already. Choose another.")
        for name, row in fact.rows.items():
            _check_condition(f"lands.facts.{key}.rows.{name}", row.when, earlier)
            if row.people and row.people[0] > row.people[1]:
                raise RulesError(f"lands.facts.{key}.rows.{name}: The lower number comes first.")
        earlier[key] = fact.rows
    if not any(all(r.people and r.days for r in f.rows.values()) for f in lands.facts.values()):
        raise RulesError("lands.facts: One fact must give `people` and `days` in all its rows.")
    return earlier


def _check_sentences(lands: LandRules, known: _Known) -> None:
    for number, phrases in enumerate(lands.description):
        for phrase in phrases:
            place = f"lands.description.{number}"
            _check_condition(place, phrase.when, known)
            check_known(place, placeholders(phrase.text), [*known, "exports", "imports"], "facts")
    for key, oddity in lands.oddities.items():
        _check_condition(f"lands.oddities.{key}", oddity.when, known)
        check_known(f"lands.oddities.{key}", placeholders(oddity.question), known, "facts")


def _check_words(lands: LandRules, rolled: _Known, borrowed: Iterable[str]) -> None:
    for key in REQUIRED_WORDS:
        if key not in lands.words:
            raise RulesError(f"lands.words: There must be a list called “{key}”.")
    known = {**rolled, "sex": ("female", "male"), "site": lands.sites}
    above = {*borrowed, "capital"}
    for key, entries in lands.words.items():
        for entry in entries:
            if isinstance(entry, Words):
                _check_condition(f"lands.words.{key}", entry.when, known)
            for word in entry.words if isinstance(entry, Words) else [entry]:
                check_known(f"lands.words.{key}", placeholders(word), above, "lists above it")
        above.add(key)


def _check_condition(place: str, condition: Condition, known: _Known) -> None:
    check_known(place, condition, known, "facts that it can rest on")
    for key, allowed in condition.items():
        choices = known[key]
        if isinstance(allowed, Bounds) != (choices is None):
            needed = "`min` or `max`" if choices is None else "a list of its rows"
            raise RulesError(f"{place}: “{key}” takes {needed}.")
        if choices is not None and not isinstance(allowed, Bounds):
            check_known(place, allowed, choices, f"rows of {key}")
