"""Noticing an entry's oddities, and explaining them at the table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record, require_gm, require_player
from campaigns.actions.entries import find_entry
from campaigns.models import Entry, Member
from worlds.knowledge import who_knows
from worlds.models.oddities import Consequence, Explanation, ExplanationVote, Oddity, Standing

_TITLE_LENGTH = 100
_TEXT_LENGTH = 1000
_MOST_PROPOSALS_EACH = 10


class Noticed(Protocol):
    """What a ruleset's rule says of an entry. `facts` are the fields that it rests on."""

    @property
    def key(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def question(self) -> str: ...
    @property
    def facts(self) -> Sequence[str]: ...


def notice_oddities(actor: Member, found: Mapping[Entry, Iterable[Noticed]]) -> None:
    """For the action that makes entries or changes their facts, which also logs it.

    An oddity that is no longer found lapses. It keeps its explanations, in case it comes back.
    """
    noticed = [
        Oddity(
            campaign=actor.campaign,
            entry=entry,
            key=oddity.key,
            title=oddity.title,
            question=oddity.question,
            facts=list(oddity.facts),
        )
        for entry, oddities in found.items()
        for oddity in oddities
    ]
    stored = Oddity.objects.filter(entry__in=list(found))
    ids = {(entry, key): pk for entry, key, pk in stored.values_list("entry", "key", "pk")}
    for oddity in noticed:
        oddity.pk = ids.get((oddity.entry_id, oddity.key))
    stored.filter(standing=Standing.NOTICED).update(standing=Standing.LAPSED)
    Oddity.objects.bulk_update(
        [oddity for oddity in noticed if oddity.pk], ["title", "question", "facts", "standing"]
    )
    Oddity.objects.bulk_create(oddity for oddity in noticed if not oddity.pk)


@action
def ask_question(*, actor: Member, entry_uid: str, title: str, question: str) -> Oddity:
    """An oddity that the GM has seen and no rule has."""
    entry = find_entry(actor, entry_uid)
    require_gm(actor)
    oddity = Oddity.objects.create(
        campaign=actor.campaign,
        entry=entry,
        title=clean_line(title, "title", _TITLE_LENGTH),
        question=clean_line(question, "question", _TEXT_LENGTH),
        standing=Standing.ASKED,
    )
    _record(actor, "asked", oddity, oddity.question)
    return oddity


@action
def set_asked(*, actor: Member, uid: str, is_asked: bool) -> None:
    """Ask a lapsed oddity anyway, or stop asking. One that the facts raise cannot be dropped."""
    oddity = _find_oddity(actor, uid)
    require_gm(actor)
    if oddity.standing == Standing.NOTICED:
        raise ValidationError("The facts raise this question. Change them, or explain it.")
    oddity.standing = Standing.ASKED if is_asked else Standing.LAPSED
    oddity.save(update_fields=["standing"])
    _record(actor, "asked" if is_asked else "dropped", oddity, oddity.question, in_feed=is_asked)


@action
def propose_explanation(*, actor: Member, uid: str, text: str, in_feed: bool = True) -> Explanation:
    oddity = _find_oddity(actor, uid)
    _require_open(actor, oddity)
    theirs = Explanation.objects.filter(oddity=oddity, author=actor, trashed_at=None)
    if theirs.count() >= _MOST_PROPOSALS_EACH:
        raise ValidationError(
            f"Each person can propose {_MOST_PROPOSALS_EACH} explanations. Withdraw one first."
        )
    explanation = Explanation.objects.create(
        campaign=actor.campaign,
        oddity=oddity,
        author=actor,
        text=clean_line(text, "explanation", _TEXT_LENGTH),
    )
    _record(actor, "proposed", oddity, explanation.text, in_feed=in_feed)
    return explanation


@action
def vote_for_explanation(*, actor: Member, uid: str, is_for: bool = True) -> None:
    """Voting for one takes the member's vote from any other."""
    explanation = _find_explanation(actor, uid)
    _require_open(actor, explanation.oddity)
    _require_proposed(explanation)
    votes = ExplanationVote.objects.filter(member=actor)
    if is_for:
        votes.filter(explanation__oddity=explanation.oddity).delete()
        votes.create(explanation=explanation, member=actor)
    else:
        votes.filter(explanation=explanation).delete()
    happening = "voted" if is_for else "unvoted"
    _record(actor, happening, explanation.oddity, explanation.text, in_feed=False)


@action
def edit_explanation(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    explanation = _find_own_explanation(actor, uid)
    return _reword(actor, explanation, explanation.oddity, "explanation", value, previous)


@action
def withdraw_explanation(*, actor: Member, uid: str, is_withdrawn: bool = True) -> None:
    explanation = _find_own_explanation(actor, uid)
    if explanation.is_adopted:
        raise ValidationError("That explanation is adopted. Reopen the question first.")
    _set_trashed(actor, explanation, explanation.oddity, is_withdrawn)


@action
def adopt_explanation(
    *, actor: Member, uid: str, is_adopted: bool = True, in_feed: bool = True
) -> None:
    """Any one, whatever the vote. Taking it back reopens the question, and keeps its chain."""
    explanation = _find_explanation(actor, uid)
    require_gm(actor)
    _require_proposed(explanation)
    if explanation.is_adopted == is_adopted:
        return
    Explanation.objects.filter(oddity=explanation.oddity).update(is_adopted=False)
    explanation.is_adopted = is_adopted
    explanation.save(update_fields=["is_adopted"])
    happening = "adopted" if is_adopted else "reopened"
    _record(actor, happening, explanation.oddity, explanation.text, in_feed=in_feed)


@action
def add_consequence(*, actor: Member, uid: str, text: str) -> Consequence:
    """`uid` is the adopted explanation's."""
    explanation = _find_explanation(actor, uid)
    require_gm(actor)
    if not explanation.is_adopted:
        raise ValidationError("Adopt the explanation before adding what follows from it.")
    consequence = Consequence.objects.create(
        campaign=actor.campaign,
        explanation=explanation,
        text=clean_line(text, "consequence", _TEXT_LENGTH),
    )
    _record(actor, "followed", explanation.oddity, consequence.text, in_feed=False)
    return consequence


@action
def edit_consequence(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    consequence = _find_consequence(actor, uid)
    oddity = consequence.explanation.oddity
    return _reword(actor, consequence, oddity, "consequence", value, previous)


@action
def withdraw_consequence(*, actor: Member, uid: str, is_withdrawn: bool = True) -> None:
    consequence = _find_consequence(actor, uid)
    _set_trashed(actor, consequence, consequence.explanation.oddity, is_withdrawn)


def _find_oddity(actor: Member, uid: str) -> Oddity:
    return get_object_or_404(Oddity.objects.visible_to(actor), uid=uid)


def _find_explanation(actor: Member, uid: str) -> Explanation:
    explanations = Explanation.objects.visible_to(actor).select_related("oddity__entry")
    return get_object_or_404(explanations, uid=uid)


def _find_own_explanation(actor: Member, uid: str) -> Explanation:
    explanation = _find_explanation(actor, uid)
    if not explanation.is_editable_by(actor):
        raise PermissionDenied("Only a GM can change that, or its author until it is adopted.")
    return explanation


def _find_consequence(actor: Member, uid: str) -> Consequence:
    consequence = get_object_or_404(Consequence.objects.visible_to(actor), uid=uid)
    require_gm(actor)
    return consequence


def _require_open(actor: Member, oddity: Oddity) -> None:
    require_player(actor)
    if Explanation.objects.filter(oddity=oddity, is_adopted=True).exists():
        raise ValidationError("The GM has already adopted an explanation.")


def _require_proposed(explanation: Explanation) -> None:
    if explanation.trashed_at:
        raise ValidationError("That explanation has been withdrawn.")


def _reword(
    actor: Member,
    row: Explanation | Consequence,
    oddity: Oddity,
    noun: str,
    value: str,
    previous: str | None,
) -> str:
    text = clean_line(value, noun, _TEXT_LENGTH)
    if is_change(row.text, previous, text):
        _record(actor, "reworded", oddity, text, before=row.text, in_feed=False)
        row.text = text
        row.save(update_fields=["text"])
    return text


def _set_trashed(
    actor: Member, row: Explanation | Consequence, oddity: Oddity, is_trashed: bool
) -> None:
    row.trashed_at = timezone.now() if is_trashed else None
    row.save(update_fields=["trashed_at"])
    _record(actor, "withdrawn" if is_trashed else "restored", oddity, row.text, in_feed=False)


def _record(
    actor: Member,
    happening: str,
    oddity: Oddity,
    text: str,
    *,
    before: str = "",
    in_feed: bool = True,
) -> None:
    """The words are for GMs alone, since the facts behind them can be hidden again."""
    is_in_sight = oddity.standing != Standing.LAPSED or happening == "dropped"
    record(
        actor,
        f"oddity.{happening}",
        gm_payload={"oddity": oddity.uid, "before": before, "after": text},
        subject=oddity.entry,
        only_for=who_knows(actor, oddity.entry, oddity.facts) if is_in_sight else [],
        in_feed=in_feed,
    )
