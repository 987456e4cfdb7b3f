"""Who may read and who may write at every URL. A new URL needs a line here."""

from django.urls import get_resolver

from characters.actions.sheets import edit_sheet
from organizations.actions.rivals import allow_houses
from play.actions.clock import move_clock
from play.actions.rule_changes import draft_swap, yaml_of
from play.actions.sessions import start_session
from tests.cast import PASSWORD
from tests.guards import topics  # noqa: F401
from tests.guards.registry import ANYONE, GM, MEMBERS, NOBODY, OWNERS, PLAYERS, RULES, USERS, Rule


def drafts(table):
    draft_swap(actor=table.gm, system_id="starpool")


def has_a_ceiling(table):
    table.house_rule("tech_ceiling: {name: Ceiling, level: 0, notice: d10 <= excess}")
    table.house_rule(
        yaml_of(table.campaign.ruleset, "gear") + "  oddment: {name: Oddment, tech_level: 9}"
    )
    edit_sheet(actor=table.gm, uid=table.pilot.entry.uid, field="gear.oddment", value=1)


def plays_a_small_game(table):
    """Each try of a layout checks the whole ruleset again."""
    table.use_ruleset("freeform")
    table.house_rule("derived: {hit_points: {name: Hit points, formula: 10}}")


def has_houses(table):
    allow_houses(actor=table.gm, allowed=True)


def has_a_button(table):
    table.house_rule(
        "layout: {extra: {name: Extra, fields: {hunch: {kind: roll, name: Hunch, dice: d6}}}}"
    )


PITCH = {"title": "Salvage", "premise": "Wrecks.", "tone": "Grim", "ruleset_id": "starfarer"}


def turns_the_clock_back(table):
    for days in (90, -90):
        move_clock(actor=table.gm, amount=days, unit="day")


PAYMENT = {"amount": 5, "note": "Rope"}
JOB = {"client": "The port", "task": "Find the barge", "pay": 900}
COIN_TOSS = {
    "name": "Coin toss",
    "rolls.name": "coin",
    "rolls.dice": "d2",
    "rolls.always": "",
    "outcomes.label": ["Heads", "Tails"],
    "outcomes.when": ["coin == 2", ""],
    "outcomes.success": ["yes", ""],
    "outcomes.quality": ["", ""],
    "outcomes.key": ["", ""],
}
ONE_SECTION = dict.fromkeys(["key", "description", "default", "formula"], "") | {
    "kind": "section",
    "name": "Extras",
}
ATTEMPT = dict.fromkeys(
    ["attribute", "modifier", "difficulty", "assist", "against", "points.bold"], ""
) | {
    "skill": "pilot",
    "situation": "rushed",
    "kind": "open",
}


