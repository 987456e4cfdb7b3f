"""Every kind of thing that Ben and the spectator must not see. A new kind needs a planter here.

A planter is given a marked word, hides it, and returns any other strings that must not leak.
"""

from dataclasses import dataclass

from campaigns.actions.entries import add_entry, edit_entry, set_picture
from campaigns.actions.invitations import invite
from campaigns.actions.secrets import add_secret, reveal_secret, trash_secret
from campaigns.actions.sharing import share_entry, trash_entry
from campaigns.pictures import prepare_picture
from characters.actions.families import link_relative, roll_child
from characters.actions.followers import add_follower
from characters.actions.lineups import Order, order_people
from characters.actions.people import add_person
from characters.actions.sheets import edit_private_notes, edit_sheet
from characters.actions.ties import answer_bond, offer_bond
from characters.models import Character, Proposal
from organizations.actions.assets import add_asset, set_condition
from organizations.actions.brief import edit_remark, keep_hook, state_wish
from organizations.actions.charters import found_organization, rate_area
from organizations.actions.contracts import offer_contract
from organizations.actions.memberships import set_membership
from organizations.actions.requisitions import requisition, take_station
from organizations.actions.rivals import found_faction, found_house
from organizations.actions.roster import write_epitaph
from organizations.actions.teams import assign_member, edit_team, form_team
from organizations.actions.treasury import add_income
from organizations.hooks import adventure_hooks
from organizations.models import Organization
from play.actions.advancement.awards import award_experience
from play.actions.checks import roll_check
from play.actions.dice import roll_dice, save_roll
from play.actions.failures import tell_story
from play.actions.rule_changes import draft_yaml
from play.checks import Attempt
from play.rolling import Manner, RollKind
from tests.cast import picture_file
from tests.guards.registry import OPEN_THINGS, planter
from worlds.actions.worlds import keep_world


@dataclass
class InTheOpen:
    """What everyone sees, for hidden things to cling to."""

    note: object
    bens_note: object
    world: object
    organization: object
    bens_character: object
    bens_draft: object
    anas_house: object
    loner: object
    team: object

    @classmethod
    def at(cls, table):
        organization = found_organization(actor=table.ana)
        world = keep_world(actor=table.gm, seed="1037")
        assert table.pilot
        table.require_approval()
        draft = table.draft(table.ben)
        public = cls(
            table.note("Notice board"),
            table.note("Diary", by=table.ben),
            world,
            organization,
            table.character(table.ben),
            draft,
            found_house(actor=table.gm, name="House Vane", head_uid=table.ana.uid),
            table.blank(table.ana),
            form_team(actor=table.ana, uid=organization.entry.uid, name="Crew"),
        )
        for make in OPEN_THINGS:
            setattr(public, make.__name__, make(table, public))
        return public


@planter
def gm_note_with_a_tag_and_a_picture(table, public, word):
    note = table.note(word, "gm", body=word)
    edit_entry(actor=table.gm, uid=note.uid, field="tags", value=word)
    note = set_picture(actor=table.gm, uid=note.uid, picture=prepare_picture(picture_file()))
    return [note.uid, note.picture_version]


@planter
def note_for_another_player(table, public, word):
    note = table.note(word, "gm")
    share_entry(actor=table.gm, uid=note.uid, visibility="chosen", reader_uids=[table.ana.uid])
    return [note.uid]


@planter
def another_players_private_note(table, public, word):
    return [table.note(word, "gm", by=table.ana).uid]


@planter
def hidden_note_that_links_to_and_lies_inside_an_open_one(table, public, word):
    note = table.note(word, "gm", body=f"[[{public.note}]]")
    edit_entry(actor=table.gm, uid=note.uid, field="parent", value=public.note.uid)
    return [note.uid]


@planter
def trashed_note(table, public, word):
    return [trash_entry(actor=table.gm, uid=table.note(word, "gm").uid).uid]


