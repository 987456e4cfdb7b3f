"""One day of a journey. It rolls no dice, so it can be shown before it is played."""

from dataclasses import dataclass
from itertools import accumulate

from rules.errors import RulesError
from rules.harm import state
from rules.rulesets import Ruleset
from rules.rulesets.journeys import JourneyRules, Lodging, Mode, Pace, Weather
from rules.sheets import Sheet


@dataclass(frozen=True)
class Party:
    """The travellers at dawn. `travelled` is in hundredths of the mode's unit.

    `delay_percent` of the day goes on striking last night's camp.
    """

    legs: tuple[int, ...]
    mouths: int
    travelled: int = 0
    supplies: int = 0
    severity: int = 0
    delay_percent: int = 0
    is_slowed: bool = False


@dataclass(frozen=True)
class Day:
    """`distance` is in hundredths. `stops` are the numbers of the legs that end today."""

    pace: Pace
    lodging: Lodging
    weather: Weather
    distance: int
    stops: tuple[int, ...]
    arrives: bool
    cost: int
    supplies: int
    goes_hungry: bool
    fatigue: int
    delay_percent: int


def plan_day(
    rules: JourneyRules,
    mode: Mode,
    party: Party,
    pace_key: str,
    lodging_key: str,
    *,
    camp_is_good: bool = True,
    found: int = 0,
) -> Day:
    """A bad camp gives no rest, and takes twice as long to strike. `found` is foraged rations."""
    if pace_key not in mode.paces or lodging_key not in mode.lodgings:
        raise RulesError("Choose one of the paces, and one of the places to sleep.")
    pace, lodging = rules.paces[pace_key], rules.lodgings[lodging_key]
    weather = rules.weather[min(party.severity, len(rules.weather) - 1)]
    ends = [100 * end for end in accumulate(party.legs)]
    reach = mode.speed * pace.speed_percent * weather.speed_percent * (100 - party.delay_percent)
    reach *= rules.worn_out_percent if party.is_slowed else 100
    distance = min(reach // 100**3, ends[-1] - party.travelled)
    reached = party.travelled + distance
    stops = tuple(number for number, end in enumerate(ends) if party.travelled < end <= reached)
    if lodging.only_at_stops and not stops and reached not in (0, *ends):
        raise RulesError(f"{lodging.name} is to be had only at a stop on the route.")

    larder, eaten = party.supplies + found, 0 if lodging.feeds else party.mouths
    is_bad_night = lodging.camp and not camp_is_good
    is_exposed = distance > 0 or lodging.camp
    toil = pace.fatigue + weather.fatigue * is_exposed + rules.hunger * (eaten > larder)
    return Day(
        pace=pace,
        lodging=lodging,
        weather=weather,
        distance=distance,
        stops=stops,
        arrives=reached == ends[-1],
        cost=lodging.price * party.mouths,
        supplies=max(0, larder - eaten),
        goes_hungry=eaten > larder,
        fatigue=toil - (0 if is_bad_night else lodging.rest),
        delay_percent=lodging.delay_percent * (2 if is_bad_night else 1),
    )


def rations_found(rules: JourneyRules, quality: int) -> int:
    return quality // rules.quality_a_ration


def fatigue_of(ruleset: Ruleset, sheet: Sheet) -> int:
    return sheet.conditions.get(ruleset.journeys.fatigue or "", 0)


def is_worn_out(ruleset: Ruleset, sheet: Sheet) -> bool:
    """So weary or so hurt that the rest must slow down."""
    return fatigue_of(ruleset, sheet) >= ruleset.journeys.most_fatigue or state(ruleset, sheet).down


def tired(ruleset: Ruleset, sheet: Sheet, levels: int) -> Sheet:
    """With that much more fatigue, or less. It is a condition, and so reaches every roll."""
    key, before = ruleset.journeys.fatigue, fatigue_of(ruleset, sheet)
    after = max(0, min(before + levels, max(before, ruleset.journeys.most_fatigue)))
    if key is None or after == before or sheet.vehicle:
        return sheet
    others = {name: level for name, level in sheet.conditions.items() if name != key}
    return sheet.changed(conditions=others | ({key: after} if after else {}))
