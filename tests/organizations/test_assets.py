import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns.actions.entries import add_entry
from campaigns.actions.sharing import share_entry, trash_entry
from organizations.actions import assets
from organizations.actions.charters import approve_charter, found_organization, rate_area
from organizations.actions.memberships import set_membership
from organizations.actions.requisitions import requisition, return_asset, take_station
from organizations.assets import AssetView
from organizations.models import Asset, Membership, Organization
from play.actions.checks import roll_check
from play.check_dialog import CheckDialog
from play.checks import Attempt
from tests.cast import browser_of

pytestmark = pytest.mark.django_db


class Company:
    """The party's organization, with a character each for Ana and Ben, and a shuttle."""

    def __init__(self, table):
        self.table = table
        self.ada = table.blank(table.ana, skills={"pilot": 1})
        self.bo = table.blank(table.ben)
        self.organization = found_organization(actor=table.ana)
        self.uid = self.organization.entry.uid
        self.ship = self.add("Kite", kind="ship", stock="shuttle", modifier=3, skills=["pilot"])

    def add(self, title, to=None, **fields):
        added = assets.add_asset(actor=self.table.gm, uid=to or self.uid, title=title, **fields)
        return added.entry.uid

    def hold(self, character, uid=None, by=None):
        actor = by or character.entry.owner
        requisition(actor=actor, uid=uid or self.ship, character_uid=character.entry.uid)

    def sit(self, character, station):
        who = {"actor": character.entry.owner, "character_uid": character.entry.uid}
        take_station(uid=self.ship, station=station, **who)

    def view(self, viewer=None):
        viewer = viewer or self.table.ana
        return AssetView(viewer, Asset.objects.find(viewer, self.ship))

    def dialog(self, skill="pilot", **attempt):
        return CheckDialog(self.table.ana, self.ada, Attempt(skill=skill, **attempt))

    def offered(self, skill="pilot"):
        aids = self.dialog(skill).aids
        return [(aid.name, aid.modifier) for aid in aids.assets + aids.areas]

    def roll(self, by=None, **attempt):
        attempt = Attempt(skill="pilot", **attempt)
        return roll_check(actor=by or self.table.ana, uid=self.ada.entry.uid, attempt=attempt)

    def rival(self, owner=None):
        entry = add_entry(self.table.gm, "organization", "Reds", visibility="players", owner=owner)
        return Organization.objects.create(entry=entry, is_party=False).entry.uid


@pytest.fixture
def company(table):
    return Company(table)


def test_a_charter_unlocks_each_asset_once(table, company):
    gm = {"actor": table.gm, "uid": company.uid}
    unlocked = Asset.objects.exclude(unlock="").order_by("pk")
    rate_area(area="transport", value=2, **gm)
    assert not unlocked.exists()
    approve_charter(**gm)
    crawler, shuttle = unlocked.all()
    assert (shuttle.kind, shuttle.stock, shuttle.skills) == ("ship", "shuttle", ["pilot"])

    trash_entry(actor=table.gm, uid=crawler.entry.uid)
    assets.move_asset(actor=table.gm, uid=shuttle.entry.uid, to_uid=company.rival())
    approve_charter(approved=False, **gm)
    approve_charter(**gm)
    rate_area(area="transport", value=3, **gm)
    names = [str(each) for each in unlocked.all()]
    assert names == ["Ground crawler", "Orbital shuttle", "Jump courier"]


def test_a_lowered_rating_takes_back_what_it_no_longer_buys(table, company):
    def after_rating(value):
        rate_area(actor=table.gm, uid=company.uid, area="arms", value=value)
        return [str(each) for each in Asset.objects.visible_to(table.ana).by_title()]

    approve_charter(actor=table.gm, uid=company.uid)
    assert after_rating(2) == ["Armoury", "Kite", "Sidearm locker"]
    assert after_rating(1) == ["Kite", "Sidearm locker"]
    assert after_rating(2) == ["Armoury", "Kite", "Sidearm locker"]


