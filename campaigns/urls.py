from django.urls import path

from campaigns.views import (
    campaigns,
    entries,
    events,
    invitations,
    members,
    notes,
    secrets,
    sharing,
)

urlpatterns = [
    path("", campaigns.campaigns, name="campaigns"),
    path("new/", campaigns.new_campaign, name="new_campaign"),
    path("join/<slug:token>/", invitations.join, name="join"),
]

campaign_urlpatterns = [
    path("settings/", campaigns.campaign_settings, name="settings"),
    path("settings/name/", campaigns.rename_campaign, name="rename_campaign"),
    path("settings/rerolls/", campaigns.allow_rerolls, name="allow_rerolls"),
    path("people/", members.members, name="members"),
    path("people/<slug:uid>/role/", members.change_role, name="change_role"),
    path("people/<slug:uid>/remove/", members.remove_member, name="remove_member"),
    path("leave/", members.leave, name="leave"),
    path("view-as/", members.view_as, name="view_as"),
    path("invitations/", invitations.invite, name="invite"),
    path("invitations/<slug:uid>/", invitations.invitation, name="invitation"),
    path("invitations/<slug:uid>/revoke/", invitations.revoke_invitation, name="revoke_invitation"),
    path("notes/", notes.notes, name="notes"),
    path("notes/new/", notes.new_note, name="new_note"),
    path("notes/<slug:uid>/", notes.note, name="note"),
    path("entries/<slug:uid>/edit/", entries.edit_entry, name="edit_entry"),
    path("entries/<slug:uid>/edit/<slug:field>/", entries.save_entry_field, name="entry_field"),
    path("entries/<slug:uid>/picture/", entries.picture, name="picture"),
    path("entries/<slug:uid>/picture/set/", entries.set_picture, name="set_picture"),
    path("entries/<slug:uid>/history/", entries.history, name="history"),
    path("entries/<slug:uid>/share/", sharing.share_entry, name="share_entry"),
    path("entries/<slug:uid>/owner/", sharing.change_owner, name="change_owner"),
    path("entries/<slug:uid>/trash/", sharing.trash_entry, name="trash_entry"),
    path("entries/<slug:uid>/restore/", sharing.restore_entry, name="restore_entry"),
    path("entries/<slug:uid>/secrets/", secrets.add_secret, name="add_secret"),
    path("secrets/<slug:uid>/edit/", secrets.edit_secret, name="edit_secret"),
    path("secrets/<slug:uid>/reveal/", secrets.reveal_secret, name="reveal_secret"),
    path("secrets/<slug:uid>/withdraw/", secrets.withdraw_secret, name="withdraw_secret"),
    path("secrets/<slug:uid>/trash/", secrets.trash_secret, name="trash_secret"),
    path("secrets/<slug:uid>/restore/", secrets.restore_secret, name="restore_secret"),
    path("trash/", sharing.trash, name="trash"),
    path("log/", events.log, name="log"),
    path("search/", entries.search, name="search"),
    path("_/jump/", entries.jump, name="jump"),
]
