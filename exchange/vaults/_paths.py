"""Finds the file that a link names, as Obsidian does."""

import posixpath
from collections import defaultdict
from typing import Generic, TypeVar

from accounts.models import name_key

_Item = TypeVar("_Item")


class Finder(Generic[_Item]):
    """`wrapping` is the folders that were taken off each path, which a link may still name."""

    def __init__(self, wrapping: str) -> None:
        self._wrapping = f"/{name_key(wrapping)}"
        self._by_path: dict[str, _Item] = {}
        self._by_name: dict[str, list[str]] = defaultdict(list)

    def add(self, path: str, item: _Item) -> None:
        key = self._wrapping + name_key(path)
        if self._by_path.setdefault(key, item) is item:
            self._by_name[posixpath.basename(key)].append(key)

    def find(self, name: str, folder: str) -> _Item | None:
        """`folder` holds the note with the link. Among namesakes, the nearest wins."""
        name, here = name_key(name).rstrip("/"), self._wrapping + name_key(folder)
        beside, from_top = posixpath.join(here, name), self._wrapping + name.lstrip("/")
        is_relative = "/" not in name or name.startswith(".")
        for path in (beside, from_top) if is_relative else (from_top, beside):
            if (item := self._by_path.get(posixpath.normpath(path))) is not None:
                return item
        namesakes = self._by_name.get(posixpath.basename(name))
        if not namesakes:
            return None

        def nearness(path: str) -> tuple[int, int, int]:
            named = _in_common(path.split("/")[::-1], name.split("/")[::-1])
            return named, _in_common(path.split("/"), here.split("/")), -path.count("/")

        return self._by_path[max(namesakes, key=nearness)]


def _in_common(some: list[str], others: list[str]) -> int:
    return len(posixpath.commonprefix([some, others]))
