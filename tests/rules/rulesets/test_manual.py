import re
from pathlib import Path

from rules.creation import roll_life
from rules.rulesets import Ruleset, shipped_ruleset
from rules.yaml_files import parse_yaml, validated

MANUAL = Path(__file__).parents[3] / "docs" / "creation.md"


def test_the_manuals_lifepath_runs_on_the_same_engine():
    example, *_ = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    data = dict(shipped_ruleset("starfarer")) | parse_yaml(example, MANUAL.name)
    del data["methods"], data["advancement"]
    ruleset = validated(Ruleset, data, MANUAL.name)

    sheets = [roll_life(ruleset, seed).sheet for seed in range(20)]
    assert {sheet.name for sheet in sheets} == {"Ada", "Bram", "Cai"}
    assert any(sheet.skills for sheet in sheets)
    assert all(sum(sheet.skills.values()) == sheet.age - 18 for sheet in sheets)
