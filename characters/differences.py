"""What changed between two stored values, in a form that can be taken back later."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, TypedDict


class Difference(TypedDict):
    """`before` or `after` is None where the key was missing."""

    path: list[str]
    before: Any
    after: Any


class ChangedSince(Exception):
    def __init__(self, path: Sequence[str]) -> None:
        self.path = path


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[Difference]:
    return list(_compare(before, after, []))


def _compare(before: Any, after: Any, path: list[str]) -> Iterator[Difference]:
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for key in {**before, **after}:
            yield from _compare(before.get(key), after.get(key), [*path, key])
    elif before != after:
        yield Difference(path=path, before=before, after=after)


def taken_back(
    now: Mapping[str, Any], changes: Sequence[Difference], balances: Collection[str] = ()
) -> dict[str, Any]:
    """A copy without the changes. Raises ChangedSince rather than overwrite a later one.

    `balances` are dotted paths of numbers that others add to, so only the amount is taken back.
    """
    result = deepcopy(dict(now))
    for change in changes:
        *parents, key = path = change["path"]
        place = result
        for parent in parents:
            place = place.setdefault(parent, {})
        if ".".join(path) in balances:
            place[key] -= change["after"] - change["before"]
        elif (place.get(key) or None) != (change["after"] or None):
            raise ChangedSince(path)
        elif change["before"] is None:
            place.pop(key, None)
        else:
            place[key] = change["before"]
    return result
