import pytest

from campaigns.actions.sharing import trash_entry
from campaigns.models import Entry
from characters.actions.ties import add_acquaintances
from organizations.actions.brief import edit_remark, keep_hook, state_wish
from organizations.actions.burdens import take_burden
from organizations.actions.charters import found_organization, rate_area
from organizations.actions.votes import propose_answer
from organizations.brief import Brief
from organizations.hooks import adventure_hooks
from rules.rulesets.founding import INTERESTS


def wish(member, **appetites):
    for interest in INTERESTS:
        state_wish(actor=member, interest=interest, appetite=appetites.get(interest, 0))


def shares(table):
    return {want.interest: want.share for want in Brief(table.gm).wants if want.share}


def test_wishes_spending_and_votes_count_as_far_as_they_are_complete(table):
    assert "This fills in" in table.page(table.gm, "brief")
    wish(table.ana, fights=2, trade=2)
    wish(table.ben, mystery=1)
    wish(table.gm, intrigue=2)
    assert shares(table) == {"mystery": 0.5, "fights": 0.25, "trade": 0.25}

    uid = found_organization(actor=table.ana).entry.uid
    rate_area(actor=table.ana, uid=uid, area="arms", value=3)
    rate_area(actor=table.ana, uid=uid, area="staff", value=4)
    propose_answer(actor=table.ana, uid=uid, question="reputation", text="We were never there")
    propose_answer(actor=table.ben, uid=uid, question="reputation", text="Cheap")

    # In sixteenths: all the wishes, 6 and 10 points of 16, and one vote of eight.
    sixteenths = {"fights": 4 + 6, "trade": 4 + 10, "mystery": 8, "intrigue": 2}
    assert shares(table) == pytest.approx({key: n / 34 for key, n in sixteenths.items()})
    page = table.page(table.gm, "brief")
    assert "<strong>Fights.</strong> Lots for Ana, but little for Ben." in page
    assert "Ben voted for “Cheap”" in page
    assert [each.interest for each in Brief(table.gm).differences] == ["fights", "trade"]


def test_wishes_are_for_their_player_and_the_gm(table):
    edit_remark(actor=table.ana, value="No spiders")
    assert "No spiders" in table.page(table.ana, "wishes")
    assert "No spiders" in table.page(table.gm, "brief")
    assert "No spiders" not in table.page(table.ben, "wishes")
    assert "brief.wished" not in table.kinds_seen_by(table.ben)
    assert Brief(table.gm).silent == [table.ben]


def test_hooks_come_from_burdens_and_lives_and_each_makes_one_hidden_note(table):
    uid = found_organization(actor=table.ana).entry.uid
    take_burden(actor=table.ana, uid=uid, kind="enemy", name="Pirates", points=1)
    rival = {"name": "Old Vasko", "detail": "Has not forgotten."}
    add_acquaintances(table.gm, table.blank(table.ana, rivals=[rival], scars=[{"name": "Burn"}]))
    hooks = adventure_hooks(table.gm)
    assert [(hook.label, hook.name) for hook in hooks] == [
        ("Enemy", "Pirates"),
        ("Rival", "Old Vasko"),
        ("Scar", "Burn"),
    ]

    note = keep_hook(actor=table.gm, key=hooks[1].key)

    assert hooks[1].text in note.body
    assert "Rival of [[Blank]]: [[Old Vasko]]. Has not forgotten." in note.body
    assert note not in Entry.objects.visible_to(table.ana)
    assert keep_hook(actor=table.gm, key=hooks[1].key) == note
    assert table.url("note", note.uid) in table.page(table.gm, "brief")
    trash_entry(actor=table.gm, uid=note.uid)
    assert keep_hook(actor=table.gm, key=hooks[1].key) != note
