import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.secrets import add_secret, reveal_secret
from campaigns.actions.sharing import share_entry
from characters.actions.lending import lend_character
from characters.actions.sheets import edit_private_notes, edit_sheet, find_playable
from organizations.actions.charters import found_organization
from organizations.actions.memberships import set_membership
from play.actions.dice import roll_dice
from play.actions.sessions import end_session, start_session
from play.dice_box import DiceBox


@pytest.fixture
def lent(table):
    uid = table.blank(table.ana).entry.uid
    lend_character(actor=table.gm, uid=uid, borrower_uid=table.ben.uid)
    return uid


def test_a_borrower_plays_until_the_session_ends(table, lent):
    start_session(actor=table.gm)
    assert edit_sheet(actor=table.ben, uid=lent, field="age", value=40) == 40
    assert roll_dice(actor=table.ben, expression="d6", character_uid=lent).subject.uid == lent
    assert "Hand back to Ana" in table.page(table.ben, "table")
    end_session(actor=table.gm)
    with pytest.raises(PermissionDenied):
        find_playable(table.ben, lent)
    assert "is back with Ana" in table.page(table.ben, "table")


def test_a_borrower_learns_nothing_private_and_disposes_of_nothing(table, lent):
    organization = found_organization(actor=table.ana).entry.uid
    set_membership(
        actor=table.ana, uid=organization, character_uid=lent, is_member=True, is_secret=True
    )
    edit_private_notes(actor=table.ana, uid=lent, value="Traitor")
    secret = add_secret(actor=table.gm, entry_uid=lent, text="Traitor")
    reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ana.uid)
    for page in ("character", "history", "edit_entry"):
        assert "Traitor" not in table.page(table.ben, page, lent)
    assert lent not in table.page(table.ben, "roster", organization)

    for name in ("private_notes", "share_entry", "trash_entry", "lend_character"):
        assert table.post(table.ben, name, lent, previous="").status_code == 403
    assert table.post(table.ben, "set_membership", organization, character=lent).status_code == 403


def test_a_loan_needs_a_player_who_sees_the_sheet(table):
    uid = table.blank(table.ana).entry.uid
    share_entry(actor=table.ana, uid=uid, visibility="gm")
    refusals = {table.ben: "cannot see", table.spectator: "spectator", table.ana: "belongs to"}
    for borrower, reason in refusals.items():
        with pytest.raises(ValidationError, match=reason):
            lend_character(actor=table.ana, uid=uid, borrower_uid=borrower.uid)


def test_the_table_and_the_dice_box_follow_a_switch(table, lent):
    own = table.blank(table.ben).entry.uid
    for current, other in [(own, lent), (lent, own)]:
        answer = table.post(table.ben, "switch_character", current, then="sheet")
        assert answer.url == table.url("character", current)
        assert [each.entry.uid for each in DiceBox(table.ben).characters] == [current, other]
        page = table.page(table.ben, "table")
        assert f"summary-{current}" in page
        assert f"summary-{other}" not in page
