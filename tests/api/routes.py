"""Who may call each route of the API, and a call that works. A new route needs a line here."""

import re
from dataclasses import dataclass, field

from exchange.api.openapi import document
from tests.guards.registry import MEMBERS, OWNERS, PLAYERS, USERS


@dataclass(frozen=True)
class Sample:
    """`at` fills the path after the campaign. A "$" names one of the guards' `Props`."""

    allowed: set
    at: tuple = ()
    query: dict = field(default_factory=dict)
    body: dict | None = None


_PAGING = {"limit": 5, "cursor": ""}
_LINES = _PAGING | {"order": "oldest", "subject": "$character"}
_CHOICES = {
    "skill": "pilot",
    "attribute": "agility",
    "modifier": 1,
    "situations": ["rushed"],
    "difficulty": "routine",
    "assist": "",
    "specialty": False,
    "against": "$failure",
}
_WORDS = {"title": "Bell", "kind": "item", "body": "Bronze.", "tags": ["loot"]}

SAMPLES = {
    "get_me": Sample(USERS),
    "list_campaigns": Sample(USERS, query=_PAGING),
    "get_odds": Sample(USERS, query={"expression": "2d6"}),
    "get_campaign": Sample(MEMBERS),
    "list_members": Sample(MEMBERS, query=_PAGING),
    "list_entries": Sample(
        MEMBERS, query=_PAGING | {"kind": "note", "tag": "a", "parent": "$note"}
    ),
    "search": Sample(MEMBERS, query={"q": "note", "limit": 5}),
    "create_entry": Sample(
        PLAYERS, body=_WORDS | {"parent": "$note", "visibility": "players", "secret": ""}
    ),
    "get_entry": Sample(MEMBERS, ("$note",)),
    "edit_entry": Sample(OWNERS, ("$note",), body=_WORDS | {"parent": "$world", "previous": None}),
    "trash_entry": Sample(OWNERS, ("$note",)),
    "restore_entry": Sample(OWNERS, ("$trashed_note",)),
    "share_entry": Sample(
        OWNERS, ("$note",), body={"visibility": "chosen", "readers": ["$ben"], "previous": None}
    ),
    "get_picture": Sample(MEMBERS, ("$note",)),
    "list_characters": Sample(MEMBERS, query=_PAGING | {"mine": False, "party": True}),
    "get_character": Sample(MEMBERS, ("$character",)),
    "list_sheet_fields": Sample(MEMBERS, ("$character",)),
    "set_sheet_field": Sample(OWNERS, ("$character", "age"), body={"value": 99, "previous": None}),
    "list_worlds": Sample(MEMBERS, query=_PAGING),
    "get_world": Sample(MEMBERS, ("$world",)),
    "list_organizations": Sample(MEMBERS, query=_PAGING),
    "get_organization": Sample(MEMBERS, ("$organization",)),
    "list_events": Sample(
        MEMBERS, query=_LINES | {"topic": "roll", "scene": "", "q": "pilot", "changes": True}
    ),
    "get_event": Sample(MEMBERS, ("$failure",)),
    "create_post": Sample(
        OWNERS, body={"text": "Hi", "scene": None, "voice": "$character", "alias": "", "to": "$ben"}
    ),
    "get_campaign_odds": Sample(OWNERS, query={"expression": "@Pilot", "character": "$character"}),
    "list_rolls": Sample(MEMBERS, query=_LINES),
    "roll_dice": Sample(
        PLAYERS,
        body={
            "expression": "d6",
            "times": 1,
            "character": None,
            "visibility": "open",
            "faces": [3],
        },
    ),
    "get_check_rules": Sample(MEMBERS),
    "get_check_odds": Sample(
        OWNERS, ("$character",), query=_CHOICES | {"points": ["bold:1"], "inputs": []}
    ),
    "roll_check": Sample(
        OWNERS,
        ("$character",),
        body=_CHOICES | {"points": {"bold": 1}, "inputs": {}, "visibility": "open", "faces": None},
    ),
}


def operations():
    """The method and the path of each route, by its name."""
    return {
        operation["operationId"]: (method.upper(), path.removeprefix("/api/v1"))
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    }


def filled(props, value):
    if isinstance(value, dict):
        return {name: filled(props, each) for name, each in value.items()}
    return [filled(props, each) for each in value] if isinstance(value, list) else props.fill(value)


def path_of(name, campaign_uid, at):
    values = iter([campaign_uid, *at])
    return re.sub(r"\{\w+}", lambda _: next(values), operations()[name][1])
