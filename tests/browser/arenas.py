"""Run in a server's own process: campaigns with an encounter ready. Each prints its URL."""

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.invitations import invite, join
from campaigns.models import Member
from characters.actions.people import add_person
from play.actions.fights.encounters import save_encounter
from rules.fights.foes import Foes, Sketch
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, stock_sheet

_HEROES = {"Ana": "Ada", "Ben": "Bo", "Cy": "Cat", "Di": "Dov", "Ed": "Eve", "Flo": "Fitz"}


def alley(ruleset_id):
    """Ada and Bo seldom miss, and drop what they hit."""
    ruleset = shipped_ruleset(ruleset_id)
    skill = ruleset.harm.unarmed.skill
    hero = Sheet(
        attributes={key: min(15, each.maximum) for key, each in ruleset.attributes.items()},
        skills={skill: ruleset.skill_rules.maximum or 5},
        attacks={"maul": {"name": "Maul", "skill": skill, "damage": 99}},
    )
    gm = _gather(ruleset_id, ruleset, hero, 2)
    thugs = Foes(name="Thug", count=2, sketch=Sketch(kind="mook"))
    save_encounter(actor=gm, title="Alley", foes=[thugs])


def docks():
    """Six members against twenty mooks, one of whom acts alone."""
    ruleset = shipped_ruleset("starfarer")
    guard = stock_sheet(ruleset, "security_guard")
    hero = guard.changed(mook=False, skills={"firearms": 5}, fixed={"constitution": 120})
    gm = _gather("docks", ruleset, hero, 6)
    foes = [Foes(stock="dock_tough", name="Thug", count=19), Foes(stock="pirate", name="Boss")]
    save_encounter(actor=gm, title="Docks", foes=foes)


def _gather(name, ruleset, hero, count):
    gm = create_campaign(user=_user("Morgan"), name=f"Arena {name}", ruleset=ruleset)
    for player in list(_HEROES)[:count]:
        member = join(token=invite(actor=gm, role="player").token, user=_user(player))
        add_person(member, hero.changed(name=_HEROES[player]), visibility="players", owner=member)
    print(name, gm.campaign.get_absolute_url())
    return gm


def _user(name):
    sampled = Member.objects.filter(name=name).exclude(user=None).order_by("pk").first()
    return sampled.user if sampled else User.objects.create(username=name)
