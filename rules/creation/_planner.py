"""Answers one decision as a player would who wants certain skills by a certain age."""

from collections import Counter
from collections.abc import Mapping

from rules.creation._asking import next_decision
from rules.creation._life import Life
from rules.creation._market import Market, market
from rules.creation._outlook import Outlook, names_of, names_tested
from rules.creation._prompts import ROLL_FOR_ME, Answer, Offers
from rules.creation._scope import Scope
from rules.creation._spending import aimed_spread
from rules.creation._tables import closed_reason, pick_options, roll_option
from rules.dice import DiceSource
from rules.rulesets import Ruleset
from rules.rulesets.content import PREFIXES
from rules.rulesets.lifepath import Option, Outcome, PickRule, SpendRule
from rules.sheets import Sheet
from rules.sheets.values import skill_rank

_RANKS_OF_AN_OPENING = 2
_WORTH_OF_A_PREREQUISITE = 3
_STRAYS_ONCE_IN = 12
_PREFIX_OF = {group: f"{prefix}." for prefix, group in PREFIXES.items()}


def missing_ranks(ruleset: Ruleset, wanted: Mapping[str, int], sheet: Sheet) -> dict[str, int]:
    gaps = {key: rank - skill_rank(ruleset, sheet, key) for key, rank in wanted.items()}
    return {key: gap for key, gap in gaps.items() if gap > 0}


