"""The one cast that every test uses."""

import io
from functools import cached_property

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client, override_settings
from django.urls import reverse
from PIL import Image

from accounts.actions import create_account
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.invitations import invite, join
from campaigns.actions.notes import write_note
from campaigns.models import Event
from characters.actions.creation import begin_character, roll_the_rest
from characters.actions.options import set_character_options
from characters.actions.people import add_person
from characters.actions.sheets import edit_sheet
from characters.actions.ties import add_acquaintances
from characters.models import Acquaintance, Character
from play.actions.characters import bring_into_play
from play.actions.checks import roll_check
from play.actions.rule_changes import adopt_draft, draft_shipped, draft_swap, draft_yaml
from play.checks import Attempt
from play.rolling import Manner
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet

PASSWORD = "ninety lanterns"
HTMX = {"HX-Request": "true"}


class Table:
    """Gwen runs the game, Ana and Ben play, Sam watches, and Otto runs another campaign."""

    @override_settings(FOLLOW_UPS=[])  # They have nothing to do yet, and take a third of the time.
    def __init__(self):
        ruleset = shipped_ruleset("starfarer")
        self.gm = create_campaign(user=account("Gwen"), name="Far Reach", ruleset=ruleset)
        self.ana = self.seat("Ana")
        self.ben = self.seat("Ben")
        self.spectator = self.seat("Sam", "spectator")
        self.outsider = create_campaign(user=account("Otto"), name="Elsewhere", ruleset=ruleset)

    @property
    def campaign(self):
        self.gm.campaign.refresh_from_db()
        return self.gm.campaign

    def seat(self, name, role="player"):
        return join(token=invite(actor=self.gm, role=role).token, user=account(name))

    def url(self, name, *arguments):
        return reverse(name, args=[self.gm.campaign.uid, *arguments])

    def page(self, member, name, /, *arguments, **query):
        response = browser_of(member).get(self.url(name, *arguments), query)
        assert response.status_code == 200
        return response.text

    def post(self, member, name, /, *arguments, **data):
        return browser_of(member).post(self.url(name, *arguments), data, headers=HTMX)

    def note(self, title="A note", visibility="players", by=None, **fields):
        return write_note(actor=by or self.gm, title=title, visibility=visibility, **fields)

    def draft(self, member):
        """A character with no step taken, whose dice are the same in every run."""
        character = begin_character(actor=member)
        character.seed = f"{member.name}{Character.objects.count():029}"[:32]
        character.save()
        return character

    def character(self, member, **numbers):
        """A finished character. `numbers` overwrite its sheet, as in `skills__pilot=2`."""
        uid = self.draft(member).entry.uid
        roll_the_rest(actor=member, uid=uid)
        character = bring_into_play(actor=member, uid=uid)
        for field, value in numbers.items():
            edit_sheet(actor=member, uid=uid, field=field.replace("__", "."), value=value)
        character.refresh_from_db()
        return character

    def blank(self, member, **parts):
        """A finished character with every attribute at 10, and only these parts besides."""
        attributes = dict.fromkeys(self.campaign.ruleset.attributes, 10)
        sheet = Sheet(name="Blank", attributes=attributes, **parts)
        return add_person(member, sheet, visibility="players", owner=member)

    @cached_property
    def pilot(self):
        """Ana's character: rank 1 in Pilot, no bonuses, and 2 points of Bold to spend."""
        average = {f"attributes__{key}": 7 for key in self.campaign.ruleset.attributes}
        return self.character(self.ana, **average, skills__pilot=1, traits__bold=2)

    def check(self, faces=None, kind="open", by=None, **attempt):
        """Roll Pilot for Ana's character, with these real dice if any are given."""
        return roll_check(
            actor=by or self.ana,
            uid=self.pilot.entry.uid,
            attempt=Attempt(**{"skill": "pilot"} | attempt),
            manner=Manner(kind, faces),
        )

    def use_system(self, system_id):
        draft_swap(actor=self.gm, system_id=system_id)
        self.adopt()

    def house_rule(self, yaml):
        """Adopt the rules with one section replaced."""
        draft_yaml(actor=self.gm, section=yaml.partition(":")[0], text=yaml)
        self.adopt()

    def use_ruleset(self, ruleset_id):
        draft_shipped(actor=self.gm, ruleset_id=ruleset_id)
        self.adopt()

    def require_approval(self):
        methods = self.campaign.ruleset.methods
        set_character_options(
            actor=self.gm, methods=methods, allows_death=False, needs_approval=True
        )

    def acquaintance(self):
        """A rival from the life of Ana's character."""
        rival = {"name": "Old Vasko", "detail": "Has not forgotten."}
        self.pilot.save_sheet(self.pilot.sheet.changed(contacts=[], debts=[], rivals=[rival]))
        add_acquaintances(self.gm, self.pilot)
        return Acquaintance.objects.get(record_name="Old Vasko")

    def adopt(self):
        adopt_draft(actor=self.gm)
        self.refresh()

    def refresh(self):
        for member in (self.gm, self.ana, self.ben, self.spectator):
            member.campaign.refresh_from_db()

    def log_of(self, member):
        return list(Event.objects.visible_to(member).order_by("number"))

    def kinds_seen_by(self, member):
        return [event.kind for event in self.log_of(member)]


def account(name):
    return create_account(name=name, password=PASSWORD)


def browser_of(member):
    client = Client()
    if member is not None:
        # As `force_login` does, in a third of the queries.
        session = SessionStore()
        session[auth.SESSION_KEY] = str(member.user_id)
        session[auth.BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
        session[auth.HASH_SESSION_KEY] = member.user.get_session_auth_hash()
        session.create()
        client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return client


def picture_file(size=(40, 30), kind="PNG", mode="RGB", colour="teal", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    file.name = f"picture.{kind.lower()}"
    file.seek(0)
    return file


def sheet_of(character):
    character.refresh_from_db()
    return character.sheet
