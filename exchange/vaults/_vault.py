"""A vault's files, sorted into notes, folders, pictures and what is skipped."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress

from accounts.models import name_key
from exchange.importing import LEAVE_OUT, BadFile, Run, Source, SourceFile
from exchange.vaults._notes import Note, read_note, title_from
from exchange.vaults._paths import Finder
from exchange.vaults._pictures import PICTURE_SUFFIXES, Album
from exchange.vaults._references import name_in, references_in

NOTE_SUFFIXES = (".md", ".markdown")
HEADINGS = "headings"

_NOTE_SUFFIX = re.compile(r"\.(?:md|markdown)$", re.IGNORECASE)
_TEMPLATES = re.compile(r"(?:z+[\W_]|[\W\d_])*+templates?", re.IGNORECASE)
_TEMPLATE_SETTINGS = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}


class Vault:
    """`notes` includes one for each folder that has no note of its own."""

    def __init__(self, source: Source, run: Run) -> None:
        self.wrapping = source.wrapping
        self.album = Album()
        self._notes: Finder[Note] = Finder(source.wrapping)
        self._attachments: Finder[SourceFile] = Finder(source.wrapping)
        self._aliases: dict[str, Note] = {}
        self._folders: dict[str, Note] = {}

        files = list(_without_workings(source, run))
        note_files = [file for file in files if _is_note(file) or file is source.only_file]
        self.folders = sorted({folder for f in note_files for folder in folders_of(f.path)})
        check_folders(source.name, run.picked(LEAVE_OUT), self.folders)
        left_out = {folder.strip("/") for folder in run.picked(LEAVE_OUT)}
        for folder in sorted(left_out):
            run.report.skip(f"{folder}/", "You chose to leave this folder out.")
        wanted = [file for file in note_files if left_out.isdisjoint(folders_of(file.path))]
        if not wanted:
            raise BadFile(source.name, "There are no notes in it to import.")

        self.notes = [
            read_note(file, run.report, titled_by_heading=run.is_on(HEADINGS))
            for file in run.through("Reading notes", wanted)
        ]
        self._index_notes()
        self._add_folders()
        self._parents: dict[Note, Note] = {}
        for note in self.notes:
            self._file(note)
        attachments = [file for file in files if not (_is_note(file) or file is source.only_file)]
        self._read_pictures(attachments, left_out, run)

    def note_named(self, name: str, source: Note) -> Note | None:
        found = self._notes.find(without_suffix(name), source.folder)
        return found or self._aliases.get(name_key(name))

    def attachment_named(self, name: str, source: Note) -> SourceFile | None:
        return self._attachments.find(name, source.folder)

    def picture_named(self, name: str, source: Note) -> SourceFile | None:
        file = self.attachment_named(name, source)
        return file if file and file in self.album else None

    def parent_of(self, note: Note) -> Note | None:
        return self._parents.get(note)

    def _file(self, note: Note) -> None:
        """An exported note names its parent, since its folder may only be that of its kind."""
        if note.uid:
            parent = self.note_named(name_in(note.parent), note) if note.parent else None
        else:
            above = (self._folders[folder] for folder in reversed(folders_of(note.path)))
            parent = next((each for each in above if each is not note), None)
        ancestor = parent
        while ancestor and ancestor is not note:
            ancestor = self._parents.get(ancestor)
        if parent and ancestor is None:
            self._parents[note] = parent

    def _index_notes(self) -> None:
        for note in self.notes:
            self._notes.add(without_suffix(note.path), note)
            for alias in [note.title, *note.aliases]:
                self._aliases.setdefault(name_key(alias), note)

    def _add_folders(self) -> None:
        """A note stands for the folder of its name, whether it lies inside it or beside it."""
        by_path = {name_key(without_suffix(note.path)): note for note in self.notes}
        filed = [note for note in self.notes if not note.uid]
        for folder in sorted({folder for note in filed for folder in folders_of(note.path)}):
            name = folder.rpartition("/")[2]
            inside, beside = (
                by_path.get(name_key(f"{folder}/{name}")),
                by_path.get(name_key(folder)),
            )
            is_taken = beside is self._folders.get(folder.rpartition("/")[0])
            own = inside or (None if is_taken else beside)
            if own is None:
                own = Note(f"{folder}/", title_from(name), kind="folder")
                self.notes.append(own)
            self._folders[folder] = own

    def _read_pictures(self, files: list[SourceFile], left_out: set[str], run: Run) -> None:
        for file in files:
            self._attachments.add(file.path, file)
        used = {
            named.path
            for note in (self.notes if files else ())
            for name in _files_named_by(note)
            if (named := self.attachment_named(name, note))
        }
        pictures = [f for f in files if f.suffix in PICTURE_SUFFIXES and f.path in used]
        for file in run.through("Reading pictures", pictures):
            self.album.add(file, run.report)
        for file in files:
            if file.suffix not in PICTURE_SUFFIXES:
                reason = "Only notes, and PNG, JPEG, WebP and GIF pictures, can be imported."
            else:
                reason = "" if file.path in used else "No note uses this picture."
            if reason and left_out.isdisjoint(folders_of(file.path)):
                run.report.skip(file.path, reason)


def folders_of(path: str) -> list[str]:
    """Those that it lies in, from the top down."""
    parts = path.rstrip("/").split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]


def without_suffix(name: str) -> str:
    return _NOTE_SUFFIX.sub("", name)


def check_folders(file: str, picked: Collection[str], folders: Collection[str]) -> None:
    for folder in picked:
        if folder.strip("/") not in folders:
            some = ", ".join(each for each in folders if "/" not in each) or "none"
            raise BadFile(file, f"It has no folder of notes named “{folder}”. It has: {some}.")


def _is_note(file: SourceFile) -> bool:
    return file.suffix in NOTE_SUFFIXES and not file.stem.endswith(".excalidraw")


def _files_named_by(note: Note) -> Iterator[str]:
    yield name_in(note.picture)
    for text in note.texts:
        yield from (reference.link.name for reference in references_in(text))


def _without_workings(source: Source, run: Run) -> Iterator[SourceFile]:
    """Obsidian's settings and trash, and templates, are listed by the folder."""
    templates, skipped = _template_folders(source), Counter[tuple[str, str]]()
    for file in source.files:
        for folder in folders_of(file.path):
            name = folder.rpartition("/")[2]
            if name.startswith("."):
                skipped[folder, "This is a hidden folder"] += 1
                break
            if folder in templates or _TEMPLATES.fullmatch(name):
                skipped[folder, "This is a folder of templates"] += 1
                break
        else:
            yield file
    for (folder, reason), count in skipped.items():
        run.report.skip(f"{folder}/", f"{reason}, with {count:,} file{'s' * (count > 1)}.")


def _template_folders(source: Source) -> set[str]:
    folders = set()
    for path, key in _TEMPLATE_SETTINGS.items():
        with suppress(BadFile):
            settings = file.json() if (file := source.get(path)) else None
            if isinstance(settings, dict):
                folders.add(str(settings.get(key, "")).strip("/"))
    return folders
