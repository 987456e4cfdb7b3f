from django.urls import path

from organizations.views import assets, brief, burdens, charters, memberships, votes

campaign_urlpatterns = [
    path("organizations/<slug:uid>/assets/", assets.assets, name="assets"),
    path("organizations/<slug:uid>/assets/new/", assets.new_asset, name="new_asset"),
    path("assets/<slug:uid>/", assets.asset, name="asset"),
    path("assets/<slug:uid>/edit/<slug:field>/", assets.edit_asset, name="edit_asset"),
    path("assets/<slug:uid>/skills/", assets.set_asset_skill, name="set_asset_skill"),
    path("assets/<slug:uid>/condition/", assets.set_condition, name="set_asset_condition"),
    path("assets/<slug:uid>/lost/", assets.set_lost, name="set_asset_lost"),
    path("assets/<slug:uid>/move/", assets.move_asset, name="move_asset"),
    path("assets/<slug:uid>/holder/", assets.hold_asset, name="hold_asset"),
    path("assets/<slug:uid>/crew/", assets.crew_asset, name="crew_asset"),
    path("_/characters/<slug:uid>/assets/", assets.held_assets, name="held_assets"),
    path("organizations/", charters.founding, name="founding"),
    path("skip-founding/", charters.skip_founding, name="skip_founding"),
    path("brief/", brief.brief, name="brief"),
    path("brief/hooks/", brief.keep_hook, name="keep_hook"),
    path("wishes/", brief.wishes, name="wishes"),
    path("wishes/remark/", brief.edit_remark, name="edit_remark"),
    path("_/organizations/needs/", charters.needs, name="organization_needs"),
    path("organizations/<slug:uid>/", charters.organization, name="organization"),
    path("organizations/<slug:uid>/edit/<slug:field>/", charters.edit_charter, name="edit_charter"),
    path("organizations/<slug:uid>/areas/<slug:area>/", charters.rate_area, name="rate_area"),
    path(
        "organizations/<slug:uid>/propose/<slug:question>/",
        votes.propose_answer,
        name="propose_answer",
    ),
    path("organizations/<slug:uid>/votes/", votes.pick_answer, name="pick_answer"),
    path("organizations/<slug:uid>/votes/withdraw/", votes.withdraw_answer, name="withdraw_answer"),
    path("organizations/<slug:uid>/reopen/<slug:question>/", votes.reopen_vote, name="reopen_vote"),
    path("organizations/<slug:uid>/burdens/", burdens.take_burden, name="take_burden"),
    path("organizations/<slug:uid>/burdens/drop/", burdens.drop_burden, name="drop_burden"),
    path("organizations/<slug:uid>/approve/", charters.approve_charter, name="approve_charter"),
    path("organizations/<slug:uid>/roster/", memberships.set_membership, name="set_membership"),
]
