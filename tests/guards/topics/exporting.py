from tests.guards.registry import MEMBERS, RULES, Rule

RULES |= {
    "export": Rule(read=MEMBERS),
    "download_export": Rule(read=MEMBERS),
}
