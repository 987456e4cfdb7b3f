"""Fights as they are stored, and as each viewer may see them."""
