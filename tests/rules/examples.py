from pathlib import Path

from rules.rulesets import load_ruleset

MARCHES = load_ruleset(Path(__file__).parent / "marches")
