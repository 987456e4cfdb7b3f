"""What using a power takes out of a character."""

from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets._sheet import Sheet
from rules.sheets.values import rating_limits


def use_power(ruleset: Ruleset, sheet: Sheet, key: str) -> Sheet:
    """The sheet after paying for one use. No tracker may be taken past its limits."""
    name = ruleset.lookup("powers", key).name
    if not sheet.powers.get(key):
        raise RulesError(f"{sheet.name or 'This character'} does not have {name}.")
    trackers = dict(sheet.trackers)
    for tracker, change in ruleset.powers[key].use.items():
        lowest, highest = rating_limits(ruleset, sheet, "trackers", tracker)
        trackers[tracker] = after = trackers.get(tracker, 0) + change
        label = ruleset.trackers[tracker].name
        if change < 0 and after < lowest:
            raise RulesError(f"{name} would take {label} below {lowest}.")
        if change > 0 and highest is not None and after > highest:
            raise RulesError(f"{name} would take {label} past {highest}.")
    return sheet.changed(trackers=trackers)
