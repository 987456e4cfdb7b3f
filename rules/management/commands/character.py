"""Roll whole characters at the command line."""

import json
import os
import secrets
import signal
import textwrap
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from typing import Any, get_args

from rules.creation import Life, roll_life
from rules.errors import RulesError
from rules.management.base import RulesCommand
from rules.money import in_money
from rules.rulesets import Group, RecordKind, Ruleset, shipped_ruleset, shipped_ruleset_ids
from rules.sheets import Sheet, attribute_value, characteristic_names, derived_values, skill_level

_WIDTH = 88
_WORTH_A_PROCESS = 40


class Command(RulesCommand):
    help = "Roll whole characters, each with a life story."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ruleset", help=f"one of: {', '.join(shipped_ruleset_ids())}")
        parser.add_argument("--seed", type=int, help="seed of the first; the rest count up")
        parser.add_argument("--method", help="one of the ruleset's ways to make a character")
        parser.add_argument("--count", type=int, default=1, help="how many characters to roll")
        parser.add_argument("--jobs", type=int, help="most processes to use (default: one a core)")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["count"] < 1:
            raise RulesError("The count must be 1 or more.")
        ruleset = shipped_ruleset(options["ruleset"])
        method = ruleset.methods.get(options["method"])
        if method and method.kind == "paper":
            raise RulesError(f"“{method.name}” is typed in, so there is nothing to roll.")
        first = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        seeds = range(first, first + options["count"])
        roll = partial(_roll, options["ruleset"], options["method"], options["json"])
        # The first is rolled here, so that a mistake is reported before any process starts.
        self.stdout.write(roll(first))
        for text in _in_order(roll, seeds[1:], options["jobs"] or os.cpu_count() or 1):
            self.stdout.write(text)


def _roll(ruleset_id: str, method: str | None, as_json: bool, seed: int) -> str:
    ruleset = shipped_ruleset(ruleset_id)
    present = _as_json if as_json else _as_text
    return present(ruleset, roll_life(ruleset, seed, method=method), seed)


def _in_order(roll: Callable[[int], str], seeds: range, jobs: int) -> Iterator[str]:
    """Each life depends on its seed alone, so many can be shared among the cores."""
    jobs = min(jobs, len(seeds) // _WORTH_A_PROCESS)
    if jobs < 2:
        yield from map(roll, seeds)
        return
    with Pool(jobs, _stop_only_when_told) as pool:
        yield from pool.imap(roll, seeds, chunksize=10)


def _stop_only_when_told() -> None:
    """A worker inherits its parent's signal handlers, and would die of them with a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _ratings(ruleset: Ruleset, sheet: Sheet) -> dict[str, dict[str, int]]:
    """Each group of numbers, by display name and in the ruleset's order."""
    ratings = {
        group: {
            content.name: _shown(ruleset, sheet, group, key)
            for key, content in ruleset.group(group).items()
            if key in sheet.group(group)
        }
        for group in get_args(Group)
    }
    derived = derived_values(ruleset, sheet)
    return ratings | {"derived": {ruleset.derived[key].name: n for key, n in derived.items()}}


def _shown(ruleset: Ruleset, sheet: Sheet, group: Group, key: str) -> int:
    if group == "attributes":
        return attribute_value(ruleset, sheet, key)
    if group in ("skills", "powers"):
        return skill_level(ruleset, sheet, key)
    return sheet.group(group)[key]


def _characteristics(ruleset: Ruleset, sheet: Sheet) -> dict[str, list[str] | str | None]:
    """By key: a list of names for one that takes many, and otherwise a name or None."""
    held = {key: characteristic_names(ruleset, sheet, key) for key in ruleset.characteristics}
    return {
        key: names if ruleset.characteristics[key].many else next(iter(names), None)
        for key, names in held.items()
    }


def _as_json(ruleset: Ruleset, life: Life, seed: int) -> str:
    sheet = life.sheet
    ratings = _ratings(ruleset, sheet)
    return json.dumps(
        {
            "name": sheet.name,
            "seed": seed,
            "age": sheet.age,
            **_characteristics(ruleset, sheet),
            **ratings,
            "powers": list(ratings["powers"]),
            "power_levels": ratings["powers"],
            "money": sheet.money,
            **{kind: list(map(dict, sheet.records(kind))) for kind in get_args(RecordKind)},
            "life": [{"age": s.age, "stage": s.stage, "text": s.text} for s in life.steps],
        }
    )


def _as_text(ruleset: Ruleset, life: Life, seed: int) -> str:
    sheet = life.sheet
    rows = [
        _row(group.capitalize(), ", ".join(f"{name} {n}" for name, n in ratings.items()))
        for group, ratings in _ratings(ruleset, sheet).items()
        if ratings
    ]
    for key, characteristic in ruleset.characteristics.items():
        if names := characteristic_names(ruleset, sheet, key):
            rows.append(_row(characteristic.name, ", ".join(names)))
    rows.append(_row("Money", in_money(sheet.money, ruleset.money_unit)))
    for kind in get_args(RecordKind):
        for number, record in enumerate(sheet.records(kind)):
            rows.append(
                _row("" if number else kind.capitalize(), f"{record.name}: {record.detail}")
            )
    story = [_row(f"Age {step.age}", step.text) for step in life.steps]
    return "\n".join([f"{sheet.name}, {sheet.age} (seed {seed})", "", *rows, "", *story, "", ""])


def _row(label: str, text: str) -> str:
    line = f"{label:11} {text}"
    if text and len(line) <= _WIDTH and text.isprintable() and text == text.strip():
        return line
    return textwrap.fill(text, _WIDTH, initial_indent=f"{label:11} ", subsequent_indent=" " * 12)
