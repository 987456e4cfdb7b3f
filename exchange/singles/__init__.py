"""One character, or one table, as a file of its own. `docs/exporting.md` has the formats."""
