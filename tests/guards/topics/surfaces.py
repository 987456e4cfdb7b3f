from tests.guards.registry import MEMBERS, RULES, Rule

RULES["surface_map"] = Rule(read=MEMBERS, at=("$world",))
