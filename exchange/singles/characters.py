"""Bringing characters in from their files.

A GM's arrive whole. A player's becomes a sheet from paper, and so waits for a GM's approval.
"""

import io
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied, ValidationError
from django.urls import reverse

from accounts.text import clean_line
from campaigns.actions.entries import clean_tags, edit_entry, set_picture
from campaigns.actions.secrets import add_secret
from campaigns.actions.writing import add_illustration
from campaigns.markdown import PICTURE_SCHEME
from campaigns.models import Member, Secret, Visibility
from campaigns.models.entries import TITLE_LENGTH
from campaigns.pictures import picture_as_stored
from characters.actions.changes import change_sheet
from characters.actions.creation import begin_character, send_for_approval
from characters.actions.people import add_person, add_steps
from characters.actions.sheets import edit_private_notes
from characters.models import Character, CharacterOptions, LaterStep
from exchange.documents import read_document, says_it_is
from exchange.importing import (
    SHOW_ALL,
    Contents,
    Format,
    Run,
    Source,
    SourceFile,
    Switch,
    blaming,
)
from exchange.singles.character_file import FORMAT, VERSION, CharacterFile
from play.models import Progress
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import orphans

_SHARE = Switch(SHOW_ALL, "Let the players see the new characters")


@dataclass(frozen=True)
class _Incoming:
    path: str
    saved: CharacterFile


class _Characters(Contents):
    is_for_players = True
    options = (_SHARE,)

    def __init__(self, source: Source, run: Run) -> None:
        self._incoming = [_read(file) for file in run.through("Reading characters", source.files)]
        first = self._incoming[0].saved
        self.title = first.name if source.only_file else source.stem
        if first.ruleset in shipped_ruleset_ids():
            self.ruleset_id = first.ruleset

    def write(self, actor: Member, run: Run) -> None:
        for each in run.through("Adding characters", self._incoming):
            with blaming(each.path):
                character = _Arrival(actor, run, each).save()
            run.url = character.entry.url_in(actor.campaign)
        if len(self._incoming) > 1:
            run.url = reverse("characters", args=[actor.campaign.uid])


def _recognises(source: Source) -> bool:
    return all(says_it_is(file, FORMAT) for file in source.files)


CHARACTER = Format("muster-character", "characters exported from Muster", _recognises, _Characters)


def _read(file: SourceFile) -> _Incoming:
    saved = read_document(file, CharacterFile, FORMAT, VERSION)
    with blaming(file.path, "at name"):
        saved.name = clean_line(saved.name, "name", TITLE_LENGTH)
    with blaming(file.path, "at portrait"):
        saved.portrait = saved.portrait and _checked_picture(saved.portrait)
    for uid, picture in saved.pictures.items():
        with blaming(file.path, f"at pictures.{uid}"):
            saved.pictures[uid] = _checked_picture(picture)
    return _Incoming(file.path, saved)


def _checked_picture(picture: bytes) -> bytes:
    return picture_as_stored(io.BytesIO(picture), len(picture))


class _Arrival:
    def __init__(self, actor: Member, run: Run, incoming: _Incoming) -> None:
        self._actor, self._run = actor, run
        self._path, self._saved = incoming.path, incoming.saved

    def save(self) -> Character:
        actor, run, saved = self._actor, self._run, self._saved
        if entry := run.earlier(saved.id):
            character = Character.objects.find(actor, entry.uid)
            if not run.should_update(entry):
                return character
            self._update(character)
        else:
            character = self._add_whole() if actor.is_gm else self._add_for_approval()
            run.created(character.entry, saved.id)
        self._write_page(character)
        if actor.is_gm:
            self._write_life(character)
        elif saved.life or saved.experience or saved.free_ranks or saved.secrets:
            reason = "Only a GM can import a character’s life story, experience and secrets."
            run.report.skip(self._path, reason)
        self._warn_of_orphans()
        return character

    def _add_whole(self) -> Character:
        visibility = Visibility.PLAYERS if self._run.is_on(_SHARE.key) else Visibility.GM
        sheet = self._saved.sheet
        character = add_person(
            self._actor, sheet.changed(name=self._saved.name), visibility=visibility
        )
        is_known = self._saved.method in self._actor.campaign.ruleset.methods
        character.method = self._saved.method if is_known else ""
        character.mortal = self._saved.mortal
        character.save_sheet(sheet)
        return character

    def _add_for_approval(self) -> Character:
        actor = self._actor
        methods = CharacterOptions.of(actor.campaign).allowed_methods
        paper = next((key for key, method in methods.items() if method.kind == "paper"), None)
        if paper is None:
            raise PermissionDenied(
                "This campaign does not take sheets from paper, so ask a GM to import the file."
            )
        character = begin_character(actor=actor, method=paper)
        character.save_sheet(self._saved.sheet)
        send_for_approval(actor=actor, uid=character.entry.uid)
        self._run.report.warn(self._path, f"{self._saved.name} will wait for a GM’s approval.")
        return character

    def _update(self, character: Character) -> None:
        if character.is_finished and not self._actor.is_gm:
            raise ValidationError(f"{character} is in play, so only a GM can replace their sheet.")
        if character.sheet != self._saved.sheet:
            change_sheet(self._actor, character, self._saved.sheet, "character.imported")

    def _write_page(self, character: Character) -> None:
        actor, saved, entry = self._actor, self._saved, character.entry
        texts = [saved.body, *saved.secrets]
        for old_uid, picture in saved.pictures.items():
            new_uid = add_illustration(actor=actor, picture=picture).uid
            texts = [t.replace(PICTURE_SCHEME + old_uid, PICTURE_SCHEME + new_uid) for t in texts]
            self._run.report.created["picture"] += 1
        body, *secrets = texts
        fields = {"title": saved.name, "body": body, "tags": ",".join(clean_tags(saved.tags))}
        for field, value in fields.items():
            edit_entry(actor=actor, uid=entry.uid, field=field, value=value)
        if saved.portrait:
            set_picture(actor=actor, uid=entry.uid, picture=saved.portrait)
            self._run.report.created["picture"] += 1
        if saved.private_notes:
            edit_private_notes(actor=actor, uid=entry.uid, value=saved.private_notes)
        held = set(Secret.objects.visible_to(actor).filter(entry=entry).values_list("text"))
        for text in secrets if actor.is_gm else ():
            if (text,) not in held:
                add_secret(actor=actor, entry_uid=entry.uid, text=text)

    def _write_life(self, character: Character) -> None:
        """It only grows, since shared events and the log rest on the steps that it has."""
        saved = self._saved
        add_steps(character, saved.life, start=character.steps.count())
        lived = character.later_steps.count()
        LaterStep.objects.bulk_create(
            LaterStep(character=character, number=number, step=step.to_json())
            for number, step in enumerate(saved.later_life[lived:], start=lived)
        )
        earned = {"experience": saved.experience, "free_ranks": saved.free_ranks}
        Progress.objects.update_or_create(earned, character=character)

    def _warn_of_orphans(self) -> None:
        ruleset, made_under = self._actor.campaign.ruleset, self._saved.ruleset
        old = shipped_ruleset(made_under) if made_under in shipped_ruleset_ids() else ruleset
        if lost := orphans(old, ruleset, self._saved.sheet):
            self._run.report.warn(
                self._path,
                f"This campaign’s rules lack these, so the sheet keeps them unused: "
                f"{', '.join(lost)}.",
            )
