"""A whole campaign as one zip. `docs/exporting.md` has the format."""
