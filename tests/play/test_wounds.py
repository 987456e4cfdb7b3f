import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from characters.actions.changes import take_back_change
from characters.actions.people import add_person
from play.actions.wounds import give_harm, heal, pass_round, tend
from play.checks import Attempt
from play.rolling import Manner
from rules.sheets import Sheet
from tests.cast import sheet_of


def test_another_players_first_aid_saves_the_dying(table):
    hurt, medic = table.blank(table.ana), table.blank(table.ben, skills={"first_aid": 1})
    uid, aid = hurt.entry.uid, {"care": "first_aid", "helper": medic.entry.uid}
    give_harm(actor=table.gm, uid=uid, amount=81)
    pass_round(actor=table.ana, uid=uid)
    page = table.page(table.ben, "wounds", uid)
    assert "Dying" in page
    assert "Constitution -2 of 80" in page
    assert '<span class="chance">38%</span>' in page  # 2d6 + 1 over 9, with sixes adding dice.

    answer = table.post(table.ben, "tend", uid, **aid, real_dice="on", faces="5 4")
    assert "Is no longer dying." in answer.text
    assert sheet_of(hurt).stable
    again = table.post(table.ben, "tend", uid, **aid)
    assert (again.status_code, again.text) == (422, "Blank does not need that now.")


def test_a_wound_shows_on_the_sheet_and_can_be_treated_and_undone(table):
    table.post(table.gm, "harm_rules", kind="wounds")
    table.adopt()
    hurt = table.blank(table.ana, traits={"bold": 1})
    uid = hurt.entry.uid
    cut = give_harm(actor=table.gm, uid=uid, amount=3, cause="blow.edge", location="legs")
    assert "Minor cut to the leg" in table.page(table.ben, "character", uid)
    assert "Minor cut to the leg" in table.page(table.ana, "table")

    bold, sixes = Attempt(points={"bold": 1}), Manner("open", (6, 5))
    tend(actor=table.ana, uid=uid, care="1", helper_uid=uid, attempt=bold, manner=sixes)
    assert (sheet_of(hurt).wounds["1"].treated, hurt.sheet.spent) == ("success", {"bold": 1})
    with pytest.raises(ValidationError, match="changed again since"):
        take_back_change(actor=table.gm, uid=cut.uid)
    take_back_change(actor=table.gm, uid=table.log_of(table.gm)[-1].uid)
    take_back_change(actor=table.gm, uid=cut.uid)
    assert sheet_of(hurt).wounds == {}


def test_a_fall_is_rolled_and_only_the_gm_heals_by_decree(table):
    hurt = table.blank(table.ana)
    uid = hurt.entry.uid
    give_harm(actor=table.ana, uid=uid, amount=4, cause="hazard.fall")
    assert 4 <= sheet_of(hurt).damage <= 24
    with pytest.raises(PermissionDenied):
        heal(actor=table.ana, uid=uid)
    heal(actor=table.gm, uid=uid)
    assert sheet_of(hurt).damage == 0
    for typed, message in [
        ({"amount": "lots"}, "The amount"),
        ({"amount": 201, "cause": "hazard.fall"}, "200"),
        ({"amount": 1, "cause": "hazard.boredom"}, "among its hazards"),
        ({"amount": 1, "cause": "blow.harsh"}, "Choose one of the causes"),
    ]:
        with pytest.raises(ValidationError, match=message):
            give_harm(actor=table.gm, uid=uid, **typed)


def test_a_roll_does_not_name_a_hidden_patient_and_the_fallen_cannot_help(table):
    medic, fallen = table.blank(table.ana), table.blank(table.ben, damage=80)
    spy = Sheet(name="Vasko", attributes=medic.sheet.attributes, damage=5)
    uid = add_person(table.gm, spy, visibility="gm").entry.uid
    with pytest.raises(ValidationError, match="in no state to help"):
        tend(actor=table.gm, uid=uid, care="nursing", helper_uid=fallen.entry.uid)
    tend(actor=table.gm, uid=uid, care="nursing", helper_uid=medic.entry.uid)
    assert table.log_of(table.ben)[-1].details["purpose"] == "Nursing"
