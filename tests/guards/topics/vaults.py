from tests.exchange.vaults import bring
from tests.guards.registry import MEMBERS, RULES, Rule, planter

RULES["export_vault"] = Rule(read=MEMBERS)


@planter
def imported_vault(table, public, word):
    bring(table.gm, {f"{word}/{word}.md": f"{word} %%{word}%%", "Other.md": f"[[{word}]]"})
    return []
