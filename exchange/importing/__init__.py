"""What every import shares: its files, its format's interface, its report and its errors."""

from exchange.importing.errors import BadFile, blaming
from exchange.importing.interface import (
    LEAVE_OUT,
    SHOW_ALL,
    Contents,
    Format,
    Option,
    Picks,
    Switch,
    WholeCampaign,
)
from exchange.importing.reports import Report
from exchange.importing.runs import Again, Run
from exchange.importing.sources import Source, SourceFile, open_source

__all__ = [
    "LEAVE_OUT",
    "SHOW_ALL",
    "Again",
    "BadFile",
    "Contents",
    "Format",
    "Option",
    "Picks",
    "Report",
    "Run",
    "Source",
    "SourceFile",
    "Switch",
    "WholeCampaign",
    "blaming",
    "open_source",
]
