from django.core.exceptions import ValidationError

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.actions.secrets import conceal_field
from campaigns.models import Member, Secret, Visibility
from worlds.actions.oddities import notice_oddities
from worlds.models import World
from worlds.projections import Candidate


@action
def keep_world(
    *, actor: Member, seed: str, visibility: str = Visibility.PLAYERS, name: str = ""
) -> World:
    """Add the world that this seed rolls. Keeping it again gives the same one back."""
    require_gm(actor)
    seed = clean_line(seed, "seed", 64)
    if kept := World.objects.visible_to(actor).filter(seed=seed).first():
        return kept
    candidate = Candidate(actor.campaign, seed)
    entry = add_entry(actor, "world", name or candidate.name, visibility=visibility)
    record(actor, "world.kept", subject=entry)
    notice_oddities(actor, {entry: candidate.oddities})
    return World.objects.create(
        entry=entry,
        revision_number=actor.campaign.revision_number,
        facts=candidate.facts,
        seed=seed,
    )


@action
def conceal_fact(*, actor: Member, uid: str, fact: str) -> Secret:
    world = World.objects.find(actor, uid)
    require_gm(actor)
    if fact not in world.facts:
        raise ValidationError(f"{world} has no fact called “{fact}”.")
    return conceal_field(actor, world.entry, fact)
