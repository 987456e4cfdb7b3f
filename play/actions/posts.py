"""Talk: out of character, in character, narrated or whispered."""

from typing import Any

from django.core.exceptions import ValidationError

from accounts.models import NAME_LENGTH
from accounts.text import clean_line
from campaigns.actions.base import log_only_action, record, require_gm, require_player
from campaigns.actions.members import find_member
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Event, Member, Visibility
from characters.actions.sheets import find_playable
from characters.names import names_on_sheet
from play.actions.scenes import find_running
from play.models.scenes import CastMember
from play.scenes.post_text import clean_post, roll_inline

NARRATOR = "narrator"
THE_GM = "gm"


@log_only_action
def post(
    *, actor: Member, text: str, scene_uid: str = "", voice: str = "", alias: str = "", to: str = ""
) -> Event:
    """Say something in a scene, or else to the whole table.

    `voice` is a character's uid, `NARRATOR`, or blank for out of character. A GM's `alias` names
    any speaker at all. `to` whispers it to a member, by uid, or to `THE_GM`.
    """
    scene = find_running(actor, scene_uid).entry if scene_uid else None
    require_player(actor)
    payload: dict[str, Any] = {"text": clean_post(text)}
    kind, speaker, names = "post.said", None, {}
    if alias := clean_line(alias, "name", NAME_LENGTH, required=False):
        require_gm(actor)
        kind, payload["name"] = "post.spoken", alias
    elif voice == NARRATOR:
        require_gm(actor)
        kind = "post.narrated"
    elif voice:
        character = find_playable(actor, voice)
        _require_present(actor, character.entry, scene)
        kind, payload["name"] = "post.spoken", character.entry.title
        names = names_on_sheet(actor.campaign.ruleset, character.sheet)
        # A hidden speaker is heard by name, and its entry stays out of it.
        speaker = character.entry if character.entry.visibility == Visibility.PLAYERS else None
    if rolls := roll_inline(payload["text"], names):
        payload["rolls"] = rolls
    only_for = None
    if to:
        payload["to"], only_for = _whispering(actor, to, scene)
    return record(actor, kind, payload, subject=speaker, scene=scene, only_for=only_for)


def _require_present(actor: Member, character: Entry, scene: Entry | None) -> None:
    if scene is None or actor.is_gm:
        return
    if not CastMember.objects.filter(scene=scene.pk, character=character.pk).exists():
        raise ValidationError(f"{character} is not in {scene}. Speak out of character instead.")


def _whispering(actor: Member, to: str, scene: Entry | None) -> tuple[str, set[int]]:
    """What to call the listener, and who besides the GMs may read it."""
    listener = None if to == THE_GM else find_member(actor, to)
    if listener and scene and not listener.is_gm and listener.pk not in who_sees(actor, scene):
        raise ValidationError(f"{listener} is not in {scene}, and would not hear it.")
    readers = {each.pk for each in (actor, listener) if each and not each.is_gm}
    return listener.name if listener else "the GM", readers
