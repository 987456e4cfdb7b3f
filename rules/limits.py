"""Limits that whoever runs the server can change."""

import os


def setting(name: str, default: int, *, highest: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or not 1 <= int(text) <= highest:
        raise ValueError(f"{name} must be a whole number from 1 to {highest}, not “{text}”.")
    return int(text)
