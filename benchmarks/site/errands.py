"""The requests whose speed is promised. A test holds their numbers of queries."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import quote

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.actions.sharing import trash_entry
from campaigns.models import Entry, Member
from characters.actions.creation import begin_character, take_step, undo_step
from characters.lives import Biography
from characters.models import Character
from rules.creation import ROLL_FOR_ME

HTMX = {"HX-Request": "true"}
_STEPS_TAKEN = 8


@dataclass(frozen=True)
class Errand:
    """One with a `form` is a POST. `undo` makes it ready to be run again."""

    member: Member
    path: str
    form: Mapping[str, str] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    undo: Callable[[], object] = lambda: None

    def count_queries(self) -> int:
        """The second time, as the first also loads the rules and notes the member's visit."""
        assert self.member.user
        client = Client(SERVER_NAME="127.0.0.1", headers=self.headers)
        client.force_login(self.member.user)
        for _ in range(2):
            with CaptureQueriesContext(connection) as queries:
                if self.form is None:
                    response = client.get(self.path)
                else:
                    response = client.post(self.path, self.form, follow=True)
            count = len(queries)
            assert response.status_code == 200, self.path
            self.undo()
        return count


@contextmanager
def errands_at(table: list[Member]) -> Iterator[dict[str, Errand]]:
    """For a generated campaign's GM and players."""
    gm, player, *_, newcomer = table

    def url(name: str, *arguments: str) -> str:
        return reverse(name, args=[gm.campaign.uid, *arguments])

    character = Character.objects.played_by(player).get()
    uid, skill = character.entry.uid, min(character.sheet.skills)
    note = Entry.objects.visible_to(player).filter(kind="note").order_by("pk")[5]
    with _life_under_way(newcomer) as (life, position):
        yield {
            "Sheet": Errand(player, url("character", uid)),
            "Roll, from the dice box": Errand(player, url("dice"), {"expression": "2d6+1"}, HTMX),
            "Roll, of a skill": Errand(player, url("check", uid), {"skill": skill}, HTMX),
            "Creation step, and the next page": Errand(
                newcomer,
                url("creation", life),
                {"roll": "", "position": position},
                undo=lambda: undo_step(actor=newcomer, uid=life),
            ),
            "Entry": Errand(player, url("note", note.uid)),
            "Search, for a name": Errand(player, f"{url('search')}?q={quote(str(character))}"),
            "Search, for a word in every note": Errand(player, f"{url('search')}?q=beacon"),
            "Log page": Errand(player, url("log")),
            "GM screen": Errand(gm, url("screen")),
        }


@contextmanager
def _life_under_way(player: Member) -> Iterator[tuple[str, str]]:
    """A new character's uid, and the position that its life has reached."""
    character = begin_character(actor=player)
    uid = character.entry.uid
    Character.objects.filter(pk=character.pk).update(seed="benchmark")
    try:
        for _ in range(_STEPS_TAKEN):
            take_step(actor=player, uid=uid, answer=ROLL_FOR_ME)
        yield uid, Biography(player, character).position
    finally:
        trash_entry(actor=player, uid=uid)
