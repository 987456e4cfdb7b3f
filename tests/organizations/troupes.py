"""A company with a squad, for the tests of teams and rosters."""

from campaigns.actions.entries import edit_entry
from characters.actions.sheets import edit_sheet
from organizations.actions.charters import found_organization
from organizations.actions.memberships import set_membership
from organizations.actions.teams import assign_member, form_team
from organizations.teams import TeamView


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
