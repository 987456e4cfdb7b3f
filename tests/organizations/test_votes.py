import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.members import add_seat, leave_campaign
from organizations.actions.charters import (
    approve_charter,
    edit_charter,
    found_organization,
    skip_founding,
)
from organizations.actions.votes import (
    cast_vote,
    close_vote,
    propose_answer,
    reopen_vote,
    withdraw_answer,
)
from organizations.models import Organization
from organizations.votes import ballots
from rules.rulesets import shipped_ruleset
from rules.rulesets.founding import BURDEN_KINDS, INTERESTS, QUESTIONS


def propose(member, uid, text):
    return propose_answer(actor=member, uid=uid, question="patron", text=text).uid


def ballot(table):
    return ballots(table.gm, Organization.objects.get())["patron"]


def test_a_vote_closes_when_every_player_has_voted_and_one_answer_leads(table, uid):
    add_seat(actor=table.gm, name="Nobody yet")
    bank = propose(table.ana, uid, "A bank")
    assert "Waiting for Ben." in table.page(table.spectator, "organization", uid)
    propose(table.ben, uid, "A duke")
    assert "A tie." in table.page(table.ana, "organization", uid)
    assert ballot(table).decision == ""

    cast_vote(actor=table.ben, uid=uid, answer_uid=bank)

    assert ballot(table).decision == "A bank"
    assert [len(tally.voters) for tally in ballot(table).tallies] == [2, 0]
    assert "The players chose the patron" in table.page(table.ben, "log")
    with pytest.raises(ValidationError, match="has closed"):
        propose(table.ben, uid, "A bishop")
    with pytest.raises(ValidationError, match="decided by vote"):
        edit_charter(actor=table.ben, uid=uid, field="patron", value="A duke")


def test_the_gm_closes_a_vote_early_but_cannot_overrule_it(table, uid):
    bank, duke = propose(table.ana, uid, "A bank"), propose(table.gm, uid, "A duke")
    with pytest.raises(ValidationError, match="“A bank” has more votes"):
        close_vote(actor=table.gm, uid=uid, answer_uid=duke)
    with pytest.raises(PermissionDenied):
        close_vote(actor=table.ana, uid=uid, answer_uid=bank)
    close_vote(actor=table.gm, uid=uid, answer_uid=bank)
    assert ballot(table).decision == "A bank"

    reopen_vote(actor=table.gm, uid=uid, question="patron")
    assert (ballot(table).decision, ballot(table).waiting_for) == ("", [table.ana, table.ben])
    assert len(ballot(table).tallies) == 2


def test_approval_waits_for_a_tie_to_be_broken_and_closes_the_other_votes(table, uid):
    propose_answer(actor=table.ana, uid=uid, question="purpose", text="Profit")
    propose(table.ana, uid, "A bank")
    duke = propose(table.ben, uid, "A duke")
    with pytest.raises(ValidationError, match="patron is tied"):
        approve_charter(actor=table.gm, uid=uid)
    close_vote(actor=table.gm, uid=uid, answer_uid=duke)
    approve_charter(actor=table.gm, uid=uid)
    assert Organization.objects.values_list("purpose", "patron").get() == ("Profit", "A duke")


def test_a_twin_proposal_is_a_vote_and_a_backed_one_cannot_be_withdrawn(table, uid):
    cleo = table.seat("Cleo")
    bank = propose(table.ana, uid, "A bank")
    assert propose(cleo, uid, " a  BANK ") == bank
    with pytest.raises(PermissionDenied, match="before others back it"):
        withdraw_answer(actor=table.ana, uid=uid, answer_uid=bank)
    leave_campaign(actor=cleo)
    withdraw_answer(actor=table.ana, uid=uid, answer_uid=bank)
    assert ballot(table).tallies == []


def test_strangers_in_a_bar_are_not_asked_for_an_organization(table):
    link = f'href="{table.url("founding")}"'
    assert link in table.page(table.ana, "home")
    skip_founding(actor=table.gm)
    assert link not in table.page(table.ana, "home")
    assert "Found the organization" not in table.page(table.gm, "home")
    with pytest.raises(ValidationError, match="does without"):
        found_organization(actor=table.ana)

    skip_founding(actor=table.gm, skipped=False)
    found_organization(actor=table.ana)
    with pytest.raises(ValidationError, match="already founded"):
        skip_founding(actor=table.gm)


@pytest.mark.parametrize("ruleset_id", ["starfarer", "outremer", "grit", "warped", "dynasty"])
def test_a_ruleset_has_ideas_for_every_question_and_every_taste(ruleset_id):
    rules = shipped_ruleset(ruleset_id).organization
    ideas = rules.founding.suggestions
    assert all(len(ideas[question]) >= 4 for question in QUESTIONS)
    assert {key for idea in ideas["purpose"] for key in idea.interests} == set(INTERESTS)
    assert {key for area in rules.areas.values() for key in area.interests} == set(INTERESTS)
    assert {(each.kind, each.points) for each in rules.founding.burdens.values()} == {
        (kind, points) for kind in BURDEN_KINDS for points in (1, 2, 3)
    }
