"""A company with a squad, for the tests of teams and rosters."""

import json

from campaigns.actions.entries import edit_entry
from characters.actions.sheets import edit_sheet
from organizations.actions.charters import found_organization
from organizations.actions.memberships import set_membership
from organizations.actions.teams import assign_member, form_team
from organizations.teams import TeamView
from tests.cast import Table, browser_of


class Company:
    def __init__(self, table):
        self.table = table
        self.organization = found_organization(actor=table.ana)
        self.uid = self.organization.entry.uid
        self.squad = form_team(actor=table.ana, uid=self.uid, name="Marines")

    def enlist(self, name, owner=None, is_secret=False, **parts):
        owner = owner or self.table.ana
        uid = self.table.blank(owner, **parts).entry.uid
        edit_entry(actor=owner, uid=uid, field="title", value=name)
        set_membership(
            actor=owner, uid=self.uid, character_uid=uid, is_member=True, is_secret=is_secret
        )
        return uid

    def post(self, title, name, **options):
        uid = self.enlist(name, **options)
        return assign_member(
            actor=self.table.gm, uid=self.squad.uid, character_uid=uid, title=title
        )

    def kill(self, uid, dead=1):
        edit_sheet(actor=self.table.gm, uid=uid, field="dead", value=dead)

    def chart(self, viewer):
        self.squad.refresh_from_db()
        return [_branch(link) for link in TeamView(viewer, self.squad).tops]

    def successions(self, viewer):
        events = (each for each in self.table.log_of(viewer) if each.kind == "team.command")
        return [(event.subject.title, event.details["why"]) for event in events]


def _branch(link):
    name = link.entry.title
    return (name, [_branch(each) for each in link.subordinates]) if link.subordinates else name


def seat_troupes(names_by_player):
    """Run in a real server's shell. Prints the campaign's path, and everyone's session cookie."""
    table = Table()
    members = {member.name: member for member in (table.gm, table.ana, table.ben, table.seat("Cy"))}
    for player, names in names_by_player.items():
        for name in names:
            uid = table.blank(members[player]).entry.uid
            edit_entry(actor=table.gm, uid=uid, field="title", value=name)
    cookies = {name: browser_of(member).session.session_key for name, member in members.items()}
    print(json.dumps([table.url("home"), cookies]))
