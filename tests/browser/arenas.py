"""Run in a server's own process: a campaign for each kind of harm, with an encounter ready."""

from campaigns.actions.campaigns import create_campaign
from campaigns.actions.invitations import invite, join
from campaigns.models import Member
from characters.actions.people import add_person
from play.actions.fights.encounters import save_encounter
from rules.fights.foes import Foes, Sketch
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet


def build(ruleset_id):
    """Ada and Bo seldom miss, and drop what they hit. Prints the campaign's URL."""
    ruleset = shipped_ruleset(ruleset_id)
    gm = create_campaign(user=_user("Morgan"), name=f"Arena {ruleset_id}", ruleset=ruleset)
    skill = ruleset.harm.unarmed.skill
    for player, name in (("Ana", "Ada"), ("Ben", "Bo")):
        member = join(token=invite(actor=gm, role="player").token, user=_user(player))
        sheet = Sheet(
            name=name,
            attributes={key: min(15, each.maximum) for key, each in ruleset.attributes.items()},
            skills={skill: ruleset.skill_rules.maximum or 5},
            attacks={"maul": {"name": "Maul", "skill": skill, "damage": 99}},
        )
        add_person(member, sheet, visibility="players", owner=member)
    thugs = Foes(name="Thug", count=2, sketch=Sketch(kind="mook"))
    save_encounter(actor=gm, title="Alley", foes=[thugs])
    print(ruleset_id, gm.campaign.get_absolute_url())


def _user(name):
    return Member.objects.filter(name=name).exclude(user=None).earliest("pk").user
