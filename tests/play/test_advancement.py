import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.campaigns import show_odds
from characters.actions.sheets import edit_sheet
from play.actions.advancement import awards, ranks, years
from play.actions.rule_changes import draft_yaml, yaml_of
from play.actions.sessions import end_session, start_session
from play.advancement.marks import marks_of
from play.models import AdvancementModes, Progress
from rules import resolve
from rules.dice import TypedDice
from tests.campaigns.test_races import at_once
from tests.cast import browser_of

FAILS, SUCCEEDS = (2, 3), (5, 5)


def failing(system, inputs, dice):
    return resolve(system, inputs, dice=FAILS)


@pytest.fixture
def uid(table):
    return table.pilot.entry.uid


def sheet(table):
    table.pilot.refresh_from_db()
    return table.pilot.sheet


def turn_on(table, mode):
    awards.set_mode(actor=table.gm, mode=mode, on=True)


def marks(table, viewer):
    return [mark.key for mark in marks_of(viewer, table.pilot)]


def end_with_dice(table, monkeypatch, *faces):
    dice = TypedDice(faces)
    monkeypatch.setattr("play.actions.advancement.sessions.SystemDice", lambda: dice)
    end_session(actor=table.gm)
    dice.finish()


def test_modes_start_as_the_rulesets_and_one_kind_of_mark_replaces_the_other(table):
    defaults = set(table.campaign.ruleset.advancement.modes)
    assert AdvancementModes.in_force(table.campaign) == defaults
    turn_on(table, "marks_on_use")
    turn_on(table, "marks_on_failure")
    assert AdvancementModes.in_force(table.campaign) == defaults | {"marks_on_failure"}


def test_ending_a_session_pays_the_party_while_that_mode_is_on(table, uid):
    npc = table.character(table.gm)
    for on in (True, False):
        awards.set_mode(actor=table.gm, mode="sessions", on=on)
        start_session(actor=table.gm)
        end_session(actor=table.gm)
    assert (Progress.of(table.pilot).experience, Progress.of(npc).experience) == (4, 0)
    assert "4 experience</strong> for session 1" in table.page(table.ana, "history", uid)


def test_foes_and_treasure_are_shared_between_the_chosen(table, uid):
    rat = "{name: Rat, skills: {brawl: 2}, derived: {constitution: 70}}"
    stock = yaml_of(table.campaign.ruleset, "stock") + f"  rat: {rat}"
    draft_yaml(actor=table.gm, section="stock", text=stock)
    table.adopt()
    both = [uid, table.character(table.ben).entry.uid]
    with pytest.raises(ValidationError, match="Turn on “Experience for defeated foes”"):
        awards.award_for_foes(actor=table.gm, uids=both, foes={"rat": 3})
    turn_on(table, "foes")
    turn_on(table, "treasure")
    assert "4 experience each" in table.page(table.gm, "advancement", **{"for": "foes"})
    table.post(table.gm, "advancement", character=both, **{"for": "foes", "foe.rat": 3})
    table.post(table.gm, "advancement", character=both, amount=5000, **{"for": "treasure"})
    assert Progress.of(table.pilot).experience == 6 + 3
    assert "for defeating 3 × Rat" in table.page(table.ben, "log")


def test_a_refused_award_gives_nobody_anything_and_keeps_what_was_typed(table, uid):
    poor = table.character(table.ben)
    awards.award_experience(actor=table.gm, uids=[uid], amount=5)
    data = {"character": [uid, poor.entry.uid], "amount": -2, "reason": "a slip of the pen"}
    response = browser_of(table.gm).post(table.url("advancement"), data)
    assert response.status_code == 422
    assert "has only 0 experience" in response.text
    assert 'value="a slip of the pen"' in response.text
    assert Progress.of(table.pilot).experience == 5


def test_buying_a_rank_and_having_it_refunded(table, uid):
    awards.award_experience(actor=table.gm, uids=[uid], amount=14)
    assert '30.6% → <strong class="chance">66.4%' in table.page(table.ana, "advance", uid)
    ranks.gain_rank(actor=table.ana, uid=uid, key="pilot", rank=2)
    assert (sheet(table).skills["pilot"], Progress.of(table.pilot).experience) == (2, 8)
    gain = table.log_of(table.gm)[-1]
    with pytest.raises(ValidationError, match=r"costs 9 experience, and .* has 8"):
        ranks.gain_rank(actor=table.ana, uid=uid, key="pilot", rank=3)

    ranks.refund_rank(actor=table.gm, uid=uid, event_uid=gain.uid)
    assert (sheet(table).skills["pilot"], Progress.of(table.pilot).experience) == (1, 14)
    with pytest.raises(ValidationError, match="no longer the latest"):
        ranks.refund_rank(actor=table.gm, uid=uid, event_uid=gain.uid)
    assert "Refunded" in table.page(table.ben, "history", uid)


def test_chances_show_only_to_those_who_see_odds(table, uid):
    turn_on(table, "marks_on_use")
    start_session(actor=table.gm)
    table.check()
    show_odds(actor=table.gm, shown=False)
    assert 'class="chance"' not in table.page(table.ana, "advance", uid)
    assert "40%</strong> to improve" in table.page(table.gm, "advance", uid)


