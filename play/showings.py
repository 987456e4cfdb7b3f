"""What a GM has held up, as one viewer may see it."""

from dataclasses import dataclass

from campaigns.models import Member
from campaigns.projections import EntryView
from play.models.screen import Showing


@dataclass(frozen=True)
class Shown:
    """A picture alone has no `about`, since its entry may be a secret."""

    uid: str
    about: EntryView | None

    @classmethod
    def of(cls, viewer: Member, showing: Showing) -> "Shown":
        return cls(showing.uid, None if showing.picture else EntryView(showing.entry, viewer))


def latest_showing(viewer: Member) -> Showing | None:
    return Showing.objects.visible_to(viewer).held_up().select_related("entry").first()
