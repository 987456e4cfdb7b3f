"""Globes and surface maps, drawn from a world's facts."""

from worlds.surfaces._surface import Surface

__all__ = ["Surface"]
