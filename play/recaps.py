"""Drafts a session's recap. It reads the log as an onlooker, so it can hold no secret."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import nh3
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils.text import get_text_list

from campaigns.models import Campaign, Entry, Event, Member, Visibility
from campaigns.models.events import EventQuerySet
from campaigns.models.log_filters import HIGHLIGHTS
from play.fights.boards import Board
from play.fights.engagements import find_engagement
from play.models import GameSession
from play.onlookers import onlooker

# The turning points. Blow by blow and word for word, a recap would be the log again.
_STORY = [
    "asset.looted",
    "asset.lost",
    "atlas.revealed",
    "contract.accepted",
    "contract.done",
    "contract.failed",
    "entry.shown",
    "family.descended",
    "family.died",
    "family.married",
    "family.matured",
    "family.stepped_down",
    "family.succeeded",
    "fight.started",
    "journey.arrived",
    "journey.begun",
    "journey.reached",
    "roster.fell",
    "roster.hired",
    "scene.started",
    "secret.revealed",
    "team.command",
    "team.moved",
    "world.kept",
]
_TURNING_POINTS = Q(kind__in=_STORY) | Q(kind="clock.moved", payload__unit="year")
_GROWTH = [
    "advancement.earned",
    "advancement.milestone",
    "advancement.gained",
    "advancement.rolled",
]
_MOST_LINES = 200
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+]|=(?==)")


def log_of_session(viewer: Member, session: GameSession) -> EventQuerySet:
    events = Event.objects.visible_to(viewer)
    if session.opening is None:
        return events.none()
    events = events.filter(number__gt=session.opening.number)
    return events.filter(number__lt=session.closing.number) if session.closing else events


def draft_recap(campaign: Campaign, session: GameSession) -> str:
    reader = onlooker(campaign)
    log = log_of_session(reader, session).standing().feed().order_by("number")
    told = Q(pk__in=Event.objects.filter(campaign=campaign, kind="roll.story").values("refers_to"))
    sections = {
        "What happened": [
            _sentence(event, reader)
            for event in log.filter(HIGHLIGHTS | told | _TURNING_POINTS)[:_MOST_LINES]
        ],
        "What was gained": list(_gains(log.filter(kind__in=_GROWTH), reader)),
        "The dice": list(_dice(list(log.filter(kind="roll.check")))),
    }
    parts = [_dates(campaign, session)]
    for title, lines in sections.items():
        if lines:
            parts.append(f"# {title}\n\n" + "\n".join(f"- {line}" for line in lines))
    return "\n\n".join(parts)


def names_withdrawn(gm: Member, session: GameSession, text: str) -> list[str]:
    """The entries in the text that were open to all during the session, and are not now."""
    was_open = log_of_session(gm, session).filter(audience=Visibility.PLAYERS)
    entries = Entry.objects.filter(
        Q(pk__in=was_open.values("subject")) | Q(pk__in=was_open.values("counterpart"))
    )
    still_open = Entry.objects.visible_to(onlooker(gm.campaign)).values("title")
    titles = set(entries.exclude(title__in=still_open).values_list("title", flat=True))
    return sorted(title for title in titles if title in text or _escaped(title) in text)


def _dates(campaign: Campaign, session: GameSession) -> str:
    clocks = [event.clock for event in (session.opening, session.closing) if event]
    days = dict.fromkeys(map(campaign.ruleset.calendar.format_date, clocks))
    return f"*{_escaped(' to '.join(days))}*"


def _sentence(event: Event, reader: Member) -> str:
    data = event.details
    if event.kind == "moment.noted":
        return _escaped(data["text"])
    if event.kind == "roll.check":
        purpose = f" ({data['purpose']})" if data.get("purpose") else ""
        quality = f", of quality {data['quality']}" if data["success"] else ""
        story = event.latest_sequels.get("story")
        told = f" “{story.payload['text']}”" if story else ""
        rest = f"rolled {data['name']}{purpose}: {data['label'].lower()}{quality}.{told}"
        return f"{_who(event)} {_escaped(rest)}"
    if event.kind == "fight.started":
        return _fight(Board(find_engagement(reader, data["fight"])))
    return _as_in_the_log(event, reader)


def _fight(board: Board) -> str:
    party, foes = (
        get_text_list([row.title for row in board.rows if row.side == side], "and")
        for side in ("party", "foes")
    )
    sides = f": {party} against {foes}" if party and foes else ""
    ending = " No foe was left standing." if board.is_won else ""
    return _escaped(f"{board.name}{sides}.{ending}")


def _gains(events: Iterable[Event], reader: Member) -> Iterator[str]:
    """Those who earned alike share a line."""
    earners = defaultdict(list)
    for event in events:
        data = event.details
        if event.kind == "advancement.earned":
            reason = f" for {data['reason']}" if data["reason"] else ""
            earners[f"{data['amount']:,} experience{reason}"].append(_who(event))
        elif event.kind == "advancement.rolled":
            for roll in data["rolls"]:
                if roll["after"] > roll["before"]:
                    yield f"{_who(event)} improved {_escaped(roll['name'])} to {roll['after']}."
        elif "refunded" not in event.latest_sequels:
            yield _as_in_the_log(event, reader)
    for award, names in earners.items():
        yield f"{get_text_list(names, 'and')} earned {_escaped(award)}."


def _dice(checks: list[Event]) -> Iterator[str]:
    won = [check for check in checks if check.details["success"]]
    if checks:
        yield f"{len(won)} of {len(checks)} open checks succeeded."
    if won:
        best = max(won, key=lambda check: check.details["quality"])
        name, quality = _escaped(best.details["name"]), best.details["quality"]
        yield f"The finest was by {_who(best)}: {name}, of quality {quality}."


def _as_in_the_log(event: Event, reader: Member) -> str:
    context = {
        "event": event,
        "viewer": reader,
        "campaign": reader.campaign,
        "who": event.author,
        "data": event.details,
        "entry": event.subject,
    }
    line = render_to_string(event.template_name, context)
    words = nh3.clean(line, tags=set(), clean_content_tags={"svg", "form", "button", "details"})
    text = _escaped(" ".join(html.unescape(words).split()))
    return text.replace(_escaped(event.subject.title), _who(event), 1) if event.subject else text


def _who(event: Event) -> str:
    if event.subject is None:
        return _escaped(event.author.name)
    title = event.subject.title
    return _escaped(title) if set(title) & set("[]|") else f"[[{title}]]"


def _escaped(text: str) -> str:
    """What people typed must not turn into Markdown, nor into a link that the GM's eyes bind."""
    return _MARKUP.sub(lambda found: f"\\{found[0]}", text)
