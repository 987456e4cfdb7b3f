import pytest
from django.core.exceptions import PermissionDenied, ValidationError

import rules
from campaigns.actions.notes import write_entry
from campaigns.actions.sharing import share_entry
from play.actions.checks import roll_check
from play.actions.clock import move_clock
from play.actions.piety import appeals, boons, judgements, rites
from play.checks import Attempt, Forecast
from play.piety.appeals import ways_to
from play.piety.worshippers import as_worshipper
from play.rolling import Manner
from rules.dice import TypedDice
from tests.campaigns.test_races import at_once
from tests.cast import browser_of
from worlds.actions.gods import edit_god, name_virtues, switch_gods
from worlds.gods import Heavens


class Pilgrim:
    """Ana's character in Grit, whose patron is Annis, with 20 piety."""

    def __init__(self, table):
        table.use_ruleset("grit")
        switch_gods(actor=table.gm, is_on=True)
        table.refresh()
        self.table = table
        self.character = table.blank(
            table.ana, characteristics={"deity": ["annis"]}, trackers={"piety": 20}, money=30
        )
        self.uid = self.character.entry.uid
        self.gods = {god.head.key: uid for uid, god in Heavens(table.gm).gods.items()}

    def before(self, god, actor=None):
        return {"actor": actor or self.table.ana, "uid": self.uid, "god_uid": self.gods[god]}

    def now(self, viewer=None):
        self.character.refresh_from_db()
        self.table.refresh()
        return as_worshipper(viewer or self.table.ana, self.character)

    def piety(self):
        return {bond.god.head.key: bond.piety for bond in self.now().known}

    def bless(self, god="annis", key="second_chance"):
        judgements.grant_boon(**self.before(god, self.table.gm), boon_key=key)
        return self.now().boons[-1].uid

    def check(self, face=None, **attempt):
        manner = Manner(faces=face and (face,))
        attempt = Attempt(attribute="will", **attempt)
        return roll_check(actor=self.table.ana, uid=self.uid, attempt=attempt, manner=manner)

    def wait_a_day(self):
        move_clock(actor=self.table.gm, amount=1, unit="day")


@pytest.fixture
def pilgrim(table):
    return Pilgrim(table)


def test_a_boons_second_roll_stands_even_if_it_is_worse(table, pilgrim):
    boon, spare = pilgrim.bless(), pilgrim.bless()
    first = pilgrim.check(11)
    second = boons.reroll_check(actor=table.ana, uid=first.uid, boon_uid=boon, faces=(99,))
    assert (first.payload["success"], second.payload["success"]) == (True, False)
    assert "this roll no longer stands" in table.page(table.ben, "log")
    for event in (first, second):
        with pytest.raises(ValidationError, match="cannot roll that check again"):
            boons.reroll_check(actor=table.ana, uid=event.uid, boon_uid=spare)
    assert [each.uid for each in pilgrim.now().boons] == [spare]


def test_a_boon_chosen_in_the_dialog_shows_in_the_odds_and_is_used_once(
    table, pilgrim, monkeypatch
):
    again, guided = pilgrim.bless(), pilgrim.bless(key="guided_hand")
    assert "Guided hand +15 (Annis" in table.page(table.ana, "check", pilgrim.uid, attribute="will")
    odds = [
        Forecast(table.ana, pilgrim.character, Attempt(attribute="will", boon=uid)).chances.success
        for uid in (None, guided, again)
    ]
    assert odds == pytest.approx([0.4, 0.55, 0.64])

    assert pilgrim.check(51, boon=guided).payload["success"]
    assert "first_try" not in pilgrim.check(11, boon=again).payload
    monkeypatch.setattr(rules, "SystemDice", lambda rng: TypedDice([100]))
    rolled = pilgrim.check(61, boon=again).payload
    assert (rolled["first_try"]["label"], rolled["faces"]) == ("Failure", [100])
    with pytest.raises(ValidationError, match="cannot use that boon"):
        pilgrim.check(boon=again)


def test_offerings_cost_money_and_stop_at_the_cap(pilgrim):
    rites.make_offering(**pilgrim.before("annis"), boon_key="second_chance")
    with pytest.raises(ValidationError, match="an offering from Blank today"):
        rites.make_offering(**pilgrim.before("annis"), boon_key="guided_hand")
    rites.make_offering(**pilgrim.before("hob"), boon_key="second_chance")
    with pytest.raises(ValidationError, match="the most is 2"):
        rites.make_offering(**pilgrim.before("marra"), boon_key="guided_hand")
    assert (pilgrim.piety(), pilgrim.now().sheet.money) == ({"annis": 21, "hob": 1}, 6)


def test_a_ceremony_raises_piety_and_morale_and_may_inspire(table, pilgrim, monkeypatch):
    monkeypatch.setattr(rites, "SystemDice", lambda: TypedDice([3, 10]))
    ceremony = {"actor": table.ana, "god_uid": pilgrim.gods["annis"], "uids": [pilgrim.uid]}
    rites.hold_ceremony(**ceremony)
    who = pilgrim.now()
    assert (who.sheet.trackers, who.sheet.conditions) == ({"piety": 23}, {"heartened": 1})
    assert [str(boon) for boon in who.boons] == ["Second chance"]
    with pytest.raises(ValidationError, match="today"):
        rites.hold_ceremony(**ceremony)
    pilgrim.wait_a_day()
    assert pilgrim.now().sheet.conditions == {}


