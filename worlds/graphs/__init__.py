"""Draws relations as a graph. The picture depends on nothing but the relations given."""

from worlds.graphs._drawing import Graph, draw_graph

__all__ = ["Graph", "draw_graph"]
