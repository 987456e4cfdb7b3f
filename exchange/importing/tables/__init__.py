"""Random tables, from Foundry, from Datasworn, and as people write them."""

from exchange.importing.tables.datasworn import DATASWORN
from exchange.importing.tables.foundry import FOUNDRY
from exchange.importing.tables.plain import PLAIN_TABLES

__all__ = ["DATASWORN", "FOUNDRY", "PLAIN_TABLES"]
