"""Narrows what the dice choose among, so that a life heads for given options and a given age."""

from collections.abc import Callable, Mapping

from rules.creation._life import Draft, Life
from rules.creation._outlook import Outlook, names_of, names_tested
from rules.creation._scope import Scope
from rules.creation._tables import closed_reason
from rules.dice import DiceSource
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import Option, PickRule, RollRule


def holds(ruleset: Ruleset, life: Life | Draft, table: str, key: str) -> bool:
    """Whether the option is on the sheet, or is its table's current one."""
    chosen = life.chosen.get(table)
    characteristic = ruleset.characteristics.get(table)
    if characteristic and characteristic.options[key].blank:
        return not life.sheet.characteristics.get(table)
    if characteristic:
        return key in life.sheet.characteristics.get(table, ())
    return chosen is not None and chosen.option == key


class Steering:
    """A `Sway` for one life. It never opens what the rules have closed."""

    def __init__(
        self,
        outlook: Outlook,
        choices: Mapping[str, str],
        go_on_until: int,
        stop_from: int | None,
        whim: DiceSource,
    ) -> None:
        self._outlook = outlook
        self._choices = choices
        self._go_on_until = go_on_until
        self._stop_from = stop_from
        self._whim = whim

    def __call__(
        self, scope: Scope, rule: PickRule | RollRule, options: Mapping[str, Option]
    ) -> Mapping[str, Option]:
        options = {key: each for key, each in options.items() if not closed_reason(scope, each)}
        for is_preferred in self._preferences(scope, rule):
            options = {k: each for k, each in options.items() if is_preferred(k, each)} or options
        return options

    def is_lost(self, ruleset: Ruleset, life: Life | Draft) -> bool:
        """Whether no step to come could give the life a choice that it lacks."""
        pending = self._pending(ruleset, life)
        return bool(pending) and not pending.keys() <= self._outlook.tables_from(life.agenda)

    def _pending(self, ruleset: Ruleset, life: Life | Draft) -> dict[str, str]:
        return {t: key for t, key in self._choices.items() if not holds(ruleset, life, t, key)}

    def _preferences(
        self, scope: Scope, rule: PickRule | RollRule
    ) -> list[Callable[[str, Option], bool]]:
        """Tests of an option, the weightiest first. One that no option passes is dropped."""
        outlook, table, age = self._outlook, rule.table, scope.life.sheet.age
        pending = self._pending(scope.ruleset, scope.life)
        wanted: list[Callable[[str, Option], bool]] = []
        if not pending and self._stop_from is not None and age >= self._stop_from:
            wanted.append(lambda key, option: outlook.stops(table, key, option))
        if table in self._choices:
            wanted.append(lambda key, _: key == self._choices[table])
        if pending or age < self._go_on_until:
            wanted.append(lambda key, option: not outlook.stops(table, key, option))
        if self._choices:
            wanted.append(lambda _, option: self._agrees(option))
        # A test can as well forbid what it names, and the straight way can skip what is needed.
        if pending and self._whim.roll(4) > 1:
            tested = {
                name
                for choice, key in pending.items()
                for name in names_tested(scope.ruleset.table(choice)[key])
            }
            wanted.append(lambda key, _: not tested.isdisjoint(names_of(table, key)))
            wanted.append(
                lambda _, option: not outlook.tables_from(option.then).isdisjoint(pending)
            )
        return wanted

    def _agrees(self, option: Option) -> bool:
        """A template, say, can set a faith outright."""
        settled = option.characteristics
        return all(
            key in settled[table] for table, key in self._choices.items() if table in settled
        )
