"""Which scene someone is in, and so where what they do lands."""

from django.db.models import Exists, OuterRef

from campaigns.models import Entry, Member
from play.models.scenes import CastMember, CurrentScene, Scene, SceneQuerySet


def running_scenes(viewer: Member) -> SceneQuerySet:
    return Scene.objects.visible_to(viewer).running().nearest_first(viewer)


def current_scene(viewer: Member) -> Scene | None:
    """The one that their screen or table shows. A GM may have turned to the whole table."""
    is_at_table = Exists(CurrentScene.objects.filter(member=viewer, scene=None))
    return running_scenes(viewer).exclude(is_at_table).first()


def scene_of(actor: Member, character: Entry | None = None) -> Entry | None:
    """The entry of the scene in which the actor acts, perhaps for a character."""
    if not Scene.objects.filter(entry__campaign=actor.campaign_id).running().exists():
        return None
    scenes, cast = running_scenes(actor), CastMember.objects.filter(scene=OuterRef("pk"))
    scene = None
    if character:
        scene = scenes.filter(Exists(cast.filter(character=character.pk))).first()
    if scene is None and not actor.is_gm:
        scene = scenes.filter(Exists(cast.filter(player=actor))).first()
    elif scene is None and not (character and character.player_id):
        # A player's character who is in no scene is not drawn into the GM's.
        scene = current_scene(actor)
    return scene.entry if scene else None