RULES |= {
    "healthz": Rule(read=ANYONE),
    "manual": Rule(read=ANYONE),
    "manual_page": Rule(read=ANYONE, at=("dice",)),
    "manual_picture": Rule(read=ANYONE, at=("screen",)),
    "sign_in": Rule(ANYONE, ANYONE, data={"name": "Ana", "password": PASSWORD}),
    "sign_in_link": Rule(ANYONE, ANYONE, at=("$sign_in_token",)),
    "sign_out": Rule(write=ANYONE),
    "first_account": Rule(
        NOBODY, NOBODY, at=("$first_token",), data={"name": "Eve", "password": PASSWORD}
    ),
    "account": Rule(USERS, USERS, data={"current": PASSWORD, "password": "eighty candles"}),
    "campaigns": Rule(read=USERS),
    "new_campaign": Rule(USERS, USERS, data={"name": "New", "ruleset": "starfarer"}),
    "join": Rule(ANYONE, ANYONE, at=("$join_token",), data={"name": "Eve", "password": PASSWORD}),
    # Choosing a campaign
    "pitches": Rule(USERS, GM, data={"pitch_uids": "$pitches", "days": 7}),
    "new_pitch": Rule(USERS, USERS, data=PITCH),
    "edit_pitch": Rule(GM, GM, at=("$pitch",), data=PITCH),
    "trash_pitch": Rule(write=GM, at=("$pitch",)),
    "ballot": Rule(read=GM, at=("$ballot",)),
    "revoke_ballot_link": Rule(write=GM, at=("$ballot",)),
    "renew_ballot_link": Rule(write=GM, at=("$ballot",)),
    "strike_ranking": Rule(write=GM, at=("$ballot",), data={"ranking": "$ranking"}),
    "call_off_ballot": Rule(write=GM, at=("$ballot",)),
    "close_ballot": Rule(GM, GM, at=("$ballot", "$pitch")),
    "rank_pitches": Rule(
        ANYONE,
        ANYONE,
        at=("$ballot_token",),
        data={"place-0": 1, "place-1": 2, "name": "Eve", "password": PASSWORD},
    ),
    # The campaign and its people
    "home": Rule(read=MEMBERS),
    "settings": Rule(read=GM),
    "rename_campaign": Rule(write=GM, data={"value": "New", "previous": "Far Reach"}),
    "allow_rerolls": Rule(write=GM, data={"allowed": "yes"}),
    "show_odds": Rule(write=GM, data={"shown": "no"}),
    "members": Rule(MEMBERS, GM, data={"name": "Dee"}),
    "rename_member": Rule(write=OWNERS, at=("$ana",), data={"value": "Anna", "previous": "Ana"}),
    "change_role": Rule(write=GM, at=("$ana",), data={"value": "gm", "previous": "player"}),
    "remove_member": Rule(write=GM, at=("$ana",)),
    "leave": Rule(write=MEMBERS, before=lambda table: table.seat("Second GM", "gm")),
    "view_as": Rule(write=GM, data={"member": "$ana"}),
    "invite": Rule(write=GM),
    "invitation": Rule(read=GM, at=("$invitation",)),
    "revoke_invitation": Rule(write=GM, at=("$invitation",)),
    # Entries
    "note": Rule(read=MEMBERS, at=("$note",)),
    "edit_entry": Rule(read=OWNERS, at=("$note",)),
    "entry_field": Rule(write=OWNERS, at=("$note", "body"), data={"value": "New", "previous": ""}),
    "picture": Rule(read=MEMBERS, at=("$note",)),
    "set_picture": Rule(write=OWNERS, at=("$note",), data={"picture": "$picture"}),
    "history": Rule(read=MEMBERS, at=("$note",)),
    "undo_entry_edit": Rule(write=OWNERS, at=("$entry_edit",)),
    "share_entry": Rule(write=OWNERS, at=("$note",), data={"visibility": "gm"}),
    "change_owner": Rule(write=GM, at=("$note",), data={"value": "", "previous": "$ana"}),
    "trash_entry": Rule(write=OWNERS, at=("$note",)),
    "restore_entry": Rule(write=OWNERS, at=("$trashed_note",)),
    "add_secret": Rule(write=GM, at=("$note",), data={"text": "New"}),
    "edit_secret": Rule(write=GM, at=("$secret",), data={"value": "New", "previous": "Hush"}),
    "reveal_secret": Rule(write=GM, at=("$secret",), data={"member": "$ana"}),
    "withdraw_secret": Rule(write=GM, at=("$secret",), data={"member": "$ana"}),
    "trash_secret": Rule(write=GM, at=("$secret",)),
    "restore_secret": Rule(write=GM, at=("$trashed_secret",)),
    "trash": Rule(read=MEMBERS),
    "log": Rule(read=MEMBERS, query={"changes": ""}),
    "search": Rule(read=MEMBERS, query={"q": "note"}),
    "jump": Rule(read=MEMBERS, query={"q": "note"}),
    # Worlds
    "worlds": Rule(read=MEMBERS),
    "roll_worlds": Rule(read=GM),
    "rolled_worlds": Rule(read=GM, at=("batch",)),
    "rolled_globe": Rule(read=GM, at=("seed",)),
    "keep_world": Rule(write=GM, data={"seed": "7", "visibility": "players"}),
    "world": Rule(read=MEMBERS, at=("$world",)),
    "globe": Rule(read=MEMBERS, at=("$world",)),
    "conceal_fact": Rule(write=GM, at=("$world",), data={"fact": "population"}),
    # Characters
    "characters": Rule(read=MEMBERS),
    "begin_character": Rule(PLAYERS, PLAYERS, data={"method": "random", "owner": ""}),
    "character_options": Rule(GM, GM, data={"method": "random"}),
    "move_tech_ceiling": Rule(write=GM, data={"level": 3}, before=has_a_ceiling),
    "use_gear": Rule(OWNERS, OWNERS, at=("$character", "oddment"), before=has_a_ceiling),
    "sheet_button": Rule(OWNERS, OWNERS, at=("$character", "hunch"), before=has_a_button),
    "set_on_sheet": Rule(write=OWNERS, at=("$character",), data={"field": "age", "value": 99}),
    "private_notes": Rule(write=OWNERS, at=("$character",), data={"value": "Hush"}),
    "undo_sheet_change": Rule(write=OWNERS, at=("$sheet_change",)),
    "answer_proposal": Rule(write=OWNERS, at=("$proposal",), data={"approve": "no"}),
    "send_for_approval": Rule(write=OWNERS, at=("$from_paper",)),
    "offer_bond": Rule(write=OWNERS, at=("$character",), data={"step": 1, "other": "$bens"}),
    "answer_bond": Rule(write=OWNERS, at=("$bond",), data={"agree": "yes"}),
    "lineup": Rule(GM, GM, data={"count": 1, "role": "guard", "oldest": 30}),
    "judge_lineup": Rule(write=GM, data={"verdict": "keep", "candidate": ""}),
    "add_from_stock": Rule(write=GM, data={"stock": "$stock", "count": 2}),
    "add_follower": Rule(write=GM, at=("$character",), data={"follower": "$stock_follower"}),
    "release_follower": Rule(write=OWNERS, at=("$follower",)),
    "promote_character": Rule(write=GM, at=("$npc",), data={"player": "$ana"}),
    "person": Rule(read=MEMBERS, at=("$person",)),
    "give_sheet": Rule(write=GM, at=("$person",)),
    "character": Rule(read=MEMBERS, at=("$character",)),
    "creation": Rule(OWNERS, OWNERS, at=("$draft",), data={"roll": "", "position": "$position"}),
    "finish_character": Rule(write=OWNERS, at=("$lived_draft",)),
    "sheet_field": Rule(
        write=OWNERS, at=("$character", "skills.pilot"), data={"value": 2, "previous": 1}
    ),
    # Families
    "family": Rule(read=MEMBERS, at=("$character",)),
    "link_relative": Rule(
        write=GM, at=("$character",), data={"relative": "$bens", "relation": "parent"}
    ),
    "unlink_relative": Rule(write=OWNERS, at=("$character",), data={"relative": "$child"}),
    "roll_spouse": Rule(write=OWNERS, at=("$character",)),
    "roll_child": Rule(write=OWNERS, at=("$character",), data={"spouse": "", "name": "", "age": 3}),
    "study": Rule(
        OWNERS, OWNERS, ("$character",), {"skill": "pilot", "kind": "job", "previous": ""}
    ),
    "retire": Rule(OWNERS, OWNERS, ("$character",), {"fate": "died", "heir": "$child"}),
    "pass_years": Rule(GM, GM, data={"years": 2, "previewed": "$two_years"}, query={"years": 2}),
    # The organization
    "founding": Rule(MEMBERS, PLAYERS),
    "organization": Rule(read=MEMBERS, at=("$organization",)),
    "organizations": Rule(read=MEMBERS),
    "found_rival": Rule(
        PLAYERS, PLAYERS, data={"name": "New", "head": "", "visibility": "gm"}, before=has_houses
    ),
    "allow_houses": Rule(write=GM, data={"allowed": "yes"}),
    "memberships": Rule(read=MEMBERS, at=("$organization",)),
    "memberships_of": Rule(read=MEMBERS, at=("$character",)),
    "organization_needs": Rule(read=MEMBERS),
    "edit_charter": Rule(write=PLAYERS, at=("$organization", "purpose"), data={"value": "New"}),
    "rate_area": Rule(
        write=PLAYERS, at=("$organization", "arms"), data={"value": 1, "previous": 0}
    ),
    "skip_founding": Rule(write=GM, data={"skipped": "yes"}),
    "propose_answer": Rule(write=PLAYERS, at=("$organization", "patron"), data={"text": "Nobody"}),
    "pick_answer": Rule(write=PLAYERS, at=("$organization",), data={"answer": "$answer"}),
    "withdraw_answer": Rule(write=OWNERS, at=("$organization",), data={"answer": "$answer"}),
    "reopen_vote": Rule(write=GM, at=("$organization", "$closed_question")),
    "take_burden": Rule(
        write=PLAYERS,
        at=("$organization",),
        data={"suggestion": "", "kind": "enemy", "name": "Pirates", "points": 2},
    ),
    "drop_burden": Rule(write=PLAYERS, at=("$organization",), data={"burden": "$burden"}),
    "brief": Rule(read=GM),
    "keep_hook": Rule(write=GM, data={"hook": "$hook"}),
    "wishes": Rule(PLAYERS, PLAYERS, data={"interest": "trade", "appetite": 2}),
    "edit_remark": Rule(write=PLAYERS, data={"value": "No spiders"}),
    "approve_charter": Rule(write=GM, at=("$organization",), data={"approved": "yes"}),
    "set_membership": Rule(write=OWNERS, at=("$organization",), data={"character": "$character"}),
    # Assets
    "assets": Rule(read=MEMBERS, at=("$organization",)),
    "new_asset": Rule(
        PLAYERS, PLAYERS, ("$organization",), {"title": "Arsenal", "kind": "gear", "modifier": 1}
    ),
    "asset": Rule(read=MEMBERS, at=("$asset",)),
    "held_assets": Rule(read=MEMBERS, at=("$character",)),
    "edit_asset": Rule(write=PLAYERS, at=("$asset", "modifier"), data={"value": 2, "previous": 0}),
    "set_asset_skill": Rule(write=PLAYERS, at=("$asset",), data={"skill": "pilot", "helps": "yes"}),
    "set_asset_condition": Rule(write=PLAYERS, at=("$asset",), data={"condition": "damaged"}),
    "set_asset_lost": Rule(write=PLAYERS, at=("$asset",), data={"lost": "yes"}),
    "move_asset": Rule(write=PLAYERS, at=("$asset",), data={"to": "$asset_taker"}),
    "hold_asset": Rule(write=OWNERS, at=("$asset",), data={"character": "$character"}),
    "crew_asset": Rule(
        write=OWNERS, at=("$asset",), data={"character": "$character", "station": "pilot"}
    ),
    # Its money
    "treasury": Rule(read=MEMBERS, at=("$funded",), query={"page": 1}),
    "add_income": Rule(write=GM, at=("$funded",), data=PAYMENT),
    "spend": Rule(write=PLAYERS, at=("$funded",), data=PAYMENT),
    "move_purse": Rule(
        write=OWNERS, at=("$funded",), data=PAYMENT | {"way": "out", "character": "$character"}
    ),
    "transfer": Rule(write=PLAYERS, at=("$funded",), data=PAYMENT | {"to": "$payee"}),
    "reverse_row": Rule(write=OWNERS, at=("$expense",)),
    "choose_bookkeeping": Rule(write=GM, at=("$funded",), data={"abstract": "yes"}),
    "set_wealth": Rule(write=GM, at=("$funded",), data={"value": 3, "previous": 2}),
    "set_term": Rule(write=GM, at=("$funded", "income"), data={"value": 5, "previous": 0}),
    "resume_dues": Rule(write=GM, at=("$funded",), before=turns_the_clock_back),
    "buy_points": Rule(write=PLAYERS, at=("$funded",), data={"points": 1}),
    "raise_area": Rule(write=PLAYERS, at=("$funded", "arms"), data={"to": 1}),
    "contracts": Rule(MEMBERS, GM, ("$funded",), JOB | {"day": 1, "month": 1, "year": 999}),
    "move_contract": Rule(write=PLAYERS, at=("$contract",), data={"state": "accepted"}),
    # Troupes
    "switch_character": Rule(
        write=OWNERS, at=("$character",), data={"then": "sheet"}, is_logged=False
    ),
    "lend_character": Rule(write=OWNERS, at=("$character",), data={"borrower": "$ben"}),
    "hand_back": Rule(write=PLAYERS, at=("$lent",)),
    "roster": Rule(read=MEMBERS, at=("$organization",)),
    "share_character": Rule(write=OWNERS, at=("$organization",), data={"character": "$character"}),
    "pick_up": Rule(write=PLAYERS, at=("$retainer",)),
    "write_epitaph": Rule(
        write=PLAYERS, at=("$organization", "$fallen"), data={"value": "Brave", "previous": ""}
    ),
    "open_vacancy": Rule(
        write=PLAYERS,
        at=("$organization",),
        data={"title": "Pilot", "skill1": "pilot", "rank1": 1, "team": "$team"},
    ),
    "close_vacancy": Rule(write=PLAYERS, at=("$vacancy",)),
    "roll_recruits": Rule(write=PLAYERS, at=("$vacancy",)),
    "hire_recruit": Rule(write=PLAYERS, at=("$recruit",)),
    "teams": Rule(read=MEMBERS, at=("$organization",)),
    "form_team": Rule(write=PLAYERS, at=("$organization",), data={"name": "Scouts"}),
    "edit_team": Rule(
        write=PLAYERS, at=("$team", "place"), data={"value": "$note", "previous": ""}
    ),
    "disband_team": Rule(write=PLAYERS, at=("$team",)),
    "assign_member": Rule(
        write=PLAYERS, at=("$team",), data={"character": "$character", "title": "Captain"}
    ),
    "edit_post": Rule(
        write=PLAYERS, at=("$second_in_command", "title"), data={"value": "Mate", "previous": ""}
    ),
    "promote_post": Rule(write=PLAYERS, at=("$second_in_command",)),
    "relieve_post": Rule(write=PLAYERS, at=("$second_in_command",)),
    # Play
    "screen": Rule(read=GM),
    "table": Rule(read=MEMBERS),
    "start_session": Rule(write=GM),
    "end_session": Rule(write=GM, before=lambda table: start_session(actor=table.gm)),
    "move_clock": Rule(write=GM, data={"amount": 1, "unit": "day"}),
    "post": Rule(write=PLAYERS, data={"text": "Hello"}),
    "check": Rule(OWNERS, OWNERS, ("$character",), ATTEMPT, ATTEMPT),
    "check_odds": Rule(
        read=OWNERS, at=("$character",), query=ATTEMPT | {"real_dice": "on", "faces": "6"}
    ),
    "dice": Rule(
        PLAYERS, PLAYERS, data={"expression": "2d6", "times": 2, "character": "", "kind": ""}
    ),
    "dice_preview": Rule(read=MEMBERS, query={"expression": "2d6", "character": ""}),
    "dice_shelf": Rule(read=PLAYERS),
    "save_roll": Rule(write=PLAYERS, data={"expression": "2d6"}, is_logged=False),
    "forget_roll": Rule(write=GM, at=("$gms_saved_roll",), is_logged=False),
    "renew_points": Rule(write=GM),
    "set_difficulty": Rule(write=GM, data={"difficulty": "hard"}),
    "roll": Rule(read=MEMBERS, at=("$failure",)),
    "roll_failure": Rule(write=OWNERS, at=("$failure",), data={"faces": ""}),
    "tell_story": Rule(write=OWNERS, at=("$failure",), data={"text": "Oops"}),
    "reward_story": Rule(write=GM, at=("$told_failure",)),
    # Advancement
    "advancement": Rule(
        GM,
        GM,
        data={"for": "experience", "character": "$character", "amount": 3, "reason": ""},
        query={"for": "milestones"},
    ),
    "set_advancement_mode": Rule(write=GM, data={"mode": "treasure", "on": "yes"}),
    "advance": Rule(read=OWNERS, at=("$character",)),
    "gain_rank": Rule(write=OWNERS, at=("$veteran",), data={"key": "pilot", "rank": 2, "free": ""}),
    "refund_rank": Rule(write=GM, at=("$veteran",), data={"event": "$purchase"}),
    "later_years": Rule(OWNERS, OWNERS, at=("$veteran",), data={"roll": "", "position": "0"}),
    # Rules
    "rules": Rule(read=MEMBERS),
    "house_rules": Rule(read=GM),
    "download_rules": Rule(read=GM),
    "start_draft": Rule(write=GM, data={"system": "", "revision": "1", "shipped": ""}),
    "rules_draft": Rule(GM, GM, before=drafts),
    "discard_draft": Rule(write=GM, before=drafts),
    "edit_system": Rule(GM, GM, data=COIN_TOSS),
    "system_odds": Rule(read=GM, query=COIN_TOSS),
    "edit_yaml": Rule(GM, GM, at=("name",), data={"text": "name: Ours"}),
    "shelf": Rule(read=GM, at=("skills",)),
    "new_item": Rule(GM, GM, at=("modifiers",), data={"name": "Fog", "value": "-1"}),
    "edit_item": Rule(GM, GM, at=("modifiers", "rushed"), data={"name": "Hasty", "value": "-2"}),
    "edit_layout": Rule(GM, GM, data=ONE_SECTION, before=plays_a_small_game),
    "layout_preview": Rule(read=GM, query=ONE_SECTION, before=plays_a_small_game),
    "lab_dice": Rule(read=ANYONE, query={"dice": "2d6", "show": "at_least"}),
    "lab_systems": Rule(read=ANYONE, query={"system": "starnova", "attribute": 7}),
    "lab_opposed": Rule(read=ANYONE, query={"system": "starnova", "modifier": 1}),
}


def url_names(patterns=None):
    """The API has a walk of its own, in tests/api."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if getattr(pattern, "namespace", None) == "api":
            continue
        if hasattr(pattern, "url_patterns"):
            yield from url_names(pattern.url_patterns)
        else:
            yield pattern.name or str(pattern.pattern)


def is_in_campaign(name):
    (_, parameters), *_ = get_resolver().reverse_dict[name][0]
    return "campaign_uid" in parameters