def test_an_asset_is_with_one_member_until_they_return_it_leave_or_die(table, company):
    company.hold(company.ada)
    with pytest.raises(ValidationError, match="Blank has Kite"):
        company.hold(company.bo)
    ada = {"uid": company.ship, "character_uid": company.ada.entry.uid}
    with pytest.raises(PermissionDenied):
        return_asset(actor=table.ben, **ada)
    assert "Kite" in table.page(table.ben, "held_assets", company.ada.entry.uid)
    return_asset(actor=table.ana, **ada)
    assert "Kite" not in table.page(table.ben, "held_assets", company.ada.entry.uid)

    company.hold(company.bo)
    company.bo.save_sheet(company.bo.sheet.changed(dead=True))
    company.hold(company.ada)
    set_membership(actor=table.ana, is_member=False, **ada | {"uid": company.uid})
    assert (company.view().holder, company.offered()) == (None, [])
    with pytest.raises(ValidationError, match="living members"):
        company.hold(company.ada)


def test_an_asset_and_an_area_raise_the_chance_and_are_named_in_the_log(table, company):
    rate_area(actor=table.ana, uid=company.uid, area="transport", value=3)
    assert company.offered() == []
    with pytest.raises(ValidationError, match="does not help"):
        company.roll(asset=company.ship)
    approve_charter(actor=table.gm, uid=company.uid)
    company.hold(company.ada)
    both = [("Kite", 3), ("Transport of Our organization", 2)]
    assert (company.offered(), company.offered("law")) == (both, [])
    assert "Kite +3" in table.page(table.ana, "check", company.ada.entry.uid, skill="pilot")

    aids = {"asset": company.ship, "area": f"{company.uid}.transport"}
    chance = company.dialog(**aids).chances.success
    assert company.dialog().chances.success < chance == company.dialog(modifier=5).chances.success
    table.post(table.ana, "check", company.ada.entry.uid, skill="pilot", **aids)
    rolled = table.log_of(table.ben)[-1].details
    assert list(map(tuple, rolled["modifiers"])) == both
    assert rolled["chances"]["success"] == pytest.approx(chance)


def test_damage_weakens_it_and_the_hull_keeps_step(table, company):
    ship = {"actor": table.ben, "uid": company.ship}
    company.hold(company.ada)
    assets.edit_asset(field="hull", value=51, **ship)
    assert company.offered() == [("Kite", 3)]
    assets.edit_asset(field="hull", value=50, **ship)
    assert company.offered() == [("Kite (damaged)", 1)]
    assets.set_condition(condition="disabled", **ship)
    assert (company.offered(), company.view().hull) == ([], 0)
    assets.set_condition(condition="sound", **ship)
    assert (company.offered(), company.view().hull) == ([("Kite", 3)], 100)

    assets.set_lost(is_lost=True, **ship)
    with pytest.raises(ValidationError, match="is lost"):
        company.hold(company.bo)
    assets.set_lost(is_lost=False, **ship)
    company.hold(company.bo)
    assert "Kite</a> was repaired" in table.page(table.ana, "history", company.ship)


def test_crew_take_one_station_each_and_roll_its_skill_with_the_ship(table, company):
    company.sit(company.ada, "pilot")
    with pytest.raises(ValidationError, match="at the Pilot station"):
        company.sit(company.bo, "pilot")
    assert company.offered("repair") == []
    company.sit(company.ada, "mechanic")
    company.sit(company.bo, "pilot")
    assert [seat.crew for seat in company.view().seats] == [company.bo.entry, company.ada.entry]
    assert company.offered("repair") == [("Kite", 3)]
    assert f"?skill=repair&amp;asset={company.ship}" in table.page(table.ana, "asset", company.ship)

    assets.edit_asset(actor=table.ana, uid=company.ship, field="stock", value="")
    assert [seat.skill for seat in company.view().seats] == ["pilot"]


