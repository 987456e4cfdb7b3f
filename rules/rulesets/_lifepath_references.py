"""Checks that a lifepath names only things that exist, so that no life trips over a typo."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rules.errors import RulesError
from rules.rulesets._content_references import check_characteristics
from rules.rulesets._lifepath_bounds import (
    check_costs_rise,
    check_no_circles,
    filled_length,
    word_lengths,
)
from rules.rulesets._limits import MAX_BUDGET
from rules.rulesets._references import RESERVED, check_formula, check_known, sheet_names
from rules.rulesets.advancement import Years
from rules.rulesets.lifepath import (
    PLACEHOLDER,
    CheckRule,
    Decision,
    FittingWords,
    FrequencyRule,
    GrantRule,
    Option,
    Outcome,
    PickRule,
    RepeatRule,
    RequireRule,
    RollRule,
    Rule,
    SpendRule,
    TextRule,
)

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


def check_lifepath(ruleset: "Ruleset") -> None:
    lifepath = ruleset.lifepath
    checker = _Checker(ruleset)
    checker.check_start("lifepath.start", lifepath.start)
    for key, method in ruleset.methods.items():
        if method.start:
            checker.check_start(f"methods.{key}.start", method.start)
    if ruleset.advancement.years:
        checker.check_years(ruleset.advancement.years)
    checker.check_words()
    for key, rule in lifepath.steps.items():
        checker.check_rule(f"lifepath.steps.{key}", rule)
    for table, key, option in _options(ruleset):
        is_characteristic = table in ruleset.characteristics
        place = (
            f"characteristics.{table}.options" if is_characteristic else f"lifepath.tables.{table}"
        )
        checker.check_option(f"{place}.{key}", option)
    for tag, skills in lifepath.tag_skills.items():
        check_known(f"lifepath.tag_skills.{tag}", skills, ruleset.skills | ruleset.powers, "skills")
    check_no_circles(lifepath)


class _Checker:
    def __init__(self, ruleset: "Ruleset") -> None:
        self._ruleset = ruleset
        self._lifepath = ruleset.lifepath
        self._sheet_names = sheet_names(ruleset)
        self._counts = _count_names(ruleset)
        self._tables = {*self._lifepath.tables, *ruleset.characteristics}
        self._skills = {*ruleset.skills, *ruleset.powers}
        self._names = self._sheet_names | self._counts | _history_names(ruleset)
        self._dice_names = self._names | {f"roll.{key}" for key in ruleset.rolls}
        self._prompt_words = {"name", *self._names, *self._tables}
        self._story_words = {*self._prompt_words, *self._lifepath.words}
        self._word_lengths = word_lengths(self._lifepath)

    def check_start(self, place: str, start: tuple[str, ...]) -> None:
        self._check_steps(place, start)
        if not isinstance(self._lifepath.steps[start[0]], Decision):
            raise RulesError(f"{place}: a life must begin with a text, a pick or a spend.")

    def check_years(self, years: Years) -> None:
        self.check_start("advancement.years.term", years.term)
        tables = self._lifepath.tables
        check_known("advancement.years.without", years.without, tables, "tables")
        for table, keys in years.without.items():
            check_known(f"advancement.years.without.{table}", keys, tables[table], "options")
        counters = {name for name in self._counts if name.startswith("count.")}
        check_known("advancement.years.counts", years.counts, counters, "counts")
        for name, amount in years.counts.items():
            check_formula(f"advancement.years.counts.{name}", amount, self._sheet_names)

    def check_words(self) -> None:
        taken = RESERVED | self._sheet_names
        for key in (*self._lifepath.tables, *self._lifepath.words):
            if key in taken:
                raise RulesError(f"lifepath: “{key}” is in use, so no table or word can have it.")
            taken.add(key)
        # A list sees only those above it, which rules out circles.
        known = set(self._prompt_words)
        for key, entries in self._lifepath.words.items():
            self._check_texts(f"lifepath.words.{key}", self._lifepath.every_word(key), known)
            for entry in entries:
                if isinstance(entry, FittingWords):
                    check_formula(f"lifepath.words.{key}", entry.when, self._names)
            known.add(key)

    def check_rule(self, place: str, rule: Rule) -> None:
        if isinstance(rule, Decision):
            self._check_texts(place, [rule.title, rule.help], self._prompt_words)
            self._check_steps(f"{place}.then", rule.then)
        if isinstance(rule, Decision | RollRule | FrequencyRule):
            self._check_texts(f"{place}.story", [rule.story], self._story_words | {"choice"})
        self._check_kind(place, rule)

    def _check_kind(self, place: str, rule: Rule) -> None:
        match rule:
            case TextRule():
                self._check_texts(f"{place}.suggestion", [rule.suggestion], self._story_words)
                self._check_tables(f"{place}.renames", [rule.renames] if rule.renames else [])
            case PickRule() | RollRule():
                self._check_tables(f"{place}.table", [rule.table])
            case SpendRule():
                self._check_spend(place, rule)
            case CheckRule():
                check_formula(f"{place}.dice", rule.dice, self._dice_names, dice=True)
                check_formula(f"{place}.target", rule.target, self._names)
                self._check_outcome(f"{place}.success", rule.success)
                self._check_outcome(f"{place}.failure", rule.failure)
            case GrantRule():
                self._check_outcome(place, rule)
            case RepeatRule():
                check_formula(f"{place}.until", rule.until, self._names)
                self._check_steps(f"{place}.steps", rule.steps)
            case RequireRule():
                check_formula(f"{place}.test", rule.test, self._names)
                self._check_steps(place, (*rule.then, *rule.otherwise))

    def check_option(self, place: str, option: Option) -> None:
        self._check_outcome(place, option)
        self._check_texts(f"{place}.description", [option.description], self._prompt_words)
        check_known(f"{place}.opens", option.opens, self._skills, "skills")
        check_formula(f"{place}.when", option.when, self._names)
        check_formula(f"{place}.weight", option.weight, self._names)
        for need in option.requires:
            check_formula(f"{place}.requires", need.test, self._names)
        for key, value in option.values.items():
            check_formula(f"{place}.values.{key}", value, self._sheet_names)
        check_known(f"{place}.labels", option.labels, option.values, "option's values")

    def _check_outcome(self, place: str, outcome: Outcome) -> None:
        amounts = {"years": outcome.years, "money": outcome.money}
        for group, key, amount in outcome.gains():
            check_known(f"{place}.{group}", [key], self._ruleset.group(group), group)
            amounts[f"{group}.{key}"] = amount
        check_known(f"{place}.counts", outcome.counts, self._counts, "counts and options' values")
        amounts |= {f"counts.{name}": amount for name, amount in outcome.counts.items()}
        for field, amount in amounts.items():
            check_formula(f"{place}.{field}", amount, self._dice_names, dice=True)
        self._check_texts(f"{place}.story", [outcome.story], self._story_words)
        self._check_texts(f"{place}.death", [outcome.death], self._story_words)
        check_characteristics(self._ruleset, f"{place}.characteristics", outcome.characteristics)
        check_known(f"{place}.specialties", outcome.specialties, self._skills, "skills")
        self._check_texts(f"{place}.specialties", outcome.specialties.values(), self._story_words)
        for kind, text in outcome.records.items():
            where = f"{place}.records.{kind}"
            self._check_texts(where, [text.name, text.detail], self._story_words)
        self._check_steps(f"{place}.then", outcome.then)

    def _check_spend(self, place: str, rule: SpendRule) -> None:
        check_known(f"{place}.keys", rule.keys, self._ruleset.group(rule.over), rule.over)
        self._check_tables(f"{place}.opened_by", rule.opened_by)
        check_formula(f"{place}.cost", rule.cost, {"amount"})
        if rule.opened_by and rule.over not in ("skills", "powers"):
            raise RulesError(f"{place}.opened_by: options open only skills and powers.")
        content = self._ruleset.group(rule.over).values()
        tags = {tag for item in content for tag in getattr(item, "tags", ())}
        check_known(f"{place}.tags", rule.tags, tags, f"tags of {rule.over}")
        self._check_budget(place, rule)
        if rule.minimum > rule.maximum:
            raise RulesError(f"{place}: the minimum is above the maximum.")
        check_costs_rise(f"{place}.cost", rule)
        if rule.pattern and (sum(rule.pattern), max(rule.pattern)) != (rule.budget, rule.maximum):
            raise RulesError(f"{place}.pattern: it must add up to the budget, and top at maximum.")

    def _check_budget(self, place: str, rule: SpendRule) -> None:
        check_formula(f"{place}.budget", rule.budget, self._names)
        if rule.budget is None and rule.paid_with is None:
            raise RulesError(f"{place}: it needs a `budget`, or to be `paid_with` something.")
        if isinstance(rule.budget, int) and not (rule.paid_with or 1 <= rule.budget <= MAX_BUDGET):
            raise RulesError(f"{place}.budget: it must be from 1 to {MAX_BUDGET:,}.")
        if rule.paid_with and rule.pattern:
            raise RulesError(f"{place}.pattern: a pattern cannot be `paid_with` anything.")
        if rule.paid_with == "points" and not any(m.points for m in self._ruleset.methods.values()):
            raise RulesError(f"{place}.paid_with: no method has `points`.")

    def _check_steps(self, place: str, keys: Iterable[str]) -> None:
        check_known(place, keys, self._lifepath.steps, "steps")

    def _check_tables(self, place: str, keys: Iterable[str]) -> None:
        check_known(place, keys, self._tables, "tables")

    def _check_texts(self, place: str, templates: Iterable[str], known: set[str]) -> None:
        for template in templates:
            check_known(place, PLACEHOLDER.findall(template), known, "placeholders allowed here")
            filled_length(place, template, self._word_lengths)


def _options(ruleset: "Ruleset") -> Iterator[tuple[str, str, Option]]:
    for table in (*ruleset.lifepath.tables, *ruleset.characteristics):
        for key, option in ruleset.table(table).items():
            yield table, key, option


def _outcomes(ruleset: "Ruleset") -> Iterator[Outcome]:
    yield from (option for _, _, option in _options(ruleset))
    for rule in ruleset.lifepath.steps.values():
        if isinstance(rule, GrantRule):
            yield rule
        elif isinstance(rule, CheckRule):
            yield from (rule.success, rule.failure)


def _count_names(ruleset: "Ruleset") -> set[str]:
    """What `counts` can raise: any `count.…`, and the values of options."""
    raised = {name for outcome in _outcomes(ruleset) for name in outcome.counts}
    values = {f"{table}.{name}" for table, _, row in _options(ruleset) for name in row.values}
    return values | {name for name in raised if name.startswith("count.")}


def _history_names(ruleset: "Ruleset") -> set[str]:
    names = {f"tag.{tag}" for tag in ruleset.lifepath.tag_skills} | {"points.left"}
    for table, key, option in _options(ruleset):
        names |= {f"took.{table}", f"took.{table}.{key}", *(f"tag.{tag}" for tag in option.tags)}
    return names
