"""All that an export holds, and all that it leaves out. A test fails if anything is in neither.

The names here are the format's, so they never change. A new field needs a default for older
exports to take, a line in `docs/export-format.md`, and after a release a new `VERSION`.
"""

from typing import Any

from django.db.models import Field, Model

from campaigns.models import (
    AllowedMention,
    Campaign,
    Embedding,
    Entry,
    Event,
    Grant,
    Illustration,
    Link,
    Member,
    RulesetRevision,
    Secret,
)
from characters.models import (
    Acquaintance,
    Bond,
    Candidate,
    Character,
    CharacterOptions,
    CurrentCharacter,
    LaterStep,
    LifeStep,
    Marriage,
    Parentage,
    PrivateNotes,
    Proposal,
    StudyPlan,
)
from exchange.archives import shapes, sight
from exchange.archives.parts import Part
from exchange.archives.sight import every, of_played_characters, only_themselves_in, own
from exchange.models import Origin
from organizations.models import (
    Answer,
    Asset,
    Burden,
    Contract,
    CrewPlace,
    HookNote,
    LedgerRow,
    Membership,
    Memorial,
    Organization,
    Post,
    Recruit,
    Retainer,
    RivalOptions,
    Team,
    Treasury,
    Vacancy,
    WishList,
)
from play.models import AdvancementModes, Challenge, GameSession, Progress, RulesDraft, SavedRoll
from play.models.calls import CalledRoll, RollCall
from play.models.fights import Encounter, Fight, ProgressTracker
from play.models.journeys import Journey, JourneyLeg, Timekeeping, Traveller
from play.models.piety import Devotion, HeldBoon, Uplift
from play.models.scenes import CastMember, CurrentScene, Orders, ReadMark, Scene, SceneTurn
from play.models.screen import PinnedEntry, Showing
from rules.creation import Step
from rules.families import Plan
from rules.fights.state import FightState
from rules.rulesets import Ruleset
from rules.sheets import Sheet
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.models.gods import Godhead, GodRelation
from worlds.models.maps import Map, Pin
from worlds.models.oddities import Consequence, Explanation, ExplanationVote, Oddity
from worlds.models.places import Place
from worlds.models.relations import Relation
from worlds.models.tables import Hearing, RandomTable, Rumour, TableChoice
from worlds.models.timeline import TimelineEvent

_CAMPAIGN = [
    Part(
        "campaign",
        Campaign,
        "name clock revision_number allows_rerolls shows_odds skips_founding has_gods created_at",
        gate=every(Campaign),
        check=shapes.check_name,
    ),
    Part(
        "ruleset_revisions",
        RulesetRevision,
        "number created_at document",
        "summary",
        gate=every(RulesetRevision),
        projection=sight.without_house_rules,
        shapes={"document": Ruleset},
    ),
    Part("rules_draft", RulesDraft, gm_fields="document", shapes={"document": Ruleset}),
    Part(
        "members",
        Member,
        "uid name role is_active created_at",
        "removed_at",
        gate=every(Member),
        check=shapes.check_name,
    ),
    Part(
        "entries",
        Entry,
        "uid kind title body picture tags parent owner borrower visibility readers is_communal "
        "created_at updated_at",
        "trashed_at",
        gate=Entry.objects.visible_to,
        projection=only_themselves_in("readers"),
        check=shapes.check_entry,
    ),
    Part("links", Link, "source name_key target", gate=every(Link), order=("source", "name_key")),
    Part(
        "secrets",
        Secret,
        "uid entry text field",
        "created_at trashed_at",
        gate=Secret.objects.visible_to,
    ),
    Part("grants", Grant, "secret member created_at", gate=sight.grants),
    Part("allowed_mentions", AllowedMention, gm_fields="source target"),
    Part(
        "illustrations",
        Illustration,
        "uid picture width height uploader created_at",
        gate=Illustration.objects.visible_to,
        check=shapes.check_size,
    ),
    Part("embeddings", Embedding, "illustration entry secret is_current", gate=sight.embeddings),
    Part("origins", Origin, gm_fields="entry format key"),
    Part(
        "log",
        Event,
        "uid kind version author subject counterpart scene is_open_in_scene refers_to audience "
        "recipients in_feed clock created_at payload",
        "gm_payload number",
        gate=Event.objects.visible_to,
        projection=only_themselves_in("recipients"),
        order=("number",),
        numbered_by="number",
        never_changes=True,
        shapes={"payload": shapes.Anything, "gm_payload": shapes.Anything},
    ),
]

