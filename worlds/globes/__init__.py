"""Pictures of worlds, drawn from their facts."""

from worlds.globes._drawing import draw_globe

__all__ = ["draw_globe"]
