import math
from argparse import ArgumentParser
from typing import Any

import rules
from rules.dice import Odds
from rules.management.base import RulesCommand

_MOST_ROWS = 40
_TOO_RARE_TO_DRAW = 0.00005


class Command(RulesCommand):
    help = "Chart the chance of each total of a dice expression."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        odds = rules.odds(options["expression"])
        if options["json"]:
            self.write_json(odds.to_json())
            return
        for warning in odds.warnings:
            self.stderr.write(warning)
        self.stdout.write(odds.reading)
        if odds.is_comparison:
            self.write_chart({"success": odds.at_least(1), "failure": odds.at_most(0)})
        else:
            self.write_chart(_rows(odds))
            self.stdout.write(f"mean {odds.mean:.2f}")


def _rows(odds: Odds) -> dict[str, float]:
    """A row for each total, or for each band of likely totals when there are too many."""
    chances = odds.probabilities
    if len(chances) <= _MOST_ROWS:
        return {str(total): chance for total, chance in chances.items()}
    threshold = _TOO_RARE_TO_DRAW * max(chances.values())
    likely = [total for total, chance in chances.items() if chance >= threshold]
    low, high = likely[0], likely[-1]
    width = math.ceil((high - low + 1) / _MOST_ROWS)
    rows = {}
    for first in range(low, high + 1, width):
        last = min(first + width - 1, high)
        label = f"{first} to {last}" if last > first else str(first)
        rows[label] = odds.at_most(last) - odds.at_most(first - 1)
    return rows
