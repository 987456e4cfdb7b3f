"""The manual's examples are run, so that it stays true."""

import doctest
import re
from pathlib import Path

import pytest

import rules
from rules.resolution import System
from rules.yaml_files import parse_yaml, validated

DOCS = Path(rules.__file__).parents[1] / "docs"


def documented_system(id):
    blocks = re.findall(r"```yaml\n(.*?)```", (DOCS / "systems.md").read_text("utf-8"), re.DOTALL)
    [block] = [block for block in blocks if block.startswith(f"id: {id}\n")]
    return validated(System, parse_yaml(block, id), id)


def test_the_python_examples_print_what_they_say():
    results = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")

    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize(
    ("id", "inputs", "success"),
    [
        ("three-bands", {"bonus": 1}, 26 / 36),
        ("d20-advantage", {}, 0.3),
        ("d20-advantage", {"advantage": 1}, 1 - 0.7**2),
        ("d20-advantage", {"advantage": -1}, 0.3**2),
        ("fate", {}, 50 / 81),
        ("action-roll", {"bonus": 2}, 1 - sum((9 - d6) ** 2 for d6 in range(1, 7)) / 600),
    ],
)
def test_other_games_can_be_written_as_yaml_alone(id, inputs, success):
    chances = rules.chances(documented_system(id), inputs)

    assert chances.exact
    assert chances.success == pytest.approx(success)
