"""Ways to travel and to sleep, and what each costs in time, money and fatigue."""

from typing import TYPE_CHECKING

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.rulesets._references import check_known
from rules.rulesets._treasury import MOST_MONEY
from rules.rulesets.base import Frozen, Key, Named, ShortText
from rules.rulesets.harm import Roll, check_roll

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class Pace(Named):
    """Whoever `forages` rolls the guide's check for food."""

    speed_percent: int = Field(ge=0, le=1000)
    fatigue: int = 0
    forages: bool = False


class Lodging(Named):
    """`price` is for one sleeper. A `camp` rests them only if it is well made, and takes
    `delay_percent` of the next day to strike. `comfort` counts as care for the hurt."""

    price: int = Field(default=0, ge=0, le=MOST_MONEY)
    rest: NonNegativeInt = 0
    camp: bool = False
    delay_percent: int = Field(default=0, ge=0, le=50)
    feeds: bool = False
    comfort: bool = False
    only_at_stops: bool = False


class Weather(Named):
    speed_percent: int = Field(default=100, ge=0, le=1000)
    fatigue: NonNegativeInt = 0
    camp_modifier: int = 0


class Mode(Named):
    """`speed` is in `unit`s a day. `weather` and `encounters` name tables to prefer."""

    speed: PositiveInt
    unit: ShortText = "km"
    between_stars: bool = False
    paces: tuple[Key, ...] = Field(min_length=1)
    lodgings: tuple[Key, ...] = Field(min_length=1)
    weather: Key | None = None
    encounters: Key | None = None
    encounter_percent: int = Field(default=20, ge=0, le=100)


class Followers(Frozen):
    """Up to `most_helping` each add `help` to a camp. A hungry or worn-out one may turn back."""

    help: int = 1
    most_helping: NonNegativeInt = 2
    desert_percent: int = Field(default=25, ge=0, le=100)


class JourneyRules(Frozen):
    """`fatigue` is the key of a condition, and `weather` goes by the severity of a table's row."""

    modes: dict[Key, Mode] = Field(default={}, max_length=50)
    paces: dict[Key, Pace] = Field(default={}, max_length=50)
    lodgings: dict[Key, Lodging] = Field(default={}, max_length=50)
    weather: tuple[Weather, ...] = Field(default=(Weather(name="Fair"),), min_length=1)
    guide: Roll | None = None
    fatigue: Key | None = None
    most_fatigue: PositiveInt = 4
    worn_out_percent: int = Field(default=50, ge=1, le=100)
    hunger: NonNegativeInt = 2
    ration_price: int = Field(default=1, ge=0, le=MOST_MONEY)
    quality_a_ration: PositiveInt = 2
    followers: Followers = Followers()


def check_journeys(ruleset: "Ruleset") -> None:
    rules = ruleset.journeys
    if rules.guide:
        check_roll(ruleset, "journeys.guide", rules.guide)
    check_known("journeys.fatigue", filter(None, [rules.fatigue]), ruleset.conditions, "conditions")
    for key, mode in rules.modes.items():
        check_known(f"journeys.modes.{key}.paces", mode.paces, rules.paces, "paces")
        check_known(f"journeys.modes.{key}.lodgings", mode.lodgings, rules.lodgings, "lodgings")