def test_a_secret_member_shows_in_no_crew_holding_or_line(table, company):
    def seen_by_ben():
        pages = {"asset": company.ship, "assets": company.uid, "held_assets": company.ada.entry.uid}
        return [table.page(table.ben, *page).count(company.ada.entry.uid) for page in pages.items()]

    Membership.objects.filter(character=company.ada).update(is_secret=True)
    before, log = seen_by_ben(), table.log_of(table.ben)
    company.hold(company.ada)
    company.sit(company.ada, "pilot")
    assert (seen_by_ben(), table.log_of(table.ben)) == (before, log)
    assert (company.view(table.ben).seats_taken, company.view().seats_taken) == (0, 1)
    with pytest.raises(ValidationError, match="not to be had"):
        company.hold(company.bo)

    company.roll(asset=company.ship)
    assert "Kite" not in str(table.log_of(table.ben)[-1].details)
    assert "Kite +3" in table.page(table.gm, "log")


def test_a_hidden_asset_helps_without_being_named(table, company):
    company.hold(company.ada)
    share_entry(actor=table.gm, uid=company.ship, visibility="gm")
    assert company.offered() == []
    with pytest.raises(ValidationError, match="does not help"):
        company.roll(asset=company.ship)
    company.roll(by=table.gm, asset=company.ship)
    assert "Kite" not in table.page(table.ana, "log")


def test_a_factions_asset_is_hidden_until_the_gm_has_it_looted(table, company):
    reds = company.rival()
    arsenal = company.add("Arsenal", to=reds, area="arms", modifier=2)
    assert browser_of(table.ana).get(table.url("assets", reds)).status_code == 404
    loot = {"uid": arsenal, "to_uid": company.uid, "is_looted": True}
    with pytest.raises(Http404):
        assets.move_asset(actor=table.ana, **loot)
    share_entry(actor=table.gm, uid=arsenal, visibility="players")
    assert "Reds" not in table.page(table.ana, "asset", arsenal)
    with pytest.raises(PermissionDenied):
        assets.move_asset(actor=table.ana, **loot)

    assets.move_asset(actor=table.gm, **loot)
    company.hold(company.ada, arsenal)
    assert company.offered("firearms") == [("Arsenal", 2)]
    assert "was taken as loot" in table.page(table.ben, "log")


def test_what_is_given_to_a_house_is_for_its_owner_alone(table, company):
    house = company.rival(owner=table.ben)
    company.sit(company.ada, "pilot")
    table.post(table.ana, "move_asset", company.ship, to=house)
    assert not Asset.objects.visible_to(table.ana).exists()
    assert "handed over <strong>Kite" in table.page(table.ana, "log")
    assert "Crew 0 of 2" in table.page(table.ben, "assets", house)


def test_the_form_loots_a_new_asset_and_keeps_what_was_typed(table, company):
    form = {"title": "Arsenal", "kind": "gear", "area": "arms", "looted": "yes"}
    refused = table.post(table.ana, "new_asset", company.uid, modifier=-1, **form)
    assert (refused.status_code, 'value="Arsenal"' in refused.text) == (422, True)
    table.post(table.ana, "new_asset", company.uid, modifier=2, **form)
    assert "to Firearms, Gunnery" in table.page(table.ben, "assets", company.uid)
    assert table.kinds_seen_by(table.ben)[-1] == "asset.looted"


def test_specialists_are_paid_until_they_are_lost_or_trashed(table, company):
    lost, trashed, _ = (company.add(name, kind="specialist") for name in ("A", "B", "Medic"))
    assets.set_lost(actor=table.gm, uid=lost, is_lost=True)
    trash_entry(actor=table.gm, uid=trashed)
    assert list(map(str, Asset.objects.on_the_payroll(company.organization))) == ["Medic"]
