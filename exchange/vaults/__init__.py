"""Markdown vaults, as Obsidian keeps them, in and out."""

from exchange.vaults._exporting import write_vault
from exchange.vaults._importing import VAULT

__all__ = ["VAULT", "write_vault"]
