"""One character, or one table, as a file of its own. `docs/export-format.md` has the formats."""
