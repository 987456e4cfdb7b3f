"""Reading Traveller sector files, and turning their codes into star systems."""

from rules.sectors._codes import Codes, zone_of
from rules.sectors._facts import revised_facts, system_from_codes
from rules.sectors._meanings import CodeRow, describe_codes
from rules.sectors._oddities import find_all_oddities
from rules.sectors._reading import (
    MOST_WORLDS,
    Listing,
    Note,
    Sector,
    looks_like_sector,
    read_sector,
)

__all__ = [
    "MOST_WORLDS",
    "CodeRow",
    "Codes",
    "Listing",
    "Note",
    "Sector",
    "describe_codes",
    "find_all_oddities",
    "looks_like_sector",
    "read_sector",
    "revised_facts",
    "system_from_codes",
    "zone_of",
]
