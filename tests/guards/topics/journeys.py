from characters.actions.people import add_person
from play.actions.journeys.days import roll_encounter
from play.actions.journeys.planning import Route, begin_journey, set_traveller
from play.models.journeys import Journey, JourneyLeg
from rules.sheets import Sheet
from tests.guards.registry import GM, MEMBERS, RULES, Rule, entry_prop, in_the_open, planter

RULES |= {
    "pass_time": Rule(GM, GM, data={"days": 2}),
    "journeys": Rule(MEMBERS, GM, data={"mode": "foot", "legs": "Ford, 9", "who": "$character"}),
    "journey": Rule(MEMBERS, GM, at=("$journey",), data={"day": 1, "pace": "rest"}),
    "change_journey": Rule(write=GM, at=("$journey",), data={"do": "end"}),
    "journey_supplies": Rule(write=GM, at=("$journey",), data={"value": 4, "previous": 0}),
}


def _begin(table, **more):
    route, party = Route(typed="The ford, 90"), [table.pilot.entry.uid]
    return begin_journey(actor=table.gm, mode="foot", route=route, traveller_uids=party, **more)


@entry_prop
def journey(props, table):
    return _begin(table).entry.uid


@in_the_open
def open_journey(table, public):
    journey = _begin(table, supplies=6)
    JourneyLeg.objects.create(journey=journey, number=1, length=5)
    return journey


@planter
def a_hidden_journey_traveller_stop_and_encounter(table, public, word):
    uid, place = public.open_journey.entry.uid, table.note(word, "gm")
    shadow = add_person(table.gm, Sheet(name=word), visibility="gm").entry.uid
    set_traveller(actor=table.gm, uid=uid, character_uid=shadow, travels=True)
    JourneyLeg.objects.filter(journey=public.open_journey, number=1).update(place=place)
    roll_encounter(actor=table.gm, uid=uid)
    Journey.objects.update(encounter={"text": word, "foes": [["pirate", 2]]})
    return [_begin(table, title=word, visibility="gm").entry.uid, shadow, place.uid]
