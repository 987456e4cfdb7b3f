import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.members import add_seat, leave_campaign
from organizations.actions.charters import (
    approve_charter,
    edit_charter,
    found_organization,
    rate_area,
)
from organizations.charters import Charter
from organizations.models import Membership, Organization


def charter(table):
    return Charter(table.gm, Organization.objects.of_the_party(table.gm))


def rate(table, uid, area, rating):
    return rate_area(actor=table.ben, uid=uid, area=area, value=rating)


def test_the_budget_is_twelve_and_two_a_player_seats_included(table, uid):
    assert charter(table).budget == 16
    add_seat(actor=table.gm, name="Dee")
    assert charter(table).budget == 18


def test_ratings_cost_their_points_and_unlock_assets(table, uid):
    spent = []
    for rating in range(6):
        rate(table, uid, "transport", rating)
        spent.append(charter(table).spent)
    assert spent == [0, 1, 3, 6, 10, 15]
    assert len(charter(table).holdings[0].assets) == 5
    with pytest.raises(ValidationError, match="Arms 2 costs 3 more, and the budget has 1 left"):
        rate(table, uid, "arms", 2)


def test_a_budget_that_shrank_can_still_be_spent_down(table, uid):
    rate(table, uid, "transport", 5)
    rate(table, uid, "arms", 1)
    leave_campaign(actor=table.ana)
    assert "Over budget" in table.page(table.ben, "organization", uid)
    assert rate(table, uid, "arms", 0) == 0
    with pytest.raises(ValidationError):
        rate(table, uid, "arms", 1)


def test_an_approved_charter_is_closed_until_it_is_reopened(table, uid):
    approve_charter(actor=table.gm, uid=uid)
    with pytest.raises(ValidationError, match="Ask them to reopen it"):
        rate(table, uid, "arms", 1)
    approve_charter(actor=table.gm, uid=uid, approved=False)
    assert rate(table, uid, "arms", 1) == 1


def test_a_group_can_invent_its_kind(table, uid):
    with pytest.raises(ValidationError, match="Choose one of the kinds"):
        edit_charter(actor=table.ana, uid=uid, field="kind", value="circus")
    edit_charter(actor=table.ana, uid=uid, field="kind", value="-")
    edit_charter(actor=table.ana, uid=uid, field="own_kind", value="A flea circus")
    assert "<h2>A flea circus</h2>" in table.page(table.spectator, "organization", uid)


def test_players_characters_join_whether_made_before_or_after_and_npcs_do_not(table):
    before = table.character(table.ana)
    found_organization(actor=table.ana)
    after = table.character(table.ben)
    table.character(table.gm)
    assert {row.character for row in Membership.objects.visible_to(table.gm)} == {before, after}


def test_founding_can_choose_the_kind_and_a_second_founder_leaves_it_be(table):
    with pytest.raises(ValidationError, match="one of the kinds"):
        found_organization(actor=table.ana, kind="circus")
    table.post(table.ana, "founding", kind="courier_service")
    assert found_organization(actor=table.ben, kind="news_agency").kind == "courier_service"


def test_rules_without_kinds_or_areas_ask_for_neither(table):
    table.use_ruleset("freeform")
    page = table.page(table.ana, "organization", found_organization(actor=table.ana).entry.uid)
    assert "What kind?" in page
    assert "Choose a kind" not in page
    assert "points left" not in page