@planter
def secret_on_an_open_note(table, public, word):
    return [add_secret(actor=table.gm, entry_uid=public.note.uid, text=word).uid]


@planter
def secrets_on_what_the_player_owns(table, public, word):
    owned = [public.bens_note, public.bens_character.entry, public.bens_draft.entry]
    return [add_secret(actor=table.gm, entry_uid=entry.uid, text=word).uid for entry in owned]


@planter
def secrets_told_to_another_player(table, public, word):
    for entry in [public.world.entry, public.organization.entry]:
        secret = add_secret(actor=table.gm, entry_uid=entry.uid, text=word)
        reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ana.uid)
    return [secret.uid]


@planter
def trashed_secret(table, public, word):
    secret = add_secret(actor=table.gm, entry_uid=public.note.uid, text=word)
    return [trash_secret(actor=table.gm, uid=secret.uid).uid]


@planter
def hidden_world(table, public, word):
    world = keep_world(actor=table.gm, seed="77", visibility="gm", name=word)
    return [world.entry.uid]


@planter
def hidden_ship_of_the_party_that_a_player_character_holds_and_crews(table, public, word):
    ship = {"title": word, "kind": "ship", "stock": "shuttle", "area": "transport", "modifier": 2}
    asset = add_asset(actor=table.gm, uid=public.organization.entry.uid, is_hidden=True, **ship)
    uid, pilot = asset.entry.uid, table.pilot.entry.uid
    requisition(actor=table.gm, uid=uid, character_uid=pilot)
    take_station(actor=table.gm, uid=uid, station="pilot", character_uid=pilot)
    set_condition(actor=table.gm, uid=uid, condition="damaged")
    return [uid]


@planter
def hidden_npc_who_rolls_and_is_in_the_organization(table, public, word):
    uid = table.character(table.gm).entry.uid
    edit_entry(actor=table.gm, uid=uid, field="title", value=word)
    edit_sheet(actor=table.gm, uid=uid, field="money", value=5)
    roll_check(actor=table.gm, uid=uid, attempt=Attempt(skill="pilot"))
    organization = public.organization.entry.uid
    set_membership(actor=table.gm, uid=organization, character_uid=uid, is_member=True)
    return [uid]


@planter
def another_players_wishes_and_a_kept_hook(table, public, word):
    state_wish(actor=table.ana, interest="fights", appetite=2)
    edit_remark(actor=table.ana, value=word)
    return [keep_hook(actor=table.gm, key=adventure_hooks(table.gm)[0].key).uid]


@planter
def hidden_faction_with_players_characters_in_it(table, public, word):
    uid = found_faction(actor=table.gm, name=word).entry.uid
    rate_area(actor=table.gm, uid=uid, area="arms", value=5)
    for character in (table.pilot, public.bens_character):
        set_membership(actor=table.gm, uid=uid, character_uid=character.entry.uid, is_member=True)
    return [uid]


@planter
def secret_members_of_open_organizations_and_a_houses_ratings(table, public, word):
    party, house = public.organization.entry.uid, public.anas_house.entry.uid
    secretly = {"actor": table.ana, "is_secret": True}
    for uid, character in [(party, public.loner), (house, public.loner), (house, table.pilot)]:
        set_membership(uid=uid, character_uid=character.entry.uid, is_member=True, **secretly)
    set_membership(uid=house, character_uid=public.loner.entry.uid, is_member=False, **secretly)
    rate_area(actor=table.ana, uid=house, area="arms", value=3)
    loner = public.loner.entry.uid
    return [
        assign_member(actor=table.ana, uid=public.team.uid, character_uid=loner, title=word).uid
    ]


@planter
def experience_of_a_hidden_npc(table, public, word):
    uid = table.character(table.gm).entry.uid
    award_experience(actor=table.gm, uids=[uid], amount=5, reason=word)
    return [uid]


