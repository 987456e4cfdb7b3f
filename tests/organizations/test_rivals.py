import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.members import add_seat
from campaigns.actions.sharing import trash_entry
from organizations.actions.charters import found_organization, rate_area
from organizations.actions.memberships import set_membership
from organizations.actions.rivals import allow_houses, found_faction, found_house
from organizations.charters import Charter
from organizations.models import Membership, Organization


@pytest.fixture
def house(table):
    allow_houses(actor=table.gm, allowed=True)
    return found_house(actor=table.ana, name="House Vane")


def admit(actor, organization, character, is_member=True, **how):
    uids = {"uid": organization.entry.uid, "character_uid": character.entry.uid}
    set_membership(actor=actor, is_member=is_member, **uids, **how)


def test_a_faction_has_no_budget_and_is_not_the_partys(table):
    table.post(table.gm, "found_rival", name="The Combine", head="", visibility="players")
    uid = Organization.objects.get().entry.uid
    for area in ("arms", "transport"):
        assert rate_area(actor=table.gm, uid=uid, area=area, value=5) == 5
    assert "Over budget" not in table.page(table.gm, "organization", uid)
    assert Organization.objects.of_the_party(table.ana) is None
    assert "The Combine" in table.page(table.ben, "organizations")
    assert table.url("organizations") in table.page(table.ben, "founding")


def test_a_house_has_one_players_budget_and_keeps_its_ratings_to_itself(table, house):
    uid = house.entry.uid
    assert Charter(table.ana, house).budget == 14
    rate_area(actor=table.ana, uid=uid, area="arms", value=4)
    with pytest.raises(ValidationError, match="the budget has 4 left"):
        rate_area(actor=table.ana, uid=uid, area="transport", value=3)
    with pytest.raises(PermissionDenied):
        rate_area(actor=table.ben, uid=uid, area="arms", value=0)
    for page in ("organization", "history"):
        assert "Arms" in table.page(table.ana, page, uid)
        assert "Arms" not in table.page(table.ben, page, uid)


def test_a_player_founds_one_house_and_only_with_the_gms_leave(table, house):
    trash_entry(actor=table.ana, uid=house.entry.uid)
    again = table.post(table.ana, "found_rival", name="House Two", visibility="players")
    assert "Ana runs House Vane already. It is in the trash" in again.text
    assert 'value="House Two"' in again.text
    with pytest.raises(PermissionDenied, match="Only a GM"):
        found_house(actor=table.ana, name="Puppets", head_uid=table.ben.uid)
    allow_houses(actor=table.gm, allowed=False)
    with pytest.raises(PermissionDenied, match="has not allowed"):
        found_house(actor=table.ben, name="House Orr")
    seat = add_seat(actor=table.gm, name="Dee")
    assert found_house(actor=table.gm, name="House Orr", head_uid=seat.uid).is_run_by(seat)


def test_nobody_walks_into_a_house_and_its_head_dismisses_only_those_they_know_of(table, house):
    guest, mole = table.blank(table.ben), table.blank(table.ben)
    with pytest.raises(PermissionDenied, match="Only those who run House Vane"):
        admit(table.ben, house, guest)
    admit(table.gm, house, guest)
    admit(table.gm, house, mole, is_secret=True)
    assert "1 known member<" in table.page(table.ana, "organizations")
    assert "2 known members" in table.page(table.ben, "organizations")

    admit(table.ana, house, guest, is_member=False)
    for no_member_to_ana in (guest, mole):
        with pytest.raises(PermissionDenied, match="Only its owner or a GM"):
            admit(table.ana, house, no_member_to_ana, is_member=False)
    assert Membership.objects.get().character == mole


def test_a_sheet_lists_the_memberships_that_its_reader_knows_of(table, house):
    spy = table.blank(table.ana)
    admit(table.ana, found_organization(actor=table.ana), spy)
    admit(table.ana, house, spy, is_secret=True)
    admit(table.gm, found_faction(actor=table.gm, name="The Choir"), spy)

    def listed(viewer):
        page = table.page(viewer, "memberships_of", spy.entry.uid)
        return [name for name in ("Our organization", "House Vane", "The Choir") if name in page]

    assert listed(table.ben) == ["Our organization"]
    assert listed(table.ana) == ["Our organization", "House Vane"]
    assert "Ana does not know of The Choir" in table.page(table.gm, "memberships_of", spy.entry.uid)
