"""The players propose answers to the charter's questions, and vote on them."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from organizations.actions.charter_access import ANSWER_LENGTH, open_charter
from organizations.models import Answer, Organization
from organizations.votes import Ballot, ballots
from rules.rulesets.founding import QUESTIONS

MAX_ANSWERS = 20


@action
def propose_answer(*, actor: Member, uid: str, question: str, text: str) -> Answer:
    """A player also votes for it. Proposing what is there already is only a vote."""
    organization = open_charter(actor, uid)
    ballot = _open_ballot(actor, organization, question)
    text = clean_line(text, question, ANSWER_LENGTH)
    twins = (each.answer for each in ballot.tallies if each.answer.text.lower() == text.lower())
    answer = next(twins, None) or _add_answer(actor, organization, ballot, text)
    if not actor.is_gm:
        cast_vote(actor=actor, uid=uid, answer_uid=answer.uid)
    return answer


@action
def cast_vote(*, actor: Member, uid: str, answer_uid: str) -> None:
    """A player has one vote on each question, and can move it until the vote closes."""
    organization, ballot, answer = _find_answer(actor, uid, answer_uid)
    if actor.is_gm:
        raise PermissionDenied("The players vote. A GM can close the vote, and break a tie.")
    if actor not in answer.voters.all():
        for tally in ballot.tallies:
            tally.answer.voters.remove(actor)
        answer.voters.add(actor)
        _record(actor, "vote.cast", organization, answer)
    _close_if_settled(actor, organization, ballot)


@action
def close_vote(*, actor: Member, uid: str, answer_uid: str) -> None:
    """Without waiting for everyone. A GM picks among the leaders, and cannot overrule them."""
    organization, ballot, answer = _find_answer(actor, uid, answer_uid)
    require_gm(actor)
    if answer not in ballot.leaders:
        raise ValidationError(f"“{ballot.leaders[0]}” has more votes than “{answer}”.")
    _decide(actor, "vote.closed", organization, answer)


def close_led_votes(actor: Member, organization: Organization) -> None:
    """For a GM's approval, which closes each vote that has a leader, and stops at a tie."""
    for ballot in ballots(actor, organization).values():
        if ballot.decision or not ballot.backed:
            continue
        if len(ballot.leaders) > 1:
            raise ValidationError(
                f"The vote on the {ballot.question} is tied. Break the tie first."
            )
        _decide(actor, "vote.closed", organization, ballot.leaders[0])


@action
def withdraw_answer(*, actor: Member, uid: str, answer_uid: str) -> None:
    organization, ballot, answer = _find_answer(actor, uid, answer_uid)
    if answer not in ballot.withdrawable:
        raise PermissionDenied("You can withdraw only your own proposal, before others back it.")
    _record(actor, "vote.withdrawn", organization, answer)
    answer.delete()


@action
def reopen_vote(*, actor: Member, uid: str, question: str) -> None:
    """The proposals stay, and everyone votes afresh."""
    organization = open_charter(actor, uid)
    require_gm(actor)
    ballot = _ballot(actor, organization, question)
    if organization.is_approved:
        raise ValidationError("Reopen the charter first, so that the players can vote.")
    if ballot.decision:
        for tally in ballot.tallies:
            tally.answer.voters.clear()
        setattr(organization, question, "")
        organization.save(update_fields=[question])
        change = {"question": question, "text": ballot.decision}
        record(actor, "vote.reopened", change, subject=organization.entry)


def _ballot(actor: Member, organization: Organization, question: str) -> Ballot:
    if not organization.is_party:
        raise ValidationError("Only the party's organization is founded by vote.")
    for ballot in ballots(actor, organization).values():
        if ballot.question == question:
            return ballot
    raise ValidationError(f"The votes are on {', '.join(QUESTIONS)}.")


def _open_ballot(actor: Member, organization: Organization, question: str) -> Ballot:
    ballot = _ballot(actor, organization, question)
    if ballot.decision:
        raise ValidationError(f"The vote on the {question} has closed. A GM can reopen it.")
    return ballot


def _find_answer(actor: Member, uid: str, answer_uid: str) -> tuple[Organization, Ballot, Answer]:
    organization = open_charter(actor, uid)
    answers = Answer.objects.visible_to(actor)
    answer = get_object_or_404(answers, organization=organization, uid=answer_uid)
    return organization, _open_ballot(actor, organization, answer.question), answer


def _add_answer(actor: Member, organization: Organization, ballot: Ballot, text: str) -> Answer:
    if len(ballot.tallies) >= MAX_ANSWERS:
        raise ValidationError(f"A vote can have {MAX_ANSWERS} proposals. Withdraw one first.")
    answer = Answer.objects.create(
        campaign=actor.campaign,
        organization=organization,
        question=ballot.question,
        text=text,
        interests=next((each.interests for each in ballot.suggestions if each.text == text), ()),
        author=actor,
    )
    _record(actor, "vote.proposed", organization, answer)
    return answer


def _close_if_settled(actor: Member, organization: Organization, before: Ballot) -> None:
    ballot = ballots(actor, organization)[before.question]
    if ballot.has_everyone_voted and len(ballot.leaders) == 1:
        _decide(actor, "vote.carried", organization, ballot.leaders[0])


def _decide(actor: Member, kind: str, organization: Organization, answer: Answer) -> None:
    setattr(organization, answer.question, answer.text)
    organization.save(update_fields=[answer.question])
    _record(actor, kind, organization, answer, in_feed=True)


def _record(
    actor: Member, kind: str, organization: Organization, answer: Answer, *, in_feed: bool = False
) -> None:
    payload = {"question": answer.question, "text": answer.text}
    record(actor, kind, payload, subject=organization.entry, in_feed=in_feed)
