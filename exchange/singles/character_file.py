"""What a character's file holds, and writing one."""

from contextlib import suppress
from typing import Annotated

from django.db.models.fields.files import FieldFile
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from campaigns.markdown import Text
from campaigns.models import Illustration, Member, Secret
from characters.lives import Biography
from characters.models import Character, PrivateNotes
from exchange.archives.manifest import Uid
from play.models import Progress
from rules.creation import Step
from rules.sheets import Sheet

FORMAT, VERSION = "muster-character", 1

_Count = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class CharacterFile(BaseModel, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64"):
    """`pictures` are those that its texts show, by the uid that they name each by."""

    format: str
    version: int
    id: Uid
    ruleset: StrictStr
    name: StrictStr
    body: StrictStr = ""
    tags: list[StrictStr] = []
    sheet: Sheet
    method: StrictStr = ""
    mortal: StrictBool = False
    life: list[Step] = []
    later_life: list[Step] = []
    experience: _Count = 0
    free_ranks: _Count = 0
    private_notes: StrictStr = ""
    secrets: list[StrictStr] = []
    portrait: bytes = b""
    pictures: dict[Uid, bytes] = {}


def character_as_json(viewer: Member, character: Character) -> str:
    """As much as the viewer can see of one that has come through the gate."""
    entry, biography = character.entry, Biography(viewer, character)
    progress = Progress.of(character) if entry.is_editable_by(viewer) else Progress()
    notes = PrivateNotes.objects.visible_to(viewer).filter(character=character, owner=entry.owner)
    known = Secret.objects.visible_to(viewer).filter(entry=entry, field="").order_by("pk")
    secrets = [secret.text for secret in known]
    named = [uid for text in (entry.body, *secrets) for uid in Text(text).picture_uids]
    shown = Illustration.objects.visible_to(viewer).filter(uid__in=named).order_by("pk")
    return CharacterFile(
        format=FORMAT,
        version=VERSION,
        id=entry.uid,
        ruleset=viewer.campaign.ruleset.id,
        name=entry.title,
        body=entry.body,
        tags=entry.tags,
        sheet=character.sheet,
        method=character.method,
        mortal=character.mortal,
        life=biography.steps,
        later_life=[chapter.step for chapter in biography.later_chapters],
        experience=progress.experience,
        free_ranks=progress.free_ranks,
        private_notes="".join(each.text for each in notes),
        secrets=secrets,
        portrait=_content_of(entry.picture),
        pictures={each.uid: data for each in shown if (data := _content_of(each.picture))},
    ).model_dump_json(indent=1)


def _content_of(picture: FieldFile) -> bytes:
    if picture:
        with suppress(FileNotFoundError), picture.open() as file:
            return bytes(file.read())
    return b""
