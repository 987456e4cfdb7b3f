"""The JSON API under /api/v1/. Its routes and fields may be added to, but never changed.

A module for each topic holds its shapes and its routes. `routes` gathers them, and every call
comes in through `door`.
"""