def test_a_milestone_gives_ranks_that_cost_nothing(table, uid):
    awards.award_milestone(actor=table.gm, uids=[uid], ranks=1, reason="reaching Basher")
    ranks.gain_rank(actor=table.ana, uid=uid, key="pilot", rank=2, free=True)
    with pytest.raises(ValidationError, match="no free rank left"):
        ranks.gain_rank(actor=table.ana, uid=uid, key="pilot", rank=3, free=True)
    assert sheet(table).skills["pilot"] == 2
    assert "for reaching Basher" in table.page(table.ben, "log")


@pytest.mark.django_db(transaction=True)
def test_taps_at_once_spend_experience_once(table, uid):
    edit_sheet(actor=table.gm, uid=uid, field="skills.observe", value=1)
    awards.award_experience(actor=table.gm, uids=[uid], amount=11)
    url = table.url("gain_rank", uid)
    taps = [(table.ana, url, {"key": key, "rank": 2}) for key in ("pilot", "observe") * 2]
    assert at_once(*taps) == [204, 422, 422, 422]
    assert Progress.of(table.pilot).experience == 5
    assert sheet(table).skills["pilot"] + sheet(table).skills["observe"] == 3


def test_a_skill_used_in_a_session_gets_one_roll_when_it_ends(table, uid, monkeypatch):
    turn_on(table, "marks_on_use")
    table.check(skill="observe")
    start_session(actor=table.gm)
    table.check(SUCCEEDS)
    table.check(FAILS)
    table.check(skill=None, attribute="luck")
    end_with_dice(table, monkeypatch, 13)
    assert sheet(table).skills["pilot"] == 2
    assert "needed 13" in table.page(table.ben, "history", uid)
    start_session(actor=table.gm)
    assert marks(table, table.ana) == []


def test_only_a_failure_marks_in_that_mode(table, monkeypatch):
    turn_on(table, "marks_on_failure")
    start_session(actor=table.gm)
    table.check(SUCCEEDS)
    table.check(FAILS, kind="private", by=table.gm)
    assert marks(table, table.gm) == []
    table.check(FAILS)
    end_with_dice(table, monkeypatch, 12)
    assert sheet(table).skills["pilot"] == 1


@pytest.mark.parametrize(("kind", "known_to_roller"), [("blind", []), ("private", ["pilot"])])
def test_a_hidden_failure_does_not_leak_through_its_mark(
    table, uid, monkeypatch, kind, known_to_roller
):
    turn_on(table, "marks_on_failure")
    start_session(actor=table.gm)
    monkeypatch.setattr("play.actions.checks.rules.resolve", failing)
    table.check(kind=kind)
    assert marks(table, table.gm) == ["pilot"]
    assert marks(table, table.ana) == known_to_roller
    assert ("</strong> to improve" in table.page(table.ana, "advance", uid)) == (kind == "private")

    end_with_dice(table, monkeypatch, 20)
    assert sheet(table).skills["pilot"] == 2
    assert "advancement.rolled" in table.kinds_seen_by(table.ana)
    assert "advancement.rolled" not in table.kinds_seen_by(table.ben)


def test_further_years_add_to_the_present_sheet(table, uid):
    edit_sheet(actor=table.gm, uid=uid, field="skills.pilot", value=12)
    before = sheet(table)
    with pytest.raises(ValidationError, match="no years to play out"):
        years.roll_the_years(actor=table.ana, uid=uid)
    awards.award_years(actor=table.gm, uids=[uid], years=3)
    years.live_step(actor=table.ana, uid=uid, answer="stay", position="0")
    with pytest.raises(ValidationError, match="moved on"):
        years.live_step(actor=table.ana, uid=uid, answer="stay", position="0")
    page = table.page(table.ana, "later_years", uid)
    assert "1 year to play out" in page
    assert "<p>Stayed on as" in page
    years.roll_the_years(actor=table.ana, uid=uid)

    after, progress = sheet(table), Progress.of(table.pilot)
    assert not progress.has_years_to_live
    assert after.age - before.age == 3 - progress.years
    assert after.skills["pilot"] == 12
    assert sum(after.skills.values()) > sum(before.skills.values())
    assert "Stayed on as" in table.page(table.ben, "history", uid)


def test_only_a_gm_can_override_a_later_step(table, uid):
    awards.award_years(actor=table.gm, uids=[uid], years=2)
    years.live_step(actor=table.ana, uid=uid, answer="stay")
    with pytest.raises(PermissionDenied):
        years.live_step(actor=table.ana, uid=uid, answer={}, override=True)
    table.post(table.gm, "later_years", uid, position=1, override="on")
    assert "Gwen overrode the rules" in table.page(table.ben, "history", uid)


def test_years_pass_quietly_once_no_term_is_open(table, uid):
    edit_sheet(actor=table.gm, uid=uid, field="age", value=69)
    awards.award_years(actor=table.gm, uids=[uid], years=9)
    years.roll_the_years(actor=table.ana, uid=uid)
    assert "No further term is open" in table.page(table.ana, "later_years", uid)
    before = sheet(table)
    years.rest(actor=table.ana, uid=uid)
    assert sheet(table) == before.changed(age=78)
    assert "no more years to play out" in table.page(table.ana, "later_years", uid)


@pytest.mark.parametrize(("amount", "is_pointed_on"), [(1, False), (4, True), (50, False)])
def test_too_little_for_a_rank_points_to_the_new_skills(table, uid, amount, is_pointed_on):
    awards.award_experience(actor=table.gm, uids=[uid], amount=amount)
    assert ("too little to raise" in table.page(table.ana, "advance", uid)) == is_pointed_on
