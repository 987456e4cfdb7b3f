"""What a format provides. It is listed in `formats.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from accounts.models import User
from campaigns.models import Member
from exchange.importing.runs import Run
from exchange.importing.sources import Source


@dataclass(frozen=True)
class Switch:
    """Off until it is turned on. See `Run.is_on`."""

    key: str
    label: str
    hint: str = ""


@dataclass(frozen=True)
class Picks:
    """Any number of `choices`, which show as a tree if they have slashes. See `Run.picked`."""

    key: str
    label: str
    choices: Sequence[str]
    hint: str = ""


Option = Switch | Picks
# The keys of the options that several formats have.
SHOW_ALL, LEAVE_OUT = "show-all", "leave-out"


class Contents(ABC):
    """What was read from a source, ready to go into a campaign.

    `title` and `ruleset_id` are suggested for a new campaign. `is_for_players` lets someone other
    than a GM try, and leaves the check to the actions that `write` calls.
    """

    title: str
    ruleset_id: str = "freeform"
    options: Sequence[Option] = ()
    is_for_players: bool = False

    @abstractmethod
    def write(self, actor: Member, run: Run) -> None:
        """Runs under the campaign's lock. A preview runs it too, and then undoes it."""


class WholeCampaign(ABC):
    """What was read from a source that can only become a campaign of its own."""

    title: str
    options: Sequence[Option] = ()

    @abstractmethod
    def restore(self, user: User, name: str, run: Run) -> Member:
        """Returns the user's seat. Runs in one transaction, which a preview undoes."""


@dataclass(frozen=True)
class Format:
    """`key` is stored, so it never changes. `name` follows "Read as", as in "a Markdown vault".

    `recognises` is quick, and says yes to a damaged file of its kind, so that `read` can name the
    damage. `read` does the slow work, before any lock, and writes nothing.
    """

    key: str
    name: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source, Run], Contents | WholeCampaign]
