from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from campaigns.actions import pitches as actions
from campaigns.models import Ballot, Entry, Member, Pitch
from campaigns.standings import Standings
from tests.cast import HTMX, PASSWORD, browser_of

TITLES = ["Salvage", "Couriers", "Crusade"]


def write(table, title):
    return actions.save_pitch(
        user=table.gm.user, title=title, premise=f"Of {title}.", tone="Wry", ruleset_id="outremer"
    )


@pytest.fixture
def ballot(table):
    uids = [write(table, title).uid for title in TITLES]
    return actions.open_ballot(user=table.gm.user, pitch_uids=uids)


def rank(member, ballot, *places, **account):
    data = {f"place-{number}": place for number, place in enumerate(places)}
    return browser_of(member).post(ballot.voting_path, data | account)


def points(ballot):
    return [(row.pitch.title, row.points) for row in Standings(ballot).rows]


def shelf():
    return [pitch.title for pitch in Pitch.objects.on_the_shelf()]


def test_the_winner_becomes_a_campaign_of_those_who_ranked_and_the_rest_are_shelved(table, ballot):
    rank(table.ana, ballot, 1, 2, 3)
    rank(table.ben, ballot, 3, 1, 2)
    rank(None, ballot, 3, 1, 2, name="Nia", password=PASSWORD)
    assert points(ballot) == [("Couriers", 5), ("Salvage", 2), ("Crusade", 2)]
    assert shelf() == []

    (winner,) = Standings(ballot).leaders
    client, url = browser_of(table.gm), reverse("close_ballot", args=[ballot.uid, winner.uid])
    first, again = (client.post(url, {"_key": "same"}) for _ in range(2))

    campaign = Pitch.objects.get(title="Couriers").campaign
    assert first.url == again["Location"] == campaign.get_absolute_url()
    assert (campaign.name, campaign.ruleset.id) == ("Couriers", "outremer")
    members = {member.name: member for member in Member.objects.filter(campaign=campaign)}
    assert [name for name in sorted(members) if not members[name].is_gm] == ["Ana", "Ben", "Nia"]
    assert Entry.objects.visible_to(members["Nia"]).get().body == "Of Couriers.\n\n**Tone:** Wry"
    assert shelf() == ["Salvage", "Crusade"]
    assert browser_of(table.ana).get(ballot.voting_path).url == first.url
    assert rank(table.spectator, ballot, 1, 2, 3).status_code == 404
    assert "has closed already" in client.post(url).text


def test_a_ranking_can_be_changed_and_share_places_and_the_gm_hears_of_a_tie(table, ballot):
    rank(table.ana, ballot, 3, 2, 1)
    rank(table.ana, ballot, 1, 1, 3)
    assert points(ballot) == [("Salvage", 1), ("Couriers", 1), ("Crusade", 0)]
    assert "ties are yours to break" in browser_of(table.gm).get(ballot.get_absolute_url()).text
    last = reverse("close_ballot", args=[ballot.uid, ballot.pitches.last().uid])
    assert "prefer Salvage or Couriers" in browser_of(table.gm).get(last).text


def test_a_refused_newcomer_keeps_what_they_chose_and_gets_no_account(table, ballot):
    unfinished = rank(None, ballot, 2, 1, name="Nia", password=PASSWORD)
    assert (unfinished.status_code, unfinished.text.count(" checked")) == (422, 2)
    assert "Give Crusade a place." in unfinished.text
    assert not User.objects.named("Nia").exists()
    assert "That name is taken" in rank(None, ballot, 1, 2, 3, name="Ana", password="mistyped").text
    rank(None, ballot, 1, 2, 3, name="Ana", password=PASSWORD)
    assert ballot.rankings.get().voter == table.ana.user


def test_a_dead_link_admits_nobody_new_and_stays_dead(table, ballot):
    gm = {"user": table.gm.user, "uid": ballot.uid}
    rank(table.ana, ballot, 1, 2, 3)
    actions.revoke_link(**gm)
    assert rank(table.ben, ballot, 1, 2, 3).status_code == 404
    assert rank(table.ana, ballot, 3, 2, 1).status_code == 302
    actions.strike_ranking(**gm, ranking_uid=ballot.rankings.get().uid)
    assert rank(table.ana, ballot, 3, 2, 1).status_code == 404

    actions.renew_link(**gm)
    assert rank(table.ben, ballot, 1, 2, 3).status_code == 404
    ballot.refresh_from_db()
    assert rank(table.ben, ballot, 1, 2, 3).status_code == 302
    Ballot.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert browser_of(None).get(ballot.voting_path).status_code == 404


def test_players_see_neither_the_shelf_nor_each_others_rankings(table, ballot):
    write(table, "Unready")
    rank(table.ana, ballot, 1, 2, 3)
    page = browser_of(table.ben).get(ballot.voting_path).text
    assert [word for word in ("Salvage", "Unready", "Ana") if word in page] == ["Salvage"]


def test_a_pitch_is_on_one_ballot_at_a_time_until_that_is_called_off(table, ballot):
    user, taken, spare = table.gm.user, ballot.pitches.first().uid, write(table, "Spare").uid
    with pytest.raises(ValidationError, match="2 to 6 pitches, not 1"):
        actions.open_ballot(user=user, pitch_uids=[spare, spare])
    with pytest.raises(ValidationError, match="Salvage is on another ballot"):
        actions.open_ballot(user=user, pitch_uids=[taken, spare])
    with pytest.raises(ValidationError, match="Salvage is on a ballot"):
        actions.set_pitch_trashed(user=user, uid=taken, is_trashed=True)
    actions.call_off_ballot(user=user, uid=ballot.uid)
    actions.set_pitch_trashed(user=user, uid=spare, is_trashed=True)
    assert shelf() == TITLES


def test_the_standings_are_sent_again_only_when_they_have_changed(table, ballot):
    client, url = browser_of(table.gm), ballot.get_absolute_url()
    seen = {"version": client.get(url).context["version"]}
    assert client.get(url, seen, headers=HTMX).status_code == 204
    rank(table.ana, ballot, 1, 2, 3)
    assert "Ana: 1st" in client.get(url, seen, headers=HTMX).text
