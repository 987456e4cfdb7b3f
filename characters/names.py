from rules.rulesets import Ruleset
from rules.sheets import Sheet, attribute_bonus, derived_values


def names_on_sheet(ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
    """A sheet's numbers under the names that the dice box takes, as in `@{First Aid}`."""
    names = {"Age": sheet.age}
    for key, skill in ruleset.skills.items():
        names[skill.name] = sheet.skills.get(key, 0)
    for key, value in derived_values(ruleset, sheet).items():
        names[ruleset.derived[key].name] = value
    for key, attribute in ruleset.attributes.items():
        names[attribute.name] = sheet.attributes.get(key, 0)
        names[f"{attribute.name} bonus"] = attribute_bonus(ruleset, names[attribute.name])
    return names
