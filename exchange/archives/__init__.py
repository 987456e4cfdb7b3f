"""A whole campaign as one zip. `docs/export-format.md` has the format."""