_WORLDS = [
    Part("clusters", Cluster, "entry", "seed", gate=Cluster.objects.visible_to),
    Part(
        "star_systems",
        StarSystem,
        "entry revision_number cluster hex star bodies",
        gate=StarSystem.objects.visible_to,
        projection=sight.known_stars,
        shapes={"star": shapes.Facts, "bodies": list[shapes.Body]},
        check=shapes.check_system,
    ),
    Part("routes", Route, "start end days is_secret", gate=Route.objects.visible_to),
    Part(
        "worlds",
        World,
        "entry revision_number system facts codes",
        "seed fixed",
        gate=World.objects.visible_to,
        projection=sight.known_facts,
        shapes={"facts": shapes.Facts, "fixed": shapes.Facts, "codes": shapes.Words},
    ),
    Part(
        "places",
        Place,
        "entry population faiths exports imports facts chart x y scale",
        "seed",
        gate=Place.objects.visible_to,
        projection=sight.known_profiles,
        shapes={"faiths": list[tuple[str, shapes.Number]], "facts": shapes.Words},
    ),
    Part(
        "maps",
        Map,
        "entry picture thumbnail width height",
        gate=Map.objects.visible_to,
        check=shapes.check_size,
    ),
    Part("pins", Pin, "uid map entry x y is_secret created_at", gate=Pin.objects.visible_to),
    Part(
        "relations",
        Relation,
        "uid source kind target note start end author visibility readers created_at",
        "version trashed_at",
        gate=Relation.objects.visible_to,
        projection=only_themselves_in("readers"),
        check=shapes.check_relation,
    ),
    Part(
        "timeline_events",
        TimelineEvent,
        "entry start end ties",
        gate=TimelineEvent.objects.visible_to,
        check=shapes.check_timeline_event,
    ),
    Part(
        "oddities",
        Oddity,
        "uid entry key title question facts standing created_at",
        gate=Oddity.objects.visible_to,
    ),
    Part(
        "explanations",
        Explanation,
        "uid oddity author text is_adopted created_at trashed_at",
        gate=Explanation.objects.visible_to,
    ),
    Part("explanation_votes", ExplanationVote, "explanation member", gate=every(ExplanationVote)),
    Part(
        "consequences",
        Consequence,
        "uid explanation text created_at",
        "trashed_at",
        gate=Consequence.objects.visible_to,
    ),
    Part(
        "gods",
        Godhead,
        "entry key favours disfavours remoteness virtues virtue_bonus offering penance",
        gate=every(Godhead),
    ),
    Part(
        "god_relations",
        GodRelation,
        "first second value",
        gate=GodRelation.objects.visible_to,
        check=shapes.check_feeling,
    ),
    Part(
        "random_tables",
        RandomTable,
        "entry source dice rows links credit licence",
        "warnings replaces",
        gate=RandomTable.objects.visible_to,
        projection=sight.unmarked_tables,
        shapes={"rows": list[shapes.TableRow], "links": shapes.Words, "warnings": list[str]},
        check=shapes.check_table,
    ),
    Part("table_choices", TableChoice, gm_fields="purpose table ruleset_key"),
    Part(
        "rumours",
        Rumour,
        "uid text",
        "truth note row_text created_at trashed_at",
        gate=sight.rumours,
    ),
    Part("hearings", Hearing, "rumour member clock", gate=own(Hearing)),
]

_CHARACTERS = [
    Part(
        "character_options",
        CharacterOptions,
        "barred_methods allows_death needs_approval tech_ceiling",
        gate=every(CharacterOptions),
    ),
    Part(
        "characters",
        Character,
        "entry revision_number method mortal is_finished awaits_approval leader sheet=stored_sheet",
        "seed rerolls",
        gate=Character.objects.visible_to,
        shapes={"sheet": Sheet},
    ),
    Part(
        "life_steps",
        LifeStep,
        "character number step",
        gate=every(LifeStep),
        key=("character__entry__uid", "number"),
        shapes={"step": Step},
    ),
    Part(
        "later_steps",
        LaterStep,
        "character number step passing",
        "changes",
        gate=every(LaterStep),
        shapes={"step": Step, "changes": shapes.Anything},
    ),
    Part("current_characters", CurrentCharacter, "member character", gate=own(CurrentCharacter)),
    Part(
        "private_notes", PrivateNotes, "character owner text", gate=PrivateNotes.objects.visible_to
    ),
    Part(
        "proposals",
        Proposal,
        "uid character field value summary created_at",
        gate=Proposal.objects.visible_to,
    ),
    Part(
        "acquaintances",
        Acquaintance,
        "entry character record_kind record_name",
        gate=Acquaintance.objects.visible_to,
    ),
    Part("bonds", Bond, "uid step other is_agreed created_at", gate=Bond.objects.visible_to),
    Part("parentages", Parentage, "parent child", gate=Parentage.objects.visible_to),
    Part("marriages", Marriage, "one other", gate=Marriage.objects.visible_to),
    Part(
        "study_plans",
        StudyPlan,
        "character plan=stored_plan",
        gate=of_played_characters(StudyPlan),
        shapes={"plan": Plan},
    ),
    Part(
        "candidates",
        Candidate,
        gm_fields="uid order revision_number method steps sheet=stored_sheet is_locked created_at",
        shapes={"order": shapes.Order, "steps": list[Step], "sheet": Sheet},
    ),
]

