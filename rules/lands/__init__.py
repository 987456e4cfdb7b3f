"""Rolling realms from a ruleset's tables, and putting a place's facts into words.

A fact may be missing, because it is secret or was never set. Whatever rests on it is left out.
"""

from rules.lands._geography import HEIGHT, WIDTH, Geography, Point
from rules.lands._profile import Profile, Share, read_shares, row_called, write_shares
from rules.lands._rolling import Neighbour, Realm, Region, Ruler, Town, roll_region, roll_towns
from rules.lands._wording import days_across, description, find_oddities, looks, summary

__all__ = [
    "HEIGHT",
    "WIDTH",
    "Geography",
    "Neighbour",
    "Point",
    "Profile",
    "Realm",
    "Region",
    "Ruler",
    "Share",
    "Town",
    "days_across",
    "description",
    "find_oddities",
    "looks",
    "read_shares",
    "roll_region",
    "roll_towns",
    "row_called",
    "summary",
    "write_shares",
]
