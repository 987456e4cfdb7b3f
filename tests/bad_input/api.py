"""Tries bad values in each part of one route of the API, starting from its sample call."""

from unittest.mock import patch
from urllib.parse import quote

from django.db import connection

from tests.api.calling import Caller
from tests.api.routes import SAMPLES, filled, operations, path_of
from tests.bad_input.sweep import UID, Sweep
from tests.bad_input.values import BAD_JSON, BAD_VALUES
from tests.guards.props import Props
from tests.guards.storage import undone


class ApiSweep(Sweep):
    def __init__(self, table, name, *, seed=0):
        super().__init__(table, name, seed)
        sample = SAMPLES[name]
        self._method = operations()[name][0]
        self._sample = {"at": list(sample.at), "query": sample.query, "body": sample.body}
        self._call = filled(self._props, self._sample)
        self._callers = [Caller(table.gm), Caller(table.ana)]

    def try_bad_values(self, most=None):
        tries = [
            (f"{part}{place}: {label}", self._call | {part: change(value)})
            for part, values in (("at", BAD_VALUES), ("query", BAD_VALUES), ("body", BAD_JSON))
            for place, change in _places(self._call[part])
            if place or (part == "body" and self._call["body"])
            for label, value in values.items()
        ]
        for label, call in self._some_of(tries, most):
            self._send(label, self._random.choice(self._callers), **call)

    def try_ids_from(self, other_table):
        """Another campaign's id must be answered just as one that does not exist."""
        theirs = dict(_leaves(filled(Props(other_table), self._sample)))
        ours, changes = dict(_leaves(self._call)), dict(_places(self._call))
        for place, uid in theirs.items():
            if uid != ours[place] and UID.fullmatch(uid):
                foreign, missing = (
                    self._send(place, self._callers[0], **changes[place](each))
                    for each in (uid, "nosuchthing2")
                )
                if foreign != missing:
                    self._note(f"a foreign id got {foreign}, a missing one {missing}", place)

    def _send(self, label, caller, at, query, body):
        parts = [quote(part or "", safe="") for part in at]
        path = path_of(self.name, self.table.gm.campaign.uid, parts)
        query = {name: _without_none(value) for name, value in query.items() if value is not None}
        with (
            undone(),
            self._noting_crashes(label),
            patch("exchange.api.errors._log.error", _raise_again),
        ):
            answer = caller.send(self._method, path, body, query=query)
            connection.check_constraints()
            self._judge(label, answer)
            if self._method != "GET" and answer.status_code < 300:
                latest = caller.send("GET", "log", query={"limit": 2, "changes": True})
                self._judge(f"after {label}", latest)
            return answer.status_code
        return None


def _places(value):
    """The whole, and each thing in it at any depth, with a function that replaces just that."""
    yield "", lambda new: new
    if isinstance(value, dict):
        for key, each in value.items():
            for place, change in _places(each):
                yield f".{key}{place}", lambda new, k=key, c=change: value | {k: c(new)}
    elif isinstance(value, list):
        for index, each in enumerate(value):
            before, after = value[:index], value[index + 1 :]
            for place, change in _places(each):
                yield f".{index}{place}", lambda new, b=before, a=after, c=change: [*b, c(new), *a]


def _leaves(value, place=""):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(each, f"{place}.{key}")
    else:
        yield place, value


def _without_none(value):
    return [each for each in value if each is not None] if isinstance(value, list) else value


def _raise_again(message, exc_info):
    raise exc_info
