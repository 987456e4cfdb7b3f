from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns.actions.invitations import invite, join, revoke_invitation
from campaigns.actions.members import (
    add_seat,
    change_role,
    leave_campaign,
    remove_member,
    rename_member,
)
from campaigns.models import Invitation, Member
from characters.actions.creation import begin_character
from play.actions.posts import post
from tests.cast import PASSWORD, account, browser_of


def join_page(client, invitation, name, password=PASSWORD):
    return client.post(invitation.get_absolute_url(), {"name": name, "password": password})


def test_a_newcomer_joins_with_a_name_and_a_password(table, client):
    assert join_page(client, invite(actor=table.gm), "Dee").url == table.url("home")
    assert Member.objects.get(name="Dee").role == "player"
    assert client.get(table.url("home")).status_code == 200


def test_the_same_form_takes_an_account_from_another_campaign(table, client):
    invitation = invite(actor=table.gm, role="spectator")
    assert "That name is taken" in join_page(client, invitation, "otto", "wrong").text
    join_page(client, invitation, "otto")
    assert Member.objects.get(campaign=table.campaign, user=table.outsider.user).role == "spectator"


@pytest.mark.parametrize("ending", ["revoked", "expired"])
def test_a_closed_invitation_makes_no_account(table, client, ending):
    invitation = invite(actor=table.gm)
    if ending == "revoked":
        revoke_invitation(actor=table.gm, uid=invitation.uid)
    else:
        Invitation.objects.update(expires_at=timezone.now())
    assert "Ask for a new one" in join_page(client, invitation, "Dee").text
    assert not User.objects.named("Dee").exists()


def test_a_seat_keeps_what_it_owns_and_is_claimed_once(table):
    seat = add_seat(actor=table.gm, name="Dee")
    character = begin_character(actor=table.gm, owner_uid=seat.uid)
    first, spare = (invite(actor=table.gm, seat_uid=seat.uid) for _ in range(2))
    assert join(token=first.token, user=account("dee99")) == seat == character.entry.owner
    for invitation in (first, spare):
        with pytest.raises(ValidationError, match="has been used"):
            join(token=invitation.token, user=table.outsider.user)


def test_an_invitation_for_a_gm_works_once_and_never_changes_a_members_role(table):
    invitation = invite(actor=table.gm, role="gm")
    assert join(token=invitation.token, user=table.ana.user).role == "player"
    assert join(token=invitation.token, user=account("Dee")).is_gm
    with pytest.raises(ValidationError):
        join(token=invitation.token, user=account("Eve"))


def test_someone_who_left_comes_back_as_the_same_member(table):
    invitation = invite(actor=table.gm)
    leave_campaign(actor=table.ana)
    assert browser_of(table.ana).get(table.url("home")).status_code == 404
    assert join(token=invitation.token, user=table.ana.user) == table.ana


def test_someone_removed_cannot_act_and_needs_a_newer_invitation(table):
    old = invite(actor=table.gm)
    remove_member(actor=table.gm, uid=table.ana.uid)
    with pytest.raises(Http404):
        post(actor=table.ana, text="Still here")
    with pytest.raises(ValidationError, match="You were removed"):
        join(token=old.token, user=table.ana.user)
    assert join(token=invite(actor=table.gm).token, user=table.ana.user) == table.ana


def test_the_last_gm_cannot_go(table):
    change_role(actor=table.gm, uid=add_seat(actor=table.gm, name="Dee").uid, value="gm")
    for go in [
        lambda: leave_campaign(actor=table.gm),
        lambda: remove_member(actor=table.gm, uid=table.gm.uid),
        lambda: change_role(actor=table.gm, uid=table.gm.uid, value="player"),
    ]:
        with pytest.raises(ValidationError, match="needs a GM"):
            go()


def test_a_demoted_gm_loses_their_notes_and_the_invitations_that_they_saw(table):
    second = table.seat("Dee", "gm")
    note, way_back = table.note("Plans", "gm", by=second), invite(actor=table.gm, role="gm")
    change_role(actor=table.gm, uid=second.uid, value="player")
    assert browser_of(second).get(table.url("note", note.uid)).status_code == 404
    assert not Invitation.objects.open().filter(pk=way_back.pk).exists()


def test_nobody_takes_anothers_name(table):
    with pytest.raises(ValidationError, match="already has a place"):
        rename_member(actor=table.ana, uid=table.ana.uid, value="GWEN")
    assert rename_member(actor=table.ana, uid=table.ana.uid, value="ANA") == "ANA"


@pytest.mark.parametrize(
    ("public", "lan", "host", "address"),
    [
        ("", "", "127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("", "http://192.0.2.7:8000", "127.0.0.1:8000", "http://192.0.2.7:8000"),
        ("", "http://192.0.2.7:8000", "testserver", "http://testserver"),
        ("https://game.example", "http://192.0.2.7:8000", "127.0.0.1", "https://game.example"),
    ],
)
def test_an_invitation_carries_an_address_that_phones_reach(
    table, settings, public, lan, host, address
):
    settings.PUBLIC_URL, settings.LAN_URL = public, lan
    invitation = invite(actor=table.gm)
    url = table.url("invitation", invitation.uid)
    page = browser_of(table.gm).get(url, headers={"Host": host}).text
    assert f'value="{address}/join/{invitation.token}/"' in page
    assert ("works only on this computer" in page) == ("127.0.0.1" in address)


def test_home_lists_what_happened_since_the_last_visit(table):
    assert "Lately" in table.page(table.ana, "home")
    post(actor=table.gm, text="While you were out")
    later = timezone.now() + timedelta(days=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("campaigns.actions.members.timezone.now", lambda: later)
        page = table.page(table.ana, "home")
    assert "Since you were last here" in page
    assert "While you were out" in page
    assert "began the campaign" not in page
