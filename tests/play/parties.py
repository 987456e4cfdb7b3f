"""A party that has split, for the tests of scenes, turns and digests."""

from characters.actions.people import add_person
from play.actions.scenes import prepare_scene, start_scene
from rules.sheets import Sheet


def named(table, name, owner=None, visibility="players"):
    """The uid of a new character."""
    sheet = Sheet(name=name, attributes=dict.fromkeys(table.campaign.ruleset.attributes, 10))
    return add_person(table.gm, sheet, visibility=visibility, owner=owner).entry.uid


def running(table, title, *cast, is_public=False):
    """The uid of a new scene that has started."""
    uid = prepare_scene(actor=table.gm, title=title, cast_uids=cast).entry.uid
    start_scene(actor=table.gm, uid=uid, is_public=is_public)
    return uid


def texts_read_by(table, member):
    return [event.details["text"] for event in table.log_of(member) if event.details.get("text")]


class Split:
    """Ana's Ada is at the docks, and Ben's Bo in the vault."""

    def __init__(self, table):
        self.ada, self.bo = named(table, "Ada", table.ana), named(table, "Bo", table.ben)
        self.docks = running(table, "The docks", self.ada)
        self.vault = running(table, "The vault", self.bo)
