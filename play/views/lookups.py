"""Finding an entry or a rule, and reading or pinning it, without leaving the screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.models import name_key
from accounts.text import clean_lines
from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.actions.entries import find_entry
from campaigns.models import Member
from campaigns.search import search_entries
from campaigns.views.base import campaign_view, sent
from play.actions import pins
from play.rulebook import Rule, chapters
from play.screen import Reading
from play.views.dialogs import leave_dialog
from rules.rulesets import Ruleset

_MOST_FOUND = 8
_AT_HAND = ("difficulties", "modifiers", "conditions", "failure")


@campaign_view
@require_safe
def look_up(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    words = clean_lines(request.GET.get("q", "")).strip()
    context = {
        "words": words,
        "entries": search_entries(viewer, words)[:_MOST_FOUND],
        "chapters": _rules_about(viewer.campaign.ruleset, words),
    }
    partial = "found" if "q" in request.GET else "dialog"
    return show(request, "screen/look_up.html", context, partial=partial)


def _rules_about(ruleset: Ruleset, words: str) -> list[tuple[str, list[Rule]]]:
    """With no words, those that a GM reaches for most."""
    if not words:
        return [
            (title, rules) for title, section, rules in chapters(ruleset) if section in _AT_HAND
        ]
    wanted = name_key(words).split()
    found = (
        (title, [rule for rule in rules if _mentions(title, rule, wanted)])
        for title, _, rules in chapters(ruleset)
    )
    return [(title, rules[:_MOST_FOUND]) for title, rules in found if rules]


def _mentions(chapter: str, rule: Rule, words: list[str]) -> bool:
    text = f" {name_key(f'{chapter} {rule.about.name} {rule.description}')}"
    return all(f" {word}" in text for word in words)


@campaign_view
@require_safe
def read_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = find_entry(viewer, uid)
    require_gm(viewer)
    return render(request, "screen/notes.html#dialog", {"reading": Reading.of(viewer, entry)})


@campaign_view
@require_POST
def pin_to_screen(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    pins.pin_to_screen(actor=viewer, uid=uid, pinned=sent(request, "pinned") != "no")
    return leave_dialog(request, viewer, "screen")
