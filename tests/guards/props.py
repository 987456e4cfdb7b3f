"""The things that the URL rules are tried on."""

from django.urls import reverse

from accounts.actions import issue_first_account_link, issue_sign_in_link
from accounts.models import SignInLink
from campaigns.actions.entries import add_entry, edit_entry, set_picture
from campaigns.actions.invitations import invite
from campaigns.actions.pitches import open_ballot, rank_pitches, save_pitch
from campaigns.actions.secrets import add_secret, trash_secret
from campaigns.actions.sharing import share_entry, trash_entry
from campaigns.models import Ballot
from campaigns.pictures import prepare_picture
from characters.actions.creation import begin_character, roll_the_rest
from characters.actions.families import roll_child
from characters.actions.followers import add_follower
from characters.actions.lending import lend_character
from characters.actions.lineups import add_from_stock
from characters.actions.sheets import edit_sheet
from characters.actions.ties import offer_bond
from characters.models import Proposal
from organizations.actions.assets import add_asset
from organizations.actions.burdens import take_suggested_burden
from organizations.actions.charters import approve_charter, found_organization
from organizations.actions.contracts import offer_contract
from organizations.actions.recruits import open_vacancy, roll_recruits
from organizations.actions.roster import share_character
from organizations.actions.teams import assign_member, form_team
from organizations.actions.treasury import add_income, spend
from organizations.actions.votes import close_vote, propose_answer
from organizations.hooks import adventure_hooks
from organizations.models import LedgerRow, Organization, Recruit
from play.actions.advancement.awards import award_experience, award_years
from play.actions.advancement.ranks import gain_rank
from play.actions.dice import save_roll
from play.actions.failures import tell_story
from play.forecasts import Forecast
from tests.cast import picture_file
from tests.guards.registry import PROPS
from tests.guards.url_rules import JOB, PAYMENT, PITCH, RULES, is_in_campaign
from worlds.actions.worlds import keep_world