_ORGANIZATIONS = [
    Part("rival_options", RivalOptions, "allows_houses", gate=every(RivalOptions)),
    Part(
        "organizations",
        Organization,
        "entry kind own_kind purpose patron headquarters reputation ratings is_party is_approved",
        gate=Organization.objects.visible_to,
        projection=sight.known_ratings,
        shapes={"ratings": shapes.Numbers},
    ),
    Part(
        "answers",
        Answer,
        "uid organization question text author voters created_at",
        "interests",
        gate=Answer.objects.visible_to,
        shapes={"interests": list[str]},
    ),
    Part(
        "burdens",
        Burden,
        "uid organization kind name description points created_at",
        "hook",
        gate=Burden.objects.visible_to,
    ),
    Part(
        "memberships",
        Membership,
        "organization character is_secret created_at",
        gate=Membership.objects.visible_to,
        key=("organization__entry__uid", "character__entry__uid"),
    ),
    Part("retainers", Retainer, "membership", gate=Retainer.objects.visible_to),
    Part("memorials", Memorial, "membership fell_at epitaph", gate=Memorial.objects.visible_to),
    Part(
        "teams",
        Team,
        "uid organization name place whereabouts leader created_at",
        gate=Team.objects.visible_to,
    ),
    Part(
        "team_posts",
        Post,
        "uid team membership title superior created_at",
        "position",
        gate=Post.objects.visible_to,
        order=("team", "position", "pk"),
        numbered_by="position",
    ),
    Part(
        "vacancies",
        Vacancy,
        "uid organization team title skills created_at",
        gate=Vacancy.objects.visible_to,
        shapes={"skills": shapes.Numbers},
    ),
    Part(
        "recruits",
        Recruit,
        "uid vacancy revision_number method steps sheet=stored_sheet created_at",
        gate=Recruit.objects.visible_to,
        shapes={"steps": list[Step], "sheet": Sheet},
    ),
    Part(
        "assets",
        Asset,
        "entry organization kind area stock modifier skills condition hull_damage is_lost holder",
        "unlocked_by unlock",
        gate=Asset.objects.visible_to,
        projection=sight.known_holders,
    ),
    Part("crew_places", CrewPlace, "asset station character", gate=sight.crew_places),
    Part(
        "treasuries",
        Treasury,
        "organization is_abstract wealth drift refused_at income wage patron_percent "
        "settled_until points_bought",
        gate=sight.treasuries,
    ),
    Part(
        "ledger",
        LedgerRow,
        "uid organization kind amount note clock author character counterpart source points "
        "reverses created_at",
        gate=LedgerRow.objects.visible_to,
        projection=sight.known_earners,
        never_changes=True,
    ),
    Part(
        "contracts",
        Contract,
        "uid organization client task pay deadline state created_at",
        gate=Contract.objects.visible_to,
    ),
    Part(
        "wish_lists",
        WishList,
        "member appetites remark",
        gate=WishList.objects.visible_to,
        shapes={"appetites": shapes.Numbers},
    ),
    Part("hook_notes", HookNote, gm_fields="entry key"),
]

