"""What a module in `topics` uses to put its URLs and hidden things under the guards."""

from dataclasses import dataclass, field

GM = {"gm"}
OWNERS = GM | {"owner"}
PLAYERS = OWNERS | {"other player"}
MEMBERS = PLAYERS | {"spectator"}
USERS = MEMBERS | {"outsider"}
ANYONE = USERS | {"anonymous"}
NOBODY = set()


@dataclass(frozen=True)
class Rule:
    """`at` and `data` hold plain values, or names of `Props` such as "$note".

    A `read` or `write` of None means that the URL does not take that method. `patches`
    replace slow work that has tests of its own, and no bearing on who may ask for it.
    """

    read: set | None = None
    write: set | None = None
    at: tuple = ()
    data: dict = field(default_factory=dict)
    query: dict = field(default_factory=dict)
    before: object = None
    is_logged: bool = True
    patches: dict = field(default_factory=dict)


RULES = {}
PROPS = {}
# With the kind of entry that each is.
ENTRY_PROPS = {
    "$note": "note",
    "$trashed_note": "note",
    "$world": "world",
    "$character": "character",
    "$draft": "character",
    "$organization": "organization",
    "$asset": "asset",
}
PLANTERS = []
OPEN_THINGS = []


def prop(function):
    """`function(props, table)` makes what the rules call "$function". Ana is its owner."""
    PROPS[function.__name__] = function
    return function


def entry_prop(function):
    """A prop that is an entry's uid, and whose name ends in that entry's kind.

    At its URLs, hidden must answer exactly as missing does.
    """
    ENTRY_PROPS[f"${function.__name__}"] = function.__name__.rpartition("_")[2]
    return prop(function)


def in_the_open(function):
    """`function(table, public)` makes `public.function`, for hidden things to cling to."""
    OPEN_THINGS.append(function)
    return function


def planter(function):
    """`function(table, public, word)` hides the word, and returns what else must not leak."""
    PLANTERS.append(function)
    return function
