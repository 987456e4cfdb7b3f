"""The formats that can be imported."""

from exchange.importing.interface import Format

# A source is read as the first that recognises it, so the most particular come first.
FORMATS: list[Format] = [
    # Muster's own exports
    # Other programs' data
    # Whatever people write by hand
]