def test_blasphemy_blocks_one_gods_boons_until_the_penance_is_done(table, pilgrim):
    annis, hob = pilgrim.bless(), pilgrim.bless("hob")
    with pytest.raises(PermissionDenied):
        judgements.declare_blasphemy(**pilgrim.before("annis"), offence="Spat")
    judgements.declare_blasphemy(**pilgrim.before("annis", table.gm), offence="Spat")
    assert 8 <= pilgrim.piety()["annis"] <= 18
    assert "and eat last" in table.page(table.ana, "shrine", pilgrim.uid, pilgrim.gods["annis"])
    pilgrim.check(61, boon=hob)
    with pytest.raises(ValidationError, match="cannot use that boon"):
        pilgrim.check(boon=annis)
    with pytest.raises(ValidationError, match="until the penance is done"):
        rites.make_offering(**pilgrim.before("annis"), boon_key="guided_hand")
    judgements.accept_penance(**pilgrim.before("annis", table.gm))
    assert "first_try" in pilgrim.check(61, boon=annis).payload


def test_piety_stays_with_its_god_when_the_patron_changes(table, pilgrim):
    judgements.edit_devotion(**pilgrim.before("hob", table.gm), field="piety", value="7")
    pilgrim.gods[""] = write_entry(actor=table.gm, kind="god", title="Zo", visibility="players").uid
    for god, on_sheet in (("hob", 7), ("", 0), ("annis", 20)):
        rites.take_patron(**pilgrim.before(god))
        who = pilgrim.now()
        assert [bond.god.head.key for bond in who.known if bond.is_patron] == [god]
        assert (who.patron_key, who.sheet.trackers["piety"]) == (god, on_sheet)
        assert pilgrim.piety().items() >= {"annis": 20, "hob": 7}.items()


def test_an_appeal_shows_its_odds_first_and_is_heard_once_a_day(table, pilgrim):
    annis = pilgrim.gods["annis"]
    judgements.edit_devotion(**pilgrim.before("annis", table.gm), field="rank", value="2")
    page = table.page(table.ana, "appeal", pilgrim.uid, annis, piety="6", domain="healing")
    assert ">40%<" in page  # 5 + 6 + 15 + 2 × 2 + 10
    plea = {**pilgrim.before("annis"), "piety": 6, "domain": "healing"}
    assert appeals.make_appeal(**plea, manner=Manner(faces=(40,))).payload["is_granted"]
    with pytest.raises(ValidationError, match="heard an appeal from Blank today"):
        appeals.make_appeal(**plea)
    pilgrim.wait_a_day()
    assert not appeals.make_appeal(**plea, manner=Manner(faces=(41,))).payload["is_granted"]
    assert pilgrim.piety() == {"annis": 8}
    with pytest.raises(ValidationError, match="from 5 to"):
        appeals.make_appeal(**plea | {"piety": 4})


def test_intercession_passes_only_through_gods_that_the_viewer_sees(table, pilgrim):
    def best(viewer):
        way = ways_to(pilgrim.now(viewer), pilgrim.gods["ysmay"], 20, "")[0]
        return [god.head.key for god in way.gods], way.route.needs

    assert best(table.ana) == (["annis", "corwen", "ysmay"], (40, 80, 95))
    share_entry(actor=table.gm, uid=pilgrim.gods["corwen"], visibility="gm")
    assert best(table.ana) == (["annis", "dunmar", "ysmay"], (40, 95, 65))
    assert best(table.gm)[0] == ["annis", "corwen", "ysmay"]

    friends = {"field": f"relation.{pilgrim.gods['annis']}", "value": "2", "previous": "0"}
    edit_god(actor=table.gm, uid=pilgrim.gods["ysmay"], **friends)
    assert best(table.ana) == (["annis", "ysmay"], (40, 80))
    appeals.make_appeal(**pilgrim.before("ysmay"), piety=20, manner=Manner(faces=(40, 81)))
    assert "Ysmay of the Lamp is not moved" in table.page(table.ben, "log")
    share_entry(actor=table.gm, uid=pilgrim.gods["ysmay"], visibility="gm")
    assert "Ysmay" not in table.page(table.ben, "log")


def test_any_campaign_can_turn_gods_on_and_shows_nothing_of_them_before(table):
    traits = ["bold", "calm", "kind", "loyal", "wary"]
    character = table.blank(table.ana, traits=dict.fromkeys(traits, 1))
    uid = character.entry.uid
    assert "piety" not in table.page(table.ana, "character", uid).lower()
    assert browser_of(table.ana).get(table.url("gods")).status_code == 404

    table.post(table.gm, "gods")
    god = write_entry(actor=table.gm, kind="god", title="The Deep", visibility="players").uid
    edit_god(actor=table.gm, uid=god, field="favours", value="Vacuum, luck")
    with pytest.raises(ValidationError, match="Choose 5"):
        name_virtues(actor=table.gm, uid=god, traits=traits[:4])
    name_virtues(actor=table.gm, uid=god, traits=traits)
    judgements.edit_devotion(actor=table.gm, uid=uid, god_uid=god, field="piety", value="5")
    assert ">30%<" in table.page(table.ana, "appeal", uid, god, domain="vacuum")


@pytest.mark.django_db(transaction=True)
def test_two_requests_at_once_cannot_spend_one_boon_or_the_same_piety_twice(table, pilgrim):
    roll = {"attribute": "will", "boon": pilgrim.bless(key="guided_hand")}
    check = table.url("check", pilgrim.uid)
    assert at_once((table.ana, check, roll), (table.gm, check, roll)) == [200, 422]
    pleas = [
        (member, table.url("appeal", pilgrim.uid, pilgrim.gods[god]), {"piety": "15"})
        for member, god in ((table.ana, "annis"), (table.gm, "dunmar"))
    ]
    assert at_once(*pleas) == [200, 422]
    assert pilgrim.piety() == {"annis": 5}
