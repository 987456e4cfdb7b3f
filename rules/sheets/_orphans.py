"""What a change of rules would leave stranded on a sheet."""

from typing import get_args

from rules.rulesets import Group, Ruleset
from rules.sheets._sheet import Sheet


def orphans(old_ruleset: Ruleset, new_ruleset: Ruleset, sheet: Sheet) -> tuple[str, ...]:
    """The names of what the sheet holds and the new rules lack.

    The sheet keeps them, unused, so they come back if the rules do.
    """
    names = []
    for group in get_args(Group):
        old, new, ratings = old_ruleset.group(group), new_ruleset.group(group), sheet.group(group)
        for key in dict.fromkeys([*old, *sorted(ratings)]):
            if ratings.get(key) and key not in new:
                names.append(old[key].name if key in old else key)
    for key, characteristic in old_ruleset.characteristics.items():
        kept = new_ruleset.table(key) if key in new_ruleset.characteristics else {}
        lost = set(sheet.characteristics.get(key, ())) - kept.keys()
        names += [option.name for held, option in characteristic.options.items() if held in lost]
    for section in old_ruleset.layout.values():
        for key, field in section.fields.items():
            if sheet.fields.get(key) and not new_ruleset.layout_field(key):
                names.append(field.name)
    if sheet.hero_points and old_ruleset.hero_points and not new_ruleset.hero_points:
        names.append(old_ruleset.hero_points.name)
    return tuple(names)
