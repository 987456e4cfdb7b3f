"""What the GM's screen shows of its own. Its queries do not grow with the campaign."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import BooleanField, ExpressionWrapper, Q
from django.db.models.functions import Lower
from django.utils import timezone

from campaigns.models import Entry, Member
from campaigns.projections import EntryView
from characters.models import Character, Proposal
from characters.projections import Rating, SheetView, view_sheets
from play.calls import CallBoard, call_boards
from play.dice_box import DiceBox
from play.models import GameSession
from play.models.screen import PinnedEntry, Showing
from play.showings import Likeness

# An open page tells the server about once a minute.
_ONLINE_FOR = timedelta(seconds=100)
_RECENT_NOTES = 4
_BEST_SKILLS = 3


@dataclass(frozen=True)
class Seat:
    """A character in the party, and whoever plays them now."""

    sheet: SheetView
    player: Member | None

    @property
    def is_online(self) -> bool:
        seen = self.player and self.player.last_seen_at
        return bool(seen and timezone.now() - seen < _ONLINE_FOR)

    @property
    def best_skills(self) -> list[Rating]:
        return self.sheet.best_skills[:_BEST_SKILLS]

    @property
    def other_skills(self) -> list[Rating]:
        best = {rating.key for rating in self.best_skills}
        return [each for each in (*self.sheet.skills, *self.sheet.powers) if each.key not in best]

    @property
    def points_left(self) -> int:
        return sum(pool.left for pool in self.sheet.pools)


@dataclass(frozen=True)
class Reading:
    """An entry to read on the screen. A character brings a sheet to roll from."""

    about: EntryView
    likeness: Likeness
    is_pinned: bool
    sheet: SheetView | None

    @classmethod
    def of(cls, gm: Member, entry: Entry) -> "Reading":
        is_pinned = PinnedEntry.objects.visible_to(gm).filter(entry=entry).exists()
        character = Character.objects.visible_to(gm).with_owners().filter(entry=entry).first()
        sheet = SheetView(gm, character) if character else None
        return cls(EntryView(entry, gm), Likeness(gm, entry), is_pinned, sheet)


class Screen:
    def __init__(self, gm: Member, folded: Collection[str], unfolded: Collection[str]) -> None:
        """`folded` names panels. `unfolded` has the ids of the open character and note."""
        self._gm, self.folded, self.unfolded = gm, folded, unfolded

    @cached_property
    def _characters(self) -> list[Character]:
        return list(Character.objects.visible_to(self._gm).party().with_owners().by_title())

    @cached_property
    def box(self) -> DiceBox:
        """Its shelf of rolls is folded away, and the browser asks for it on unfolding."""
        box = DiceBox(self._gm)
        box.saved, box.recent = [], []
        box.characters = [each for each in self._characters if each.is_finished]
        return box

    @cached_property
    def party(self) -> list[Seat]:
        """The dead come last."""
        sheets = sorted(view_sheets(self._gm, self._characters), key=lambda sheet: sheet.is_dead)
        return [Seat(sheet, sheet.entry.borrower or sheet.entry.owner) for sheet in sheets]

    @cached_property
    def proposals(self) -> list[Proposal]:
        return list(Proposal.objects.visible_to(self._gm).select_related("character__entry"))

    @property
    def paper_sheets(self) -> list[SheetView]:
        return [seat.sheet for seat in self.party if seat.sheet.awaits_approval]

    @property
    def approvals(self) -> int:
        return len(self.proposals) + len(self.paper_sheets)

    @cached_property
    def calls(self) -> list[CallBoard]:
        return call_boards(self._gm)

    @cached_property
    def showings(self) -> list[Showing]:
        showings = Showing.objects.visible_to(self._gm).held_up().select_related("entry")
        return list(showings.defer("entry__body").prefetch_related("viewers"))

    @cached_property
    def session(self) -> GameSession | None:
        """The one that is running, or else the next that is planned."""
        unfinished = GameSession.objects.visible_to(self._gm).filter(closing=None)
        return unfinished.order_by("opening", "day", "hour", "pk").first()

    @property
    def running_session(self) -> GameSession | None:
        return self.session if self.session and self.session.number else None

    @cached_property
    def notes(self) -> list[Entry]:
        """The session's notes, then what is pinned, then the latest other notes."""
        entries = Entry.objects.visible_to(self._gm).without_bodies()
        latest = entries.filter(kind="note").order_by("-updated_at").values("pk")[:_RECENT_NOTES]
        prepared = Q(pk=(self.session and self.session.notes_id) or 0)
        pinned = PinnedEntry.objects.visible_to(self._gm).values("pk")
        is_pinned = Q(pk__in=pinned)
        kept = entries.filter(pk__in=pinned.union(latest, entries.filter(prepared).values("pk")))
        first = [ExpressionWrapper(each, BooleanField()).desc() for each in (prepared, is_pinned)]
        return list(kept.annotate(is_pinned=is_pinned).order_by(*first, Lower("title")))

    @cached_property
    def reading(self) -> Reading | None:
        opened = next((entry for entry in self.notes if f"leaf-{entry.uid}" in self.unfolded), None)
        return Reading.of(self._gm, opened) if opened else None
