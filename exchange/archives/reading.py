"""An export's files, read a page at a time and checked as they are."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db.models import JSONField

from exchange.archives.catalogue import PARTS
from exchange.archives.manifest import FORMAT, MANIFEST, VERSION, Manifest, page_path
from exchange.archives.parts import Part, Record
from exchange.archives.schemas import schema_of
from exchange.documents import checked, read_document
from exchange.importing import BadFile, Source, SourceFile, blaming

# A page ends soon after half a megabyte, but one row can hold a text twice, and escaped.
_BODIES_A_PAGE = 50


@dataclass(frozen=True)
class Place:
    file: str
    row: int

    def fault(self, cause: str, field: str = "") -> BadFile:
        return BadFile(self.file, cause, f"row {self.row}" + (f", at {field}" if field else ""))


Page = list[tuple[Place, Record]]


def is_an_export(source: Source) -> bool:
    """Even one that has lost its manifest."""
    return any(map(source.get, (MANIFEST, page_path("ruleset_revisions", 1))))


class Archive:
    def __init__(self, source: Source) -> None:
        self.source, self.manifest = source, _read_manifest(source)
        self._files: dict[str, list[SourceFile]] = defaultdict(list)
        for file in sorted(source.files, key=lambda file: (len(file.path), file.path)):
            if file.suffix == ".json":
                self._files[file.path.rpartition("/")[0]].append(file)

    def files_of(self, part: Part) -> list[SourceFile]:
        return self._files[part.name]

    def pages_of(self, part: Part) -> Iterator[Page]:
        """Each record has every field, since defaults are filled in."""
        count, expected = 0, self.manifest.rows.get(part.name, 0)
        for file in self.files_of(part):
            page = []
            for number, data in enumerate(_rows_in(file), start=1):
                count += 1
                place = Place(file.path, number)
                page.append((place, self._record(part, data, place, count)))
            yield page
        if count != expected:
            raise BadFile(
                f"{part}/",
                f"There are {count:,} rows here, but {MANIFEST} says {expected:,}. "
                "A file or a row has been lost or added.",
            )

    def place_of(self, part: Part, field: str, value: object) -> Place:
        """Of the first row that has this value. It reads the part again, so it is for faults."""
        rows = (row for page in self.pages_of(part) for row in page)
        return next(place for place, record in rows if record[field] == value)

    def _record(self, part: Part, data: Any, place: Place, count: int) -> Record:
        row = f"row {place.row}"
        record = checked(schema_of(part, is_whole=self.manifest.is_whole), data, place.file, row)
        for name, field in part.columns.items():
            if name not in record:
                default = [] if field.many_to_many else field.get_default()
                record[name] = count if name == part.numbered_by else default
            elif isinstance(field, JSONField):
                # As it was written, without the defaults that reading it has added.
                record[name] = data[name]
        if part.check:
            with blaming(place.file, row):
                part.check(record)
        return record


def _read_manifest(source: Source) -> Manifest:
    file = source.get(MANIFEST)
    if file is None:
        raise BadFile(source.name, f"This export has lost its {MANIFEST}. Export it again.")
    manifest = read_document(file, Manifest, FORMAT, VERSION)
    if unknown := sorted(manifest.rows.keys() - {part.name for part in PARTS}):
        raise BadFile(MANIFEST, f"There is no part called “{unknown[0]}”.", "at rows")
    if manifest.rows.get("campaign") != 1:
        raise BadFile(MANIFEST, "An export holds exactly one campaign.", "at rows.campaign")
    return manifest


def _rows_in(file: SourceFile) -> list[Any]:
    limit = _BODIES_A_PAGE * settings.MAX_BODY_BYTES
    if file.size > limit:
        cause = f"A file of rows can be {limit / 1e6:g} MB at most. Split it into more files."
        raise BadFile(file.path, cause)
    rows = file.json()
    if not isinstance(rows, list):
        raise BadFile(file.path, "This must be a list of rows.")
    return rows
