"""Real requests at the same instant, each on its own connection."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from accounts.models import Receipt
from campaigns.actions.invitations import invite
from campaigns.actions.members import add_seat
from campaigns.actions.pitches import open_ballot, save_pitch
from campaigns.models import Campaign, Member
from muster.tasks import forget_receipts
from organizations.actions.assets import add_asset
from organizations.actions.burdens import take_burden
from organizations.actions.charters import found_organization, rate_area
from organizations.actions.contracts import move_contract, offer_contract
from organizations.charters import Charter
from organizations.models import Asset, CrewPlace, LedgerRow, Organization
from tests.cast import HTMX, PASSWORD, browser_of

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*requests):
    """Each request is a member, a URL and a form. Returns the statuses, sorted."""
    clients = [browser_of(member) for member, _, _ in requests]
    start = threading.Barrier(len(requests))

    def send(client, request):
        try:
            start.wait()
            return client.post(*request[1:], headers=HTMX).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as threads:
        return sorted(threads.map(send, clients, requests))


def test_twins_of_one_request_act_once(table):
    twin = (table.ana, table.url("dice"), {"_key": "a", "expression": "1d6"})
    assert at_once(*[twin] * 6) == [200] * 6
    assert table.kinds_seen_by(table.gm).count("roll.dice") == 1


def test_a_ballot_closed_twice_at_once_makes_one_campaign(table):
    pitch = {"user": table.gm.user, "title": "Pitched", "premise": "Go.", "ruleset_id": "grit"}
    uids = [save_pitch(**pitch).uid for _ in range(2)]
    ballot = open_ballot(user=table.gm.user, pitch_uids=uids)
    closings = [(table.gm, reverse("close_ballot", args=[ballot.uid, uid]), {}) for uid in uids]
    assert at_once(*closings) == [200, 422]
    assert Campaign.objects.filter(name="Pitched").count() == 1


def test_a_crowd_of_rolls_gets_one_order(table):
    people = [table.gm, table.ana, table.ben] * 2
    assert (
        at_once(*[(who, table.url("dice"), {"expression": "1d6"}) for who in people]) == [200] * 6
    )
    numbers = [event.number for event in table.log_of(table.gm)]
    assert numbers == list(range(1, len(numbers) + 1))


def test_two_players_found_one_organization_and_cannot_overspend_between_them(table):
    at_once(*[(who, table.url("founding"), {}) for who in (table.ana, table.ben)])
    assert Organization.objects.count() == 1
    uid, ten_points = found_organization(actor=table.ana).entry.uid, {"value": 4, "previous": 0}
    assert at_once(
        (table.ana, table.url("rate_area", uid, "arms"), ten_points),
        (table.ben, table.url("rate_area", uid, "transport"), ten_points),
    ) == [204, 422]


def test_one_asset_and_one_station_each_go_to_one_character(table):
    rivals = [(who, table.blank(who)) for who in (table.ana, table.ben) * 2]
    owner = found_organization(actor=table.ana).entry.uid
    ship = add_asset(actor=table.gm, uid=owner, title="Kite", kind="ship", stock="shuttle")
    for name, more in {"hold_asset": {}, "crew_asset": {"station": "pilot"}}.items():
        url = table.url(name, ship.entry.uid)
        requests = [(who, url, {"character": each.entry.uid, **more}) for who, each in rivals]
        assert at_once(*requests) == [204, 422, 422, 422]
    assert Asset.objects.get().holder is not None
    assert CrewPlace.objects.count() == 1
    assert table.kinds_seen_by(table.gm).count("asset.requisitioned") == 1


def test_a_burden_is_not_both_spent_and_dropped_nor_taken_past_the_limit(table):
    uid = found_organization(actor=table.ana).entry.uid
    burden = take_burden(actor=table.ana, uid=uid, kind="enemy", name="Pirates", points=3)
    rate_area(actor=table.ana, uid=uid, area="arms", value=5)
    assert at_once(
        (table.ana, table.url("rate_area", uid, "staff"), {"value": 2, "previous": 0}),
        (table.ben, table.url("drop_burden", uid), {"burden": burden.uid}),
    ) == [204, 422]
    assert Charter(table.gm, Organization.objects.get()).left == 1

    url, enemy = table.url("take_burden", uid), {"kind": "enemy", "points": 3}
    assert at_once(*[(table.ana, url, enemy | {"name": name}) for name in "ABCD"])[-1] == 422
    assert Charter(table.gm, Organization.objects.get()).burden_points == 9


def test_money_is_spent_once_and_a_contract_pays_once(table):
    uid = found_organization(actor=table.ana).entry.uid
    purse = table.blank(table.ben).entry.uid
    job = offer_contract(actor=table.gm, uid=uid, client="The port", task="Dredge", pay=100)
    move_contract(actor=table.ana, uid=job.uid, state="accepted")
    finish = (table.gm, table.url("move_contract", job.uid), {"state": "done"})
    assert at_once(finish, finish, finish) == [204, 422, 422]

    sixty = {"amount": 60, "note": "Rope", "way": "out", "character": purse}
    assert at_once(
        (table.ana, table.url("spend", uid), sixty),
        (table.gm, table.url("spend", uid), sixty),
        (table.ben, table.url("move_purse", uid), sixty),
    ) == [204, 422, 422]
    assert LedgerRow.objects.balance() == 40

    undo = (table.gm, table.url("reverse_row", LedgerRow.objects.latest("pk").uid), {})
    assert at_once(undo, undo) == [204, 422]
    assert LedgerRow.objects.balance() == 100


def test_a_point_is_spent_once(table):
    url, form = table.url("check", table.pilot.entry.uid), {"skill": "pilot", "points.bold": 2}
    assert at_once((table.ana, url, form), (table.gm, url, form)) == [200, 422]


def test_one_of_two_edits_to_a_field_wins_and_other_fields_are_untouched(table):
    def edit(member, field, value, previous):
        url = table.url("sheet_field", table.pilot.entry.uid, field)
        return member, url, {"value": value, "previous": previous}

    assert at_once(
        edit(table.ana, "skills.pilot", 2, 1),
        edit(table.gm, "skills.pilot", 3, 1),
        edit(table.gm, "attributes.luck", 12, 7),
    ) == [200, 200, 409]
    table.pilot.refresh_from_db()
    assert table.pilot.sheet.attributes["luck"] == 12
    assert table.pilot.sheet.skills["pilot"] in (2, 3)


def test_a_seat_goes_to_one_of_two_claimants(table):
    url = invite(
        actor=table.gm, seat_uid=add_seat(actor=table.gm, name="Dee").uid
    ).get_absolute_url()
    at_once(*[(None, url, {"name": name, "password": PASSWORD}) for name in ("Dee", "Eve")])
    assert Member.objects.filter(user__username__in=["Dee", "Eve"]).count() == 1


def test_a_repeat_is_known_for_a_day_and_then_forgotten(table):
    def rolls_after(hours):
        Receipt.objects.update(created_at=timezone.now() - timedelta(hours=hours))
        forget_receipts(timestamp=0)
        table.post(table.ana, "dice", _key="a", expression="1d6")
        return table.kinds_seen_by(table.gm).count("roll.dice")

    assert [rolls_after(hours) for hours in (0, 23, 25)] == [1, 1, 2]
