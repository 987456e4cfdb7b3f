"""Calls every route as every kind of person."""

from functools import partial

from campaigns.actions.members import remove_member
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry
from tests.api.calling import Caller, error_of
from tests.api.routes import SAMPLES, filled, operations, path_of
from tests.guards.props import Props
from tests.guards.registry import ENTRY_PROPS, MEMBERS, USERS
from tests.guards.storage import changed_by, undone


class Trial:
    def __init__(self, table, props, name):
        self.name, self.sample, self.campaign_uid = name, SAMPLES[name], table.gm.campaign.uid
        self.method = operations()[name][0]
        self.at = filled(props, list(self.sample.at))
        self.body, self.query = filled(props, self.sample.body), filled(props, self.sample.query)

    def by(self, caller, *, campaign_uid=None, at=None, key=None):
        path = path_of(self.name, campaign_uid or self.campaign_uid, at or self.at)
        return caller.send(self.method, path, self.body, query=self.query, key=key)


def trials(table):
    props = Props(table)
    return [Trial(table, props, name) for name in SAMPLES]


def test_every_route_has_a_sample():
    assert sorted(operations()) == sorted(SAMPLES)


def test_only_those_allowed_get_in_and_nobody_else_changes_anything(table):
    members = [table.gm, table.ana, table.ben, table.spectator, table.outsider]
    roles = ["gm", "owner", "other player", "spectator", "outsider"]
    callers = dict(zip(roles, map(Caller, members), strict=True))
    reader, stranger = Caller(table.gm, can_write=False), Caller(table.gm)
    stranger.token = "muster_wrong"
    for trial in trials(table):
        for role, caller in callers.items():
            answer, changed = changed_by(partial(trial.by, caller))
            if role in trial.sample.allowed:
                assert answer.status_code < 300, (trial.name, role, answer.text)
                assert ("campaigns_event" in changed) == (trial.method != "GET"), trial.name
                assert trial.method != "GET" or changed == []
            else:
                assert answer.status_code in ({403, 404} if role in MEMBERS else {404}), trial.name
                assert changed == [], (trial.name, role)
        assert error_of(trial.by(stranger), 401)["code"] == "unauthorized"
        if trial.method != "GET":
            assert "can only read" in error_of(trial.by(reader), 403)["message"]
        if trial.at:
            elsewhere = trial.by(callers["outsider"], campaign_uid=table.outsider.campaign.uid)
            assert elsewhere.status_code == 404, trial.name


def test_a_write_acts_once_and_a_removed_member_gets_nothing_more(table):
    ana, all_trials = Caller(table.ana), trials(table)
    for trial in all_trials:
        if trial.method != "GET":
            with undone():
                first = trial.by(ana, key="same")
                again, changed = changed_by(partial(trial.by, ana, key="same"))
            assert (again.status_code, again.text, changed) == (first.status_code, first.text, [])

    assert all_trials[-1].by(ana, key="same").status_code == 201
    remove_member(actor=table.gm, uid=table.ana.uid)
    for trial in all_trials:
        status = 200 if trial.sample.allowed == USERS else 404
        assert trial.by(ana, key="same").status_code == status, trial.name
    assert ana.get("/campaigns")["items"] == []


def test_hidden_answers_as_missing_does(table):
    ben, all_trials = Caller(table.ben), trials(table)
    for entry in Entry.objects.visible_to(table.ben):
        share_entry(actor=table.gm, uid=entry.uid, visibility="gm")
    for trial in all_trials:
        if trial.at:
            assert trial.sample.at[0] in {*ENTRY_PROPS, "$failure"}
            missing = trial.by(ben, at=["nosuchthing", *trial.at[1:]])
            assert error_of(trial.by(ben), 404) == error_of(missing, 404), trial.name
