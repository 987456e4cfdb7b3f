import datetime

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sharing import share_entry
from campaigns.models import Link
from characters.actions.families import roll_child
from play.actions.checks import roll_check
from play.actions.clock import move_clock
from play.actions.failures import tell_story
from play.actions.fights.starting import start_fight
from play.actions.highlights import note_moment, star_roll
from play.actions.passing_years import let_years_pass
from play.actions.recaps import publish_recap, redraft_recap
from play.actions.sessions import Plan, call_off_session, end_session, plan_session, start_session
from play.checks import Attempt
from play.recaps import draft_recap
from play.rolling import Manner
from rules.fights.foes import Foes


def test_the_soonest_plan_starts_and_only_gms_read_its_notes(table):
    def plan(title, day):
        when = datetime.date(2030, 1, day)
        return plan_session(actor=table.gm, plan=Plan(title, when), notes=f"Ambush at {title}")

    later, sooner = plan("the mill", 12), plan("the ford", 5)
    assert "Saturday 5 January 2030" in table.page(table.ana, "home")
    assert "Ambush" in table.page(table.gm, "game_session", sooner.uid)
    assert "Ambush" not in table.page(table.ana, "game_session", sooner.uid)

    assert start_session(actor=table.gm).heading == "Session 1: the ford"
    with pytest.raises(ValidationError, match="has begun"):
        call_off_session(actor=table.gm, uid=sooner.uid)
    call_off_session(actor=table.gm, uid=later.uid)
    assert "To come" not in table.page(table.ana, "game_sessions")


def test_a_recap_is_drafted_from_moments_stars_stories_and_the_log(table):
    uid = table.blank(table.ana, skills={"pilot": 1}).entry.uid

    def roll(*faces, kind="open"):
        attempt, manner = Attempt(skill="pilot"), Manner(kind, faces)
        return roll_check(actor=table.ana, uid=uid, attempt=attempt, manner=manner).uid

    vault = table.note("Vault", "gm")
    note_moment(actor=table.gm, text="Before it all")
    start_session(actor=table.gm)
    note_moment(actor=table.ben, text="We found the *key* to [[Vault]]")
    note_moment(actor=table.gm, text="The mole lied", private=True)
    star_roll(actor=table.ben, uid=roll(5, 5))
    star_roll(actor=table.gm, uid=roll(4, 5, kind="private"))
    regretted = roll(2, 2)
    for starred in (True, False):
        star_roll(actor=table.ana, uid=regretted, starred=starred)
    tell_story(actor=table.ana, uid=roll(1, 1), text="I hit the dock.")
    share_entry(actor=table.gm, uid=table.note("The map", "gm").uid, visibility="players")
    move_clock(actor=table.gm, amount=2, unit="day")

    session = end_session(actor=table.gm)

    assert [line for line in session.recap.body.splitlines() if line] == [
        "*1 Landfall 412 AL to 3 Landfall 412 AL*",
        "# What happened",
        r"- We found the \*key\* to \[\[Vault\]\]",
        "- [[Blank]] rolled Pilot: success, of quality 11.",
        "- [[Blank]] rolled Pilot: botch. “I hit the dock.”",
        "- Gwen shared [[The map]].",
        "# What was gained",
        "- [[Blank]] earned 4 experience for session 1.",
        "# The dice",
        "- 1 of 3 open checks succeeded.",
        "- The finest was by [[Blank]]: Pilot, of quality 11.",
    ]
    assert not Link.objects.filter(target=vault)
    assert "open checks" not in table.page(table.ana, "game_session", session.uid)
    publish_recap(actor=table.gm, uid=session.uid)
    assert "open checks" in table.page(table.ana, "game_session", session.uid)


def test_what_is_hidden_again_after_the_draft_stops_its_publication(table):
    start_session(actor=table.gm)
    slip = table.note("The traitor", "gm").uid
    share_entry(actor=table.gm, uid=slip, visibility="players")
    session = end_session(actor=table.gm)
    share_entry(actor=table.gm, uid=slip, visibility="gm")

    with pytest.raises(ValidationError, match="names The traitor"):
        publish_recap(actor=table.gm, uid=session.uid)
    redraft_recap(actor=table.gm, uid=session.uid)
    publish_recap(actor=table.gm, uid=session.uid)

    assert "traitor" not in table.page(table.ana, "game_session", session.uid)


def test_a_recap_says_who_fought_and_leaves_out_those_who_stayed_hidden(table):
    session = start_session(actor=table.gm)
    foes = [Foes(stock="pirate"), Foes(stock="pirate", name="Lurker", is_hidden=True)]
    start_fight(actor=table.gm, name="Boarded", foes=foes, party=[table.pilot.entry.uid])

    told = f"- Boarded: {table.pilot} against Pirate boarder."
    assert draft_recap(table.gm.campaign, session).endswith(told)


def test_a_recap_tells_of_a_generation_and_not_of_every_day(table):
    mother, session = table.blank(table.ana, age=30), start_session(actor=table.gm)
    child = roll_child(actor=table.ana, uid=mother.entry.uid, name="Wren", age=0)
    share_entry(actor=table.gm, uid=child.entry.uid, visibility="players")
    move_clock(actor=table.gm, amount=2, unit="day")
    let_years_pass(actor=table.gm, years=20)
    recap = draft_recap(table.campaign, session)
    told = ["is a child of", "came of age", "20 years passed", "2 days passed"]
    assert [words in recap for words in told] == [True, True, True, False]
