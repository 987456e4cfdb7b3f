"""Run in the server's own process: adds what the samples lack, so that no page is empty."""

import io
import json

from django.urls import get_resolver, reverse

from campaigns.actions.campaigns import create_campaign
from campaigns.actions.entries import edit_entry
from campaigns.actions.invitations import invite, join
from campaigns.actions.members import rename_member
from campaigns.actions.notes import write_entry
from campaigns.actions.pitches import open_ballot, save_pitch
from campaigns.models import Entry, Member
from characters.actions.creation import begin_character
from characters.actions.families import roll_child, roll_spouse
from exchange.actions.import_jobs import upload_for_import
from exchange.casts import roll_character
from exchange.import_jobs.uploads import Piece
from exchange.import_jobs.working import work_on
from play.actions.advancement.awards import award_experience
from play.actions.fights import blows, turns
from play.actions.fights.encounters import save_encounter
from play.actions.fights.starting import start_fight
from play.actions.fights.trackers import add_tracker
from play.actions.journeys.planning import Route, begin_journey
from play.actions.piety.judgements import edit_devotion
from play.actions.rule_changes import draft_swap
from play.actions.sessions import Plan, plan_session, start_session
from play.actions.showings import show_entry
from rules.fights.foes import Foes, Sketch
from rules.rulesets import shipped_ruleset
from tests.guards.url_rules import RULES
from worlds.actions.gods import switch_gods
from worlds.actions.tables import make_table

_FULLEST = {
    "Outremer, 1560": "gazetteer maps relations timeline",
    "The Odd Squad": "atlas rumours scenes",
    "Grit": "fights journeys",
    "Dynasty": "game_sessions tables",
}


def furnish():
    """Prints the pages to start from, and the pattern of each address that can be read."""
    gm, ana = (Member.objects.filter(name=name).earliest("pk") for name in ("Morgan", "Ana"))
    _grit(*_campaign(gm, ana, "grit"))
    _dynasty(*_campaign(gm, ana, "dynasty"))
    for ruleset_id in ("warped", "freeform"):
        _campaign(gm, ana, ruleset_id)
    ballot = _ballot(gm.user)
    welcomes = [reverse("join", args=[invite(actor=gm).token]), ballot, reverse("tv")]
    starts = {
        "gm": [*_starts(gm.user), *_uploads(gm)],
        "player": [*_starts(ana.user), ballot],
        "visitor": [reverse("sign_in"), *welcomes],
    }
    routes = get_resolver().reverse_dict
    patterns = {name: routes[name][1] for name, rule in RULES.items() if rule.read}
    print(json.dumps({"starts": starts, "patterns": patterns}))


def _starts(user):
    """Each home page, each list where it is fullest, and an entry of each kind."""
    members = Member.objects.filter(user=user).select_related("campaign").order_by("pk")
    by_name = {member.campaign.name: member.campaign.uid for member in members}
    homes = [member.campaign.get_absolute_url() for member in members]
    lists = [
        reverse(name, args=[by_name[campaign]])
        for campaign, names in _FULLEST.items()
        for name in names.split()
    ]
    entries = {
        entry.kind: entry.get_absolute_url()
        for member in members.reverse()
        for entry in Entry.objects.visible_to(member).exclude(kind="character").order_by("-pk")
    }
    return [*lists, *homes, *entries.values()]


def _campaign(host, guest, ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    gm = create_campaign(user=host.user, name=ruleset.name, ruleset=ruleset)
    player = join(token=invite(actor=gm).token, user=guest.user)
    for member, known_as in ((gm, host), (player, guest)):
        rename_member(actor=member, uid=member.uid, value=known_as.name)
    start_session(actor=gm)
    return gm, player, roll_character(player).entry.uid


def _grit(gm, player, hero):
    switch_gods(actor=gm, is_on=True)
    god = Entry.objects.visible_to(gm).filter(kind="god").earliest("pk").uid
    edit_devotion(actor=gm, uid=hero, god_uid=god, field="piety", value="30")
    route = Route(typed="The ford, 20\nTarn Abbey, 45")
    begin_journey(actor=gm, mode="foot", route=route, traveller_uids=[hero], supplies=6)
    add_tracker(actor=gm, title="The river rises", length=6)

    thugs = [Foes(name="Thug", count=2, sketch=Sketch(kind="foe"))]
    save_encounter(actor=gm, title="Toll at the ford", foes=thugs)
    fight = start_fight(actor=gm, name="The ford", foes=thugs, initiative="ranked")
    combatants, first = fight.state["combatants"], fight.state["order"][0]
    ours = next(key for key, each in combatants.items() if not each["name"].startswith("Thug"))
    if combatants[ours]["unit"] != first:
        leader = next(key for key, each in combatants.items() if each["unit"] == first)
        turns.drag(actor=gm, uid=fight.uid, key=ours, onto=leader)
    blows.inflict(actor=gm, uid=fight.uid, key=ours, size=6)


def _dynasty(gm, player, founder):
    spouse = roll_spouse(actor=gm, uid=founder)
    roll_child(actor=gm, uid=founder, spouse_uid=spouse.entry.uid)
    award_experience(actor=gm, uids=[founder], amount=10)
    begin_character(actor=player)
    draft_swap(actor=gm, system_id="starpool")
    plan_session(actor=gm, plan=Plan())
    make_table(actor=gm, title="Omens", source="A crow\nAn owl at noon", visibility="players")
    for kind in ("creature", "item", "faith", "folder"):
        entry = write_entry(actor=gm, kind=kind, title=f"Old {kind}", visibility="players")
    edit_entry(actor=gm, uid=entry.uid, field="body", value="Rewritten")
    show_entry(actor=gm, uid=entry.uid)


def _ballot(user):
    pitches = [
        save_pitch(user=user, title=title, premise="Wrecks pay.", ruleset_id="starfarer").uid
        for title in ("Salvage", "The long haul", "Quarantine")
    ]
    return reverse("rank_pitches", args=[open_ballot(user=user, pitch_uids=pitches[:2]).token])


def _uploads(gm):
    """The previews of an import into a campaign, and of one as a new campaign."""
    text = b"Omens (d2)\n1 Crow\n2 Owl"
    jobs = [
        upload_for_import(
            user=gm.user, member=member, pieces=[Piece("Omens.txt", len(text), io.BytesIO(text))]
        )
        for member in (gm, None)
    ]
    for job in jobs:
        work_on(job.pk)
    return [
        reverse("import_job", args=[gm.campaign.uid, jobs[0].uid]),
        reverse("import_campaign_job", args=[jobs[1].uid]),
    ]
