from tests.guards.registry import MEMBERS, RULES, Rule

RULES |= {
    "export": Rule(read=MEMBERS),
    "download_export": Rule(read=MEMBERS),
    "export_character": Rule(read=MEMBERS, at=("$character",)),
    "export_table": Rule(read=MEMBERS, at=("$random_table",)),
    "export_table_csv": Rule(read=MEMBERS, at=("$random_table",)),
}
