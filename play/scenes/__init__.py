"""Scenes and play by post, as one viewer may see them."""
