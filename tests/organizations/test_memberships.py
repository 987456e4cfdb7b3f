import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.sharing import share_entry
from campaigns.models import Entry
from organizations.actions.memberships import set_membership
from organizations.models import Membership


@pytest.fixture
def spy(table, uid):
    spy = table.blank(table.ana)
    belong(table.ana, uid, spy, is_secret=True)
    return spy


def belong(actor, uid, character, is_member=True, **how):
    set_membership(
        actor=actor, uid=uid, character_uid=character.entry.uid, is_member=is_member, **how
    )


def members_seen_by(viewer):
    return [each.character for each in Membership.objects.visible_to(viewer)]


def test_a_secret_membership_is_for_the_owner_and_the_gm(table, uid, spy):
    assert members_seen_by(table.ana) == members_seen_by(table.gm) == [spy]
    assert "secretly joined" in table.page(table.ana, "log")
    for other in (table.ben, table.spectator):
        assert members_seen_by(other) == []
        assert spy.entry.uid not in table.page(other, "organization", uid)
    belong(table.ana, uid, spy, is_member=False)
    assert not {"organization.joined", "organization.left"} & set(table.kinds_seen_by(table.ben))


def test_unmasking_is_announced_and_going_underground_looks_like_leaving(table, uid, spy):
    belong(table.gm, uid, spy)
    assert members_seen_by(table.ben) == [spy]
    assert "is revealed as a member of" in table.page(table.ben, "log")
    belong(table.ana, uid, spy, is_secret=True)
    assert (members_seen_by(table.ben), members_seen_by(table.ana)) == ([], [spy])
    assert table.kinds_seen_by(table.ben)[-1] == "organization.left"
    assert "secretly" not in table.page(table.ben, "log")


def test_someone_who_only_shares_a_character_learns_nothing_by_trying(table, uid, spy):
    Entry.objects.filter(pk=spy.pk).update(is_communal=True)
    for how in ({"is_member": False}, {"is_secret": True}, {}):
        with pytest.raises(PermissionDenied, match="Only its owner or a GM"):
            belong(table.ben, uid, spy, **how)
    assert (members_seen_by(table.ben), members_seen_by(table.ana)) == ([], [spy])


def test_the_log_stops_naming_an_organization_that_is_hidden_again(table, uid):
    belong(table.ben, uid, table.blank(table.ben))
    assert "Our organization" in table.page(table.ben, "log")
    share_entry(actor=table.gm, uid=uid, visibility="gm")
    log = table.page(table.ben, "log")
    assert "joined an organization" in log
    assert uid not in log
