"""The editor's own writes. Drafts concern one member alone, so they are no part of the log."""

from collections.abc import Mapping

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.text import clean_line, clean_lines
from campaigns.actions.base import action, record, require_player
from campaigns.models import Illustration, Member, TextDraft
from campaigns.models.writing import DRAFT_KEY_LENGTH
from campaigns.pictures import size_of, store_picture

_MOST_DRAFTS = 30
# A draft holds a body, the one that it replaces, and a few short fields.
_BODIES_IN_A_DRAFT = 3


@action
def add_illustration(*, actor: Member, picture: bytes) -> Illustration:
    """`picture` comes from `pictures.prepare_picture`."""
    require_player(actor)
    width, height = size_of(picture)
    illustration = Illustration(campaign=actor.campaign, uploader=actor, width=width, height=height)
    store_picture(illustration.picture, actor.campaign, picture)
    illustration.save()
    record(actor, "picture.uploaded", only_for=[actor.pk], in_feed=False)
    return illustration


def keep_draft(*, actor: Member, key: str, typed: Mapping[str, str]) -> None:
    require_player(actor)
    typed = {clean_lines(name): clean_lines(text) for name, text in typed.items()}
    size = sum(len(f"{name}{text}".encode()) for name, text in typed.items())
    if size > _BODIES_IN_A_DRAFT * settings.MAX_BODY_BYTES:
        raise ValidationError("That is too long to keep as a draft. Split it up.")
    _, is_new = TextDraft.objects.update_or_create(
        member=actor,
        key=clean_line(key, "key", DRAFT_KEY_LENGTH),
        defaults={"typed": typed, "updated_at": timezone.now()},
    )
    if is_new:
        oldest = TextDraft.objects.filter(member=actor).order_by("-updated_at")[_MOST_DRAFTS:]
        TextDraft.objects.filter(pk__in=oldest.values("pk")).delete()


def discard_draft(*, actor: Member, key: str) -> None:
    TextDraft.objects.filter(member=actor, key=clean_lines(key)).delete()
