"""The formats that can be imported."""

from exchange.archives.restoring import EXPORT
from exchange.importing.interface import Format
from exchange.importing.sectors import SECTOR
from exchange.importing.tables import DATASWORN, FOUNDRY, PLAIN_TABLES
from exchange.singles.characters import CHARACTER
from exchange.singles.tables import TABLE
from exchange.vaults import VAULT

# A source is read as the first that recognises it, so the most particular come first.
FORMATS: list[Format] = [
    # Muster's own exports
    EXPORT,
    CHARACTER,
    TABLE,
    # Other programs' data
    FOUNDRY,
    DATASWORN,
    SECTOR,
    # Whatever people write by hand
    PLAIN_TABLES,
    VAULT,
]
