import pytest
from django.core.exceptions import ValidationError

from characters.actions.followers import add_follower
from play.actions.journeys.days import fight_encounter, travel_day
from play.actions.journeys.planning import Route, begin_journey, buy_supplies
from play.itineraries import JourneyView
from play.models.journeys import Journey
from rules.worlds import roll_cluster
from tests.cast import sheet_of
from worlds.actions.clusters import keep_cluster
from worlds.courses import destinations, plot_course


def set_out(table, *party, legs="The ford, 30\nThe fort, 40 km", **more):
    uids = [each.entry.uid for each in party]
    plan = {"mode": "foot", "route": Route(typed=legs)} | more
    return begin_journey(actor=table.gm, traveller_uids=uids, **plan)


def play(table, journey, pace, lodging, severity=0, **more):
    Journey.objects.update(severity=severity)
    journey.refresh_from_db()
    uid, day = journey.entry.uid, journey.day
    travel_day(actor=table.gm, uid=uid, day=day, pace=pace, lodging=lodging, **more)
    journey.refresh_from_db()


def test_a_journey_from_start_to_end(table):
    ana = table.blank(table.ana, money=500, damage=40)
    porter = add_follower(actor=table.gm, uid=ana.entry.uid, stock="dock_tough")
    journey, start = set_out(table, ana, supplies=1), table.campaign.clock
    buy_supplies(actor=table.gm, uid=journey.entry.uid, days=1)
    assert (str(journey), sheet_of(ana).money) == ("To The fort", 490)

    play(table, journey, "forced", "roof")
    assert (journey.travelled, journey.supplies, sheet_of(ana).money) == (3750, 1, 474)
    assert sheet_of(ana).conditions == sheet_of(porter).conditions == {"weary": 2}
    page = table.page(table.ben, "journey", journey.entry.uid)
    assert "37.5 of 70 km" in page
    assert "reached <strong>The ford</strong>" in page

    play(table, journey, "forced", "best")
    assert (journey.is_over, table.campaign.clock) == (True, start + 2 * 86_400)
    assert (sheet_of(ana).damage, sheet_of(ana).conditions) == (40 - 8 - 16, {"weary": 1})


def test_the_best_guide_rolls_for_the_camp_with_the_weather_against_them(table):
    scout = table.blank(table.ben, skills={"survival": 3})
    journey = set_out(table, table.blank(table.ana), scout, supplies=9)
    play(table, journey, "steady", "camp", severity=2)
    [roll] = [event for event in table.log_of(table.ana) if event.kind == "roll.check"]
    assert (roll.subject, roll.details["modifiers"]) == (scout.entry, [["Hard weather", -2]])
    expected = (10, {"weary": 1}) if roll.details["success"] else (20, {"weary": 2})
    assert (journey.delay_percent, sheet_of(scout).conditions) == expected


def test_a_hungry_follower_may_turn_back(table):
    table.house_rule(
        "journeys: {followers: {desert_percent: 100}, paces: {go: {name: Go, speed_percent: 100}},"
        " lodgings: {ditch: {name: Ditch}},"
        " modes: {foot: {name: Walk, speed: 9, paces: [go], lodgings: [ditch]}}}"
    )
    ana = table.blank(table.ana)
    add_follower(actor=table.gm, uid=ana.entry.uid, stock="dock_tough")
    journey = set_out(table, ana, supplies=2)
    for left in (2, 1):
        play(table, journey, "go", "ditch")
        assert len(JourneyView(table.gm, journey).characters) == left


def test_a_day_is_played_once_and_not_at_all_if_the_bed_cannot_be_paid_for(table):
    journey = set_out(table, table.blank(table.ana, money=29))
    with pytest.raises(ValidationError, match="takes 30 credits, and Blank has 29"):
        play(table, journey, "steady", "bed")
    play(table, journey, "steady", "bed", payer="nobody")
    with pytest.raises(ValidationError, match="It is day 2 now"):
        travel_day(actor=table.gm, uid=journey.entry.uid, day=1)


def test_an_encounter_is_the_gms_and_starts_one_fight(table):
    journey = set_out(table, table.blank(table.ana))
    uid = journey.entry.uid
    Journey.objects.update(encounter={"text": "Wreckers wait", "foes": [["pirate", 3]]})
    assert "Wreckers wait" in table.page(table.gm, "journey", uid)
    assert len(fight_encounter(actor=table.gm, uid=uid).state["combatants"]) == 4
    with pytest.raises(ValidationError, match="nobody to fight"):
        fight_encounter(actor=table.gm, uid=uid)
    play(table, journey, "rest", "roof", payer="nobody")
    assert "Wreckers wait" not in table.page(table.ana, "journey", uid)


def test_a_course_between_stars_gives_the_legs_and_hides_what_is_hidden(table):
    rolled = roll_cluster(table.campaign.ruleset.worlds, "far", 3)
    keep_cluster(actor=table.gm, rolled=rolled, visibility="gm")
    start, *_, goal = (each for each in destinations(table.gm) if each.kind == "system")
    route = Route([start.uid, goal.uid])
    journey = set_out(table, table.blank(table.ana), mode="ship", route=route)
    assert JourneyView(table.gm, journey).length == plot_course(table.gm, start, goal).days
    Journey.objects.update(travelled=100 * JourneyView(table.gm, journey).length - 1)
    play(table, journey, "steady", "bunks")
    assert journey.is_over
    assert goal.title not in table.page(table.ana, "journey", journey.entry.uid)


@pytest.mark.parametrize(
    ("legs", "message"),
    [("", "Choose two places"), ("The ford", "needs a comma"), ("Ford, far", "The way to Ford")],
)
def test_a_bad_route_is_refused_and_keeps_what_was_typed(table, legs, message):
    who = table.blank(table.ana).entry.uid
    answer = table.post(table.gm, "journeys", mode="foot", legs=legs, who=who, title="Homeward")
    assert (answer.status_code, Journey.objects.count()) == (422, 0)
    assert message in answer.text
    assert 'value="Homeward"' in answer.text