class Planner:
    """It guesses from the data and strays now and then, so that no two tries are alike."""

    def __init__(
        self,
        ruleset: Ruleset,
        wanted: Mapping[str, int],
        age: int | None,
        offers: Offers,
        whim: DiceSource,
    ) -> None:
        self._ruleset = ruleset
        self._wanted = wanted
        self._age = age
        self._offers = offers
        self._whim = whim
        self._outlook = Outlook(ruleset)
        self._lessons: dict[tuple[str, str], Counter[str]] = {}
        self._later_lessons: dict[tuple[str, ...], Counter[str]] = {}

    def answer(self, life: Life, *, stray: bool) -> Answer:
        scope = Scope(self._ruleset, life)
        rule = next_decision(scope)
        missing = missing_ranks(self._ruleset, self._wanted, life.sheet)
        if isinstance(rule, PickRule):
            return self._pick(scope, rule, missing, stray)
        if isinstance(rule, SpendRule) and missing:
            return self._spend(scope, rule, missing)
        return ROLL_FOR_ME

    def _pick(
        self, scope: Scope, rule: PickRule, missing: Mapping[str, int], stray: bool
    ) -> Answer:
        options = {
            key: option
            for key, option in pick_options(scope, rule, self._offers).items()
            if not closed_reason(scope, option)
        }
        if not options:
            return ROLL_FOR_ME
        if stray and self._whim.roll(2) == 1:
            return list(options)[self._whim.roll(len(options)) - 1]
        options = self._timely(scope, rule, options, missing)
        if missing and self._whim.roll(_STRAYS_ONCE_IN) > 1:
            options = self._most_promising(scope, rule, options, missing)
        rolled = roll_option(scope, options, self._whim)
        return rolled[0] if rolled else ROLL_FOR_ME

    def _timely(
        self, scope: Scope, rule: PickRule, options: dict[str, Option], missing: Mapping[str, int]
    ) -> dict[str, Option]:
        """Those that stop if the time has come, and otherwise those that go on."""
        if self._age is None and not missing:
            return options
        is_time = self._age is not None and scope.life.sheet.age >= self._age
        return {
            key: option
            for key, option in options.items()
            if self._outlook.stops(rule.table, key, option) == is_time
        } or options

    def _most_promising(
        self, scope: Scope, rule: PickRule, options: dict[str, Option], missing: Mapping[str, int]
    ) -> dict[str, Option]:
        lacking = self._prerequisites(scope, missing)
        promise = {}
        for key, option in options.items():
            lessons = self._taught_by(rule.table, key, option)
            ranks = sum(min(gap, lessons[skill]) for skill, gap in missing.items())
            unlocks = not lacking.isdisjoint(_names_raised(rule.table, key, option))
            promise[key] = ranks + _WORTH_OF_A_PREREQUISITE * unlocks
        best = max(promise.values())
        good_enough = best - 1 if best > 1 and self._whim.roll(3) == 1 else best
        return {key: option for key, option in options.items() if promise[key] >= good_enough}

    def _taught_by(self, table: str, key: str, option: Option) -> Counter[str]:
        """About how many ranks the option brings. What it only might lead to counts for one."""
        if (table, key) not in self._lessons:
            later = self._taught_from(option.then)
            self._lessons[table, key] = self._taught_at_once(option) | later
        return self._lessons[table, key]

    def _taught_from(self, keys: tuple[str, ...]) -> Counter[str]:
        if keys not in self._later_lessons:
            skills: set[str] = set()
            for rule in self._outlook.steps_from(keys).values():
                if isinstance(rule, SpendRule):
                    skills.update(rule.keys)
                for outcome in self._outlook.outcomes(rule):
                    skills.update(self._taught_at_once(outcome))
            self._later_lessons[keys] = Counter(skills & self._wanted.keys())
        return self._later_lessons[keys]

    def _taught_at_once(self, outcome: Outcome) -> Counter[str]:
        opened = (
            self._ruleset.lifepath.skills_opened(outcome) if isinstance(outcome, Option) else ()
        )
        lessons = Counter({key: _RANKS_OF_AN_OPENING for key in opened if key in self._wanted})
        for key, ranks in (outcome.skills | outcome.powers).items():
            if key in self._wanted:
                lessons[key] += ranks if isinstance(ranks, int) else 1
        return +lessons

    def _prerequisites(self, scope: Scope, missing: Mapping[str, int]) -> set[str]:
        """The names that the wanted skills which are still closed ask about."""
        skills = map(self._ruleset.skill_or_power, missing)
        return {name for s in skills if scope.unmet(s.requires) for name in names_tested(s)}

    def _spend(self, scope: Scope, rule: SpendRule, missing: Mapping[str, int]) -> Answer:
        sale = market(scope, rule)
        lacking, prefix = self._prerequisites(scope, missing), _PREFIX_OF.get(rule.over, "")
        goals = {
            item.key: item.minimum + self._whim.roll(item.maximum - item.minimum)
            for item in sale.items
            if prefix + item.key in lacking and item.maximum > item.minimum
        }
        if rule.over in ("skills", "powers"):
            goals |= missing
        if rule.paid_with == "points":
            left = scope.value("points.left") - self._points_needed_later(scope, sale, missing)
            spare = min(left, sale.budget * rule.rolled_percent // 100)
        else:
            spare = sale.budget * rule.rolled_percent // 100 if rule.paid_with else sale.budget
        return aimed_spread(sale, self._whim, goals, spare)

    def _points_needed_later(self, scope: Scope, sale: Market, missing: Mapping[str, int]) -> int:
        costs: dict[str, int] = {}
        for rule in self._outlook.steps_from((*sale.rule.then, *scope.life.agenda[1:])).values():
            if (
                isinstance(rule, SpendRule)
                and rule.paid_with == "points"
                and rule.over in {"skills", "powers"} - {sale.rule.over}
            ):
                for item in market(scope, rule).items:
                    if item.key in missing:
                        amount = min(missing[item.key], item.maximum)
                        costs.setdefault(item.key, item.costs.get(amount, 0))
        return sum(costs.values())


def _names_raised(table: str, key: str, option: Option) -> list[str]:
    """The names by which a formula would notice that the option was taken."""
    gains = [_PREFIX_OF.get(group, "") + item for group, item, _ in option.gains()]
    return [*names_of(table, key), *gains, *(f"tag.{tag}" for tag in option.tags)]