@planter
def hidden_child_who_joins_two_open_families(table, public, word):
    bens, anas = public.bens_character.entry.uid, table.pilot.entry.uid
    uid = roll_child(actor=table.gm, uid=bens, name=word, hidden=True).entry.uid
    link_relative(actor=table.gm, uid=anas, relative_uid=uid, relation="child")
    return [uid]


@planter
def private_rolls(table, public, word):
    attempt, uid = Attempt(skill="pilot"), table.pilot.entry.uid
    events = [
        roll_dice(actor=table.gm, expression=f"1d6 # {word}", manner=Manner(RollKind.PRIVATE)),
        roll_dice(actor=table.ana, expression=f"1d6[{word}]", manner=Manner(RollKind.PRIVATE)),
        roll_check(actor=table.ana, uid=uid, attempt=attempt, manner=Manner(RollKind.PRIVATE)),
    ]
    return [event.uid for event in events]


@planter
def another_players_blind_roll_saved_roll_and_private_story(table, public, word):
    saved = save_roll(actor=table.ana, expression=f"1d6 # {word}")
    blind = roll_dice(actor=table.ana, expression=f"1d6 # {word}", manner=Manner(RollKind.BLIND))
    failed = table.check(faces=(2, 3), kind=RollKind.PRIVATE)
    tell_story(actor=table.ana, uid=failed.uid, text=word)
    return [saved.uid, blind.uid, failed.uid]


@planter
def draft_of_the_rules(table, public, word):
    draft_yaml(actor=table.gm, section="name", text=f"name: {word}")
    return []


@planter
def another_players_private_notes_proposal_and_hidden_follower(table, public, word):
    uid = table.pilot.entry.uid
    edit_private_notes(actor=table.ana, uid=uid, value=word)
    edit_sheet(actor=table.ana, uid=uid, field="specialty.pilot", value=word)
    follower = add_follower(actor=table.gm, uid=uid, stock=next(iter(table.campaign.ruleset.stock)))
    edit_entry(actor=table.gm, uid=follower.entry.uid, field="title", value=word)
    return [follower.entry.uid, Proposal.objects.get().uid]


@planter
def lineup_and_an_event_shared_with_a_hidden_npc(table, public, word):
    order_people(actor=table.gm, order=Order(role=word, family_name=word), count=1)
    npc = table.character(table.gm).entry.uid
    bond = offer_bond(actor=table.gm, uid=npc, step_number=1, other_uid=table.pilot.entry.uid)
    answer_bond(actor=table.gm, uid=bond.uid, agree=True)
    return [npc, bond.uid]


@planter
def money_and_contracts_of_a_hidden_faction(table, public, word):
    entry = add_entry(table.gm, "organization", word, visibility="gm")
    Organization.objects.create(entry=entry, is_party=False)
    add_income(actor=table.gm, uid=entry.uid, amount=5, note=word)
    job = offer_contract(actor=table.gm, uid=entry.uid, client=word, task=word, pay=5)
    return [entry.uid, job.uid]


@planter
def secret_member_in_a_team_in_a_hidden_place(table, public, word):
    spy = add_person(table.ana, public.loner.sheet, visibility="gm", owner=table.ana)
    uid = public.organization.entry.uid
    hide = {"character_uid": spy.entry.uid, "is_member": True, "is_secret": True}
    set_membership(actor=table.ana, uid=uid, **hide)
    post = assign_member(
        actor=table.ana, uid=public.team.uid, character_uid=spy.entry.uid, title=word
    )
    edit_team(actor=table.gm, uid=public.team.uid, field="place", value=table.note(word, "gm").uid)
    edit_sheet(actor=table.gm, uid=spy.entry.uid, field="dead", value=1)
    write_epitaph(actor=table.ana, uid=uid, character_uid=spy.entry.uid, value=word)
    return [post.uid]


@planter
def invitation(table, public, word):
    table.note(word, "gm")
    made = invite(actor=table.gm, role="gm")
    return [made.token, made.uid]


def seeds():
    return list(Character.objects.values_list("seed", flat=True))
