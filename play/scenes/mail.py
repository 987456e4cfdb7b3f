"""The email digest: what one member has missed, read through the gate as it is sent."""

import html
import logging
import re
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby

import nh3
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from campaigns.models import Event, Member
from campaigns.models.events import EventQuerySet
from play.models.digests import Digest
from play.scenes.panels import unread_events
from play.scenes.turns import turns_awaiting

_MOST_LINES = 40
_LINE_LENGTH = 2000
_REMINDER_BEFORE = timedelta(days=1)
_BLOCK_ENDS = re.compile(r"</(?:p|li|div|h\d|blockquote)>|<br>")
_BREAK = "\N{PARAGRAPH SEPARATOR}"
_words_only = nh3.Cleaner(tags=set(), clean_content_tags={"svg", "form", "figure"})
_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Chapter:
    title: str
    path: str
    lines: list[str]


def ask_to_confirm(member_id: int) -> None:
    waiting = Digest.objects.filter(member=member_id, is_confirmed=False).exclude(address="")
    if digest := waiting.select_related("member__campaign").first():
        try:
            _message(digest, "Confirm your address for Muster", "scenes/mail/confirm.txt").send()
        except OSError:
            waiting.update(has_failed=True)
            raise
        waiting.update(has_failed=False)


def send_due_digests() -> None:
    if not settings.SENDS_MAIL:
        return
    wanted = Digest.objects.filter(is_confirmed=True, member__is_active=True)
    for member_id in wanted.values_list("member", flat=True):
        # Whoever holds the row is sending it, and will leave it no longer due.
        mine = wanted.filter(member=member_id).select_for_update(skip_locked=True, of=["self"])
        try:
            with transaction.atomic():
                if digest := mine.select_related("member__campaign").first():
                    _send_if_due(digest)
        except Exception:
            _logger.exception("A digest could not be written. The others go on.")


def _send_if_due(digest: Digest) -> None:
    now = timezone.now()
    if digest.sent_at and now - digest.sent_at < digest.interval:
        return
    if message := compose_digest(digest):
        try:
            message.send()
        except OSError as error:
            _logger.warning("A digest could not be sent, and will be tried again: %s", error)
            digest.has_failed = True
        else:
            digest.has_failed, digest.sent_at = False, now
            digest.event_number = digest.member.campaign.last_event_number
        digest.save()


def compose_digest(digest: Digest) -> EmailMessage | None:
    """None if there is no news, and no deadline that needs a reminder."""
    member, campaign = digest.member, digest.member.campaign
    missed = _missed(member).filter(
        number__range=(digest.event_number + 1, campaign.last_event_number)
    )
    events = list(missed.as_lines()[: _MOST_LINES + 1])
    turns = list(turns_awaiting(member))
    reminders = [turn.deadline - _REMINDER_BEFORE for turn in turns if turn.deadline]
    needs_reminder = any(
        due <= timezone.now() and not (digest.sent_at and digest.sent_at >= due)
        for due in reminders
    )
    if not events and not needs_reminder:
        return None
    subject = f"{campaign}: {'your orders are awaited' if turns else 'what you have missed'}"
    with timezone.override(digest.time_zone):
        news = {
            "turns": turns,
            "chapters": _chapters(member, events[:_MOST_LINES]),
            "has_more": len(events) > _MOST_LINES,
        }
        return _message(digest, subject, "scenes/mail/digest.txt", **news)


def _missed(member: Member) -> EventQuerySet:
    """What is unread in their scenes, and what the whole table saw while they were away."""
    away = Q(created_at__gt=member.last_seen_at) if member.last_seen_at else Q()
    events = Event.objects.visible_to(member).filter(in_feed=True).exclude(author=member)
    return events.filter(Q(pk__in=unread_events(member).values("pk")) | Q(away, scene=None))


def _chapters(member: Member, events: list[Event]) -> list[_Chapter]:
    campaign, chapters = member.campaign, []
    in_order = sorted(events, key=lambda event: (event.scene_id or 0, event.number))
    for scene, group in groupby(in_order, key=lambda event: event.scene):
        path = scene.url_in(campaign) if scene else reverse("log", args=[campaign.uid])
        lines = [_in_words(event, member) for event in group]
        chapters.append(_Chapter(scene.title if scene else "The whole table", path, lines))
    return chapters


def _in_words(event: Event, member: Member) -> str:
    """Its line of the log as plain text, so that every kind of event needs only one wording."""
    context = {
        "event": event,
        "viewer": member,
        "campaign": member.campaign,
        "who": event.author,
        "data": event.details,
        "entry": event.subject,
        "alone": True,
    }
    markup = _BLOCK_ENDS.sub(_BREAK, render_to_string(event.template_name, context))
    blocks = html.unescape(_words_only.clean(markup)).split(_BREAK)
    text = "\n".join(filter(None, (" ".join(block.split()) for block in blocks)))
    return Truncator(text).chars(_LINE_LENGTH)


def _message(digest: Digest, subject: str, template: str, **context: object) -> EmailMessage:
    site = settings.PUBLIC_URL or digest.site
    stop_url = site + reverse("stop_digest", args=[digest.token])
    context |= {"digest": digest, "campaign": digest.member.campaign, "site": site}
    return EmailMessage(
        " ".join(subject.split()),
        render_to_string(template, context | {"stop_url": stop_url}),
        to=[digest.address],
        headers={"List-Unsubscribe": f"<{stop_url}>", "Auto-Submitted": "auto-generated"},
    )
