"""Text as one member reads it, with the links, pictures and dice that are open to them."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.links import link_targets
from campaigns.markdown import Picture, Reach, Text
from campaigns.models import Entry, Illustration, Member


def render_for(
    viewer: Member, text: str, *, body_of: Entry | None = None, is_private: bool = False
) -> SafeString:
    """Dice in a text that `is_private` are rolled for the reader and the GM alone."""
    return render_each_for(viewer, [text], body_of=body_of, is_private=is_private)[0]


def render_each_for(
    viewer: Member, texts: Sequence[str], *, body_of: Entry | None = None, is_private: bool = False
) -> list[SafeString]:
    """In the same few queries, however many texts there are."""
    campaign, parsed = viewer.campaign, [Text(text) for text in texts]
    targets = link_targets(viewer, [name for text in parsed for name in text.names], body_of)
    uids = [uid for text in parsed for uid in text.picture_uids]
    pictures = Illustration.objects.visible_to(viewer).filter(uid__in=uids) if uids else []
    reach = Reach(
        urls={key: entry.url_in(campaign) for key, entry in targets.items()},
        pictures={
            each.uid: Picture(
                reverse("illustration", args=[campaign.uid, each.uid]), each.width, each.height
            )
            for each in pictures
        },
        roll_kind=("private" if is_private else "open") if viewer.can_play else "",
        writing_url=reverse("new_entry", args=[campaign.uid]) if viewer.is_gm else "",
        has_anchors=body_of is not None,
    )
    return [text.html(reach) for text in parsed]