class Props:
    """What the rules name with a "$". Each is made when first needed, and Ana is its owner."""

    def __init__(self, table):
        self._table = table
        self._made = {}

    def fill(self, value):
        if not str(value).startswith("$"):
            return value
        if value == "$picture":
            return picture_file()
        if value not in self._made:
            make = PROPS.get(value[1:]) or getattr(Props, value[1:])
            self._made[value] = make(self, self._table)
        return self._made[value]

    def fill_all(self, values):
        return {name: self.fill(value) for name, value in values.items()}

    def url(self, name):
        in_campaign = [self._table.gm.campaign.uid] if is_in_campaign(name) else []
        return reverse(name, args=[*in_campaign, *map(self.fill, RULES[name].at)])

    def ana(self, table):
        return table.ana.uid

    def ben(self, table):
        return table.ben.uid

    def lent(self, table):
        uid = self.fill("$character")
        lend_character(actor=table.ana, uid=uid, borrower_uid=table.ben.uid)
        return uid

    def retainer(self, table):
        uid = self.fill("$character")
        share_character(actor=table.ana, uid=self.fill("$organization"), character_uid=uid)
        return uid

    def fallen(self, table):
        edit_sheet(actor=table.gm, uid=self.fill("$character"), field="dead", value=1)
        return self.fill("$character")

    def team(self, table):
        return form_team(actor=table.ana, uid=self.fill("$organization"), name="Crew").uid

    def second_in_command(self, table):
        team, first = self.fill("$team"), self.bens(table)
        assign_member(actor=table.gm, uid=team, character_uid=first)
        return assign_member(actor=table.gm, uid=team, character_uid=self.fill("$character")).uid

    def vacancy(self, table):
        return open_vacancy(actor=table.ana, uid=self.fill("$organization"), title="Cook").uid

    def recruit(self, table):
        roll_recruits(actor=table.ana, uid=self.fill("$vacancy"))
        return Recruit.objects.first().uid

    def sign_in_token(self, table):
        return issue_sign_in_link(user=table.ben.user).split("/")[-2]

    def first_token(self, table):
        assert issue_first_account_link() is None
        SignInLink.objects.create(token_hash=SignInLink.hash("left-over"))
        return "left-over"

    def join_token(self, table):
        return invite(actor=table.gm).token

    def pitches(self, table):
        return [save_pitch(user=table.gm.user, **PITCH).uid for _ in range(2)]

    def pitch(self, table):
        return self.fill("$pitches")[0]

    def ballot(self, table):
        return open_ballot(user=table.gm.user, pitch_uids=self.fill("$pitches")).uid

    def ballot_token(self, table):
        return Ballot.objects.get(uid=self.fill("$ballot")).token

    def ranking(self, table):
        places = dict.fromkeys(self.fill("$pitches"), 1)
        return rank_pitches(
            token=self.fill("$ballot_token"), user=table.ana.user, places=places
        ).uid

    def invitation(self, table):
        return invite(actor=table.gm).uid

    def note(self, table):
        uid = table.note(by=table.ana).uid
        return set_picture(actor=table.ana, uid=uid, picture=prepare_picture(picture_file())).uid

    def trashed_note(self, table):
        return trash_entry(actor=table.ana, uid=table.note(by=table.ana).uid).uid

    def secret(self, table):
        return add_secret(actor=table.gm, entry_uid=self.fill("$note"), text="Hush").uid

    def trashed_secret(self, table):
        return trash_secret(actor=table.gm, uid=self.secret(table)).uid

    def world(self, table):
        return keep_world(actor=table.gm, seed="1").entry.uid

    def character(self, table):
        return table.pilot.entry.uid

    def veteran(self, table):
        uid = self.fill("$character")
        award_experience(actor=table.gm, uids=[uid], amount=20)
        award_years(actor=table.gm, uids=[uid], years=2)
        return uid

    def purchase(self, table):
        gain_rank(actor=table.ana, uid=self.fill("$veteran"), key="pilot", rank=2)
        return table.log_of(table.gm)[-1].uid

    def bens(self, table):
        return table.character(table.ben).entry.uid

    def entry_edit(self, table):
        edit_entry(actor=table.ana, uid=self.fill("$note"), field="body", value="Edited")
        return table.log_of(table.ana)[-1].uid

    def sheet_change(self, table):
        edit_sheet(actor=table.ana, uid=table.pilot.entry.uid, field="age", value=99)
        return table.log_of(table.ana)[-1].uid

    def proposal(self, table):
        uid = table.pilot.entry.uid
        table.require_approval()
        edit_sheet(actor=table.ana, uid=uid, field="age", value=99)
        return Proposal.objects.get().uid

    def from_paper(self, table):
        return begin_character(actor=table.ana, method="paper").entry.uid

    def bond(self, table):
        """Offered by the GM's NPC, so that Ben has no say in it."""
        npc = table.character(table.gm).entry.uid
        share_entry(actor=table.gm, uid=npc, visibility="players")
        return offer_bond(
            actor=table.gm, uid=npc, step_number=1, other_uid=table.pilot.entry.uid
        ).uid

    def stock(self, table):
        return next(iter(table.campaign.ruleset.stock))

    def stock_follower(self, table):
        return f"stock:{self.stock(table)}"

    def npc(self, table):
        return add_from_stock(actor=table.gm, key=self.stock(table))[0].entry.uid

    def follower(self, table):
        leader = table.pilot.entry.uid
        return add_follower(actor=table.gm, uid=leader, stock=self.stock(table)).entry.uid

    def person(self, table):
        return table.acquaintance().entry.uid

    def child(self, table):
        return roll_child(actor=table.ana, uid=self.fill("$character")).entry.uid

    def two_years(self, table):
        return Forecast(table.gm, 2).fingerprint

    def draft(self, table):
        return table.draft(table.ana).entry.uid

    def position(self, table):
        return f"0 {table.campaign.ruleset.lifepath.start[0]}"

    def lived_draft(self, table):
        uid = self.draft(table)
        roll_the_rest(actor=table.ana, uid=uid)
        return uid

    def funded(self, table):
        uid = self.fill("$organization")
        approve_charter(actor=table.gm, uid=uid)
        add_income(actor=table.gm, uid=uid, amount=9000)
        return uid

    def payee(self, table):
        entry = add_entry(table.gm, "organization", "The bank", visibility="players")
        return Organization.objects.create(entry=entry, is_party=False).entry.uid

    def expense(self, table):
        spend(actor=table.ana, uid=self.fill("$funded"), **PAYMENT)
        return LedgerRow.objects.latest("pk").uid

    def contract(self, table):
        return offer_contract(actor=table.gm, uid=self.fill("$funded"), **JOB).uid

    def gms_saved_roll(self, table):
        return save_roll(actor=table.gm, expression="2d6").uid

    def failure(self, table):
        return table.check(faces=(2, 3)).uid

    def told_failure(self, table):
        return tell_story(actor=table.ana, uid=self.failure(table), text="Oops").refers_to.uid

    def asset(self, table):
        uid = self.fill("$organization")
        ship = add_asset(actor=table.ana, uid=uid, title="Kite", kind="ship", stock="shuttle")
        return ship.entry.uid

    def asset_taker(self, table):
        entry = add_entry(table.gm, "organization", "Salvagers", visibility="players")
        return Organization.objects.create(entry=entry, is_party=False).entry.uid

    def answer(self, table):
        uid = self.fill("$organization")
        return propose_answer(actor=table.ana, uid=uid, question="patron", text="A bank").uid

    def closed_question(self, table):
        close_vote(actor=table.gm, uid=self.fill("$organization"), answer_uid=self.fill("$answer"))
        return "patron"

    def burden(self, table):
        uid = self.fill("$organization")
        return take_suggested_burden(actor=table.ana, uid=uid, key="mortgage").uid

    def hook(self, table):
        self.fill("$burden")
        return adventure_hooks(table.gm)[0].key

    def organization(self, table):
        self.fill("$character")
        return found_organization(actor=table.ana).entry.uid