_PLAY = [
    Part(
        "sessions",
        GameSession,
        "uid number title day hour notes recap opening closing created_at",
        gate=GameSession.objects.visible_to,
    ),
    Part("scenes", Scene, "entry started_at ended_at", gate=Scene.objects.visible_to),
    Part("casts", CastMember, "scene character player", gate=CastMember.objects.visible_to),
    Part("current_scenes", CurrentScene, "member scene", gate=own(CurrentScene)),
    Part("read_marks", ReadMark, gm_fields="member scene event_number"),
    Part(
        "scene_turns",
        SceneTurn,
        "uid scene number prompt secrecy deadline closes_when_ready closed_at created_at",
        gate=SceneTurn.objects.visible_to,
    ),
    Part("orders", Orders, "turn author text", gate=Orders.objects.visible_to),
    Part(
        "saved_rolls",
        SavedRoll,
        "uid owner expression created_at",
        gate=SavedRoll.objects.visible_to,
    ),
    Part("challenge", Challenge, "difficulty is_hidden", gate=sight.challenges),
    Part(
        "calls",
        RollCall,
        "uid name skill attribute button difficulty is_difficulty_hidden modifier reason kind "
        "is_public is_closed created_at",
        gate=sight.calls,
        projection=sight.known_difficulties,
    ),
    Part(
        "called_rolls",
        CalledRoll,
        "uid call character roll created_at",
        gate=CalledRoll.objects.visible_to,
    ),
    Part(
        "fights",
        Fight,
        "uid name scene is_over created_at state",
        "is_rewarded",
        gate=Fight.objects.visible_to,
        projection=sight.known_fighters,
        shapes={"state": FightState},
    ),
    Part(
        "encounters",
        Encounter,
        "entry",
        "foes=stored_foes",
        gate=Encounter.objects.visible_to,
        shapes={"foes": list[shapes.FoeGroup]},
    ),
    Part(
        "trackers",
        ProgressTracker,
        "entry length runners progress",
        gate=ProgressTracker.objects.visible_to,
        check=shapes.check_tracker,
    ),
    Part("timekeeping", Timekeeping, gm_fields="lived_until"),
    Part(
        "journeys",
        Journey,
        "entry mode unit day travelled supplies delay_percent weather severity choices is_over",
        "encounter",
        gate=Journey.objects.visible_to,
        shapes={"choices": shapes.Words, "encounter": shapes.Meeting},
    ),
    Part(
        "journey_legs",
        JourneyLeg,
        "journey number place name length",
        gate=every(JourneyLeg),
        check=shapes.check_length,
    ),
    Part("travellers", Traveller, "journey character", gate=Traveller.objects.visible_to),
    Part(
        "devotions",
        Devotion,
        "character god piety rank is_patron blasphemy penance ceremony_day offering_day appeal_day",
        gate=Devotion.objects.visible_to,
    ),
    Part("boons", HeldBoon, "uid character god key created_at", gate=HeldBoon.objects.visible_to),
    Part("uplifts", Uplift, "character condition until", gate=every(Uplift)),
    Part("advancement_modes", AdvancementModes, "modes", gate=every(AdvancementModes)),
    Part(
        "progress",
        Progress,
        "character experience free_ranks years years_ahead agenda",
        gate=of_played_characters(Progress),
    ),
    Part("pinned_entries", PinnedEntry, gm_fields="entry"),
    Part(
        "showings",
        Showing,
        "uid entry picture is_for_all viewers is_put_away created_at",
        gate=sight.showings,
        projection=only_themselves_in("viewers"),
    ),
]

# Each refers only to itself and to those above it.
PARTS = [*_CAMPAIGN, *_WORLDS, *_CHARACTERS, *_ORGANIZATIONS, *_PLAY]
PART_OF: dict[type[Model], Part] = {part.model: part for part in PARTS}

# The part that holds the rest of an entry, for each kind that cannot do without one.
TYPED_PARTS = {
    "event": PART_OF[TimelineEvent],
    "map": PART_OF[Map],
    "cluster": PART_OF[Cluster],
    "system": PART_OF[StarSystem],
    "world": PART_OF[World],
    "organization": PART_OF[Organization],
    "asset": PART_OF[Asset],
    "character": PART_OF[Character],
    "scene": PART_OF[Scene],
    "journey": PART_OF[Journey],
    "encounter": PART_OF[Encounter],
    "tracker": PART_OF[ProgressTracker],
    "random_table": PART_OF[RandomTable],
}

# By app, model or field, each with the reason. No row has its primary key or its campaign either.
LEFT_OUT = {
    "accounts": "Accounts, passwords and tokens belong to the server.",
    "campaigns.Ballot": "It comes before any campaign, and belongs to a user.",
    "campaigns.Pitch": "It comes before any campaign, and belongs to a user.",
    "campaigns.Ranking": "It comes before any campaign, and belongs to a user.",
    "campaigns.Invitation": "Its token would let a reader of the export in.",
    "campaigns.TextDraft": "It is unsent, and not even a GM may read it.",
    "campaigns.Campaign.uid": "An import is a new campaign, perhaps beside the old one.",
    "campaigns.Campaign.last_event_number": "It is worked out from the log.",
    "campaigns.Entry.search_vector": "The database works it out.",
    "campaigns.Member.user": "Members become seats.",
    "campaigns.Member.last_seen_at": "It tells of an account's visits to one server.",
    "campaigns.Member.last_visit_ended_at": "It tells of an account's visits to one server.",
    "exchange.ImportJob": "It is an upload that has not been imported yet.",
    "play.Digest": "It holds an email address and a token.",
    "play.Display": "A TV is paired with one server, by a token.",
    "play.Pairing": "A TV is paired with one server, by a token.",
}


def target_of(field: "Field[Any, Any]") -> Part:
    """The part whose rows a reference, or a list of them, names."""
    assert isinstance(field.related_model, type)
    return PART_OF[field.related_model]
