"""Backups of the whole server. `docs/hosting.md` has the format."""
