from rules.rulesets import Ruleset
from rules.sheets import (
    Sheet,
    attribute_bonus,
    attribute_value,
    derived_values,
    read_layout,
    skill_level,
)


def names_on_sheet(ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
    """A sheet's numbers under the names that the dice box takes, as in `@{First Aid}`."""
    names = {"Age": sheet.age}
    for key, skill in (ruleset.skills | ruleset.powers).items():
        names[skill.name] = skill_level(ruleset, sheet, key)
    for key, tracker in (ruleset.trackers | ruleset.measures).items():
        names[tracker.name] = (sheet.trackers | sheet.measures).get(key, 0)
    for section in read_layout(ruleset, sheet).values():
        names |= {each.field.name: each.value for each in section if isinstance(each.value, int)}
    for key, value in derived_values(ruleset, sheet).items():
        names[ruleset.derived[key].name] = value
    for key, attribute in ruleset.attributes.items():
        names[attribute.name] = attribute_value(ruleset, sheet, key)
        names[f"{attribute.name} bonus"] = attribute_bonus(ruleset, names[attribute.name])
    return names
