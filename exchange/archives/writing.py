"""Writes a campaign out a page of rows at a time, so that its size costs no memory."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time
from decimal import Decimal
from pathlib import PurePosixPath
from shutil import copyfileobj
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.core.files.storage import default_storage
from django.db.models import FileField, ManyToManyField, QuerySet
from django.utils import timezone

from campaigns.models import Member
from exchange.archives.batches import batched
from exchange.archives.catalogue import PARTS, target_of
from exchange.archives.manifest import FORMAT, MANIFEST, UPLOADS, VERSION, Manifest, page_path
from exchange.archives.parts import Key, Part, Record, link_table
from exchange.importing.runs import Progress
from rules.rulesets import Ruleset

_ROWS_AT_ONCE = 500
_PAGE_CHARACTERS = 500_000
_KEYS_REMEMBERED = 2000


def write_export(viewer: Member, file: IO[bytes], progress: Progress | None = None) -> Manifest:
    """All that the viewer can see. Call it inside a `snapshot`, as play may go on meanwhile."""
    viewer = Member.objects.select_related("campaign").get(pk=viewer.pk)
    with ZipFile(file, "w") as archive:
        return _Export(viewer, archive, progress or (lambda stage, done, total: None)).write()


class _Export:
    def __init__(self, viewer: Member, archive: ZipFile, progress: Progress) -> None:
        self._viewer, self._archive, self._progress = viewer, archive, progress
        self._keys: dict[Part, dict[int, Key | None]] = defaultdict(dict)
        self._uploads: dict[str, str] = {}
        self._written: Counter[str] = Counter()

    def write(self) -> Manifest:
        viewer = self._viewer
        counts = {part: self._rows(part).count() for part in PARTS}
        total = sum(counts.values())
        self._progress("Writing rows", 0, total)
        for part in filter(counts.get, PARTS):
            for number, lines in enumerate(_pages(self._records(part)), start=1):
                self._add_text(page_path(part.name, number), "[\n" + ",\n".join(lines) + "\n]")
                self._written[part.name] += len(lines)
                self._progress("Writing rows", self._written.total(), total)
        manifest = Manifest(
            format=FORMAT,
            version=VERSION,
            name=viewer.campaign.name,
            ruleset=viewer.campaign.ruleset.id,
            viewer=viewer.uid,
            is_whole=viewer.is_gm,
            rows=dict(self._written),
            lost_uploads=[path for path in self._uploads if not self._add_upload(path)],
        )
        self._add_text(MANIFEST, manifest.model_dump_json(indent=1))
        return manifest

    def _rows(self, part: Part) -> QuerySet[Any]:
        """A row that cannot do without another is as hidden as that one."""
        viewer = self._viewer
        rows = part.rows_in(viewer.campaign_id)
        if viewer.is_gm:
            return rows
        if part.gate is None:
            return rows.none()
        needed = (field for field in part.references.values() if not field.null)
        return rows.filter(
            pk__in=part.gate(viewer).order_by().values("pk"),
            **{f"{field.name}__in": self._rows(target_of(field)).values("pk") for field in needed},
        )

    def _records(self, part: Part) -> Iterator[Record]:
        columns = part.columns if self._viewer.is_gm else part.open_columns
        # A list has no column, but the key holds its place until it is filled in.
        stored = ["pk" if field.many_to_many else field.name for field in columns.values()]
        rows = self._rows(part).order_by(*part.order).values_list("pk", *stored)
        for batch in batched(rows.iterator(_ROWS_AT_ONCE), _ROWS_AT_ONCE):
            records = {pk: dict(zip(columns, values, strict=True)) for pk, *values in batch}
            for name in columns:
                if convert := self._converter(part, name, records):
                    for record in records.values():
                        record[name] = convert(record[name])
            if part.projection and not self._viewer.is_gm:
                part.projection(self._viewer, records)
            yield from records.values()

    def _converter(
        self, part: Part, name: str, records: dict[int, Record]
    ) -> Callable[[Any], object] | None:
        """From what is stored to what is written, where the two differ."""
        field = part.columns[name]
        if name in part.references:
            return self._keys_of(target_of(field), (each[name] for each in records.values())).get
        if isinstance(field, ManyToManyField):
            return self._listed(field, records).__getitem__
        if isinstance(field, FileField):
            return self._upload_path
        return json.loads if part.shapes.get(name) is Ruleset else None

    def _keys_of(self, part: Part, pks: Iterable[int | None]) -> dict[int, Key | None]:
        """None for a row that is not in this export."""
        known = self._keys[part]
        if len(known) > _KEYS_REMEMBERED:
            known.clear()
        if wanted := {pk for pk in pks if pk is not None and pk not in known}:
            found = self._rows(part).filter(pk__in=wanted).values_list("pk", *part.key_paths)
            known |= dict.fromkeys(wanted) | {pk: part.key_of(values) for pk, *values in found}
        return known

    def _listed(
        self, field: "ManyToManyField[Any, Any]", pks: Iterable[int]
    ) -> dict[int, list[Key]]:
        through, owner, item = link_table(field)
        links = through._default_manager.filter(**{f"{owner}__in": list(pks)})
        pairs = list(links.order_by(f"{item}_id").values_list(owner, item))
        keys, lists = self._keys_of(target_of(field), (pk for _, pk in pairs)), defaultdict(list)
        for owner_pk, item_pk in pairs:
            if key := keys[item_pk]:
                lists[owner_pk].append(key)
        return lists

    def _upload_path(self, stored_name: str) -> str:
        if not stored_name:
            return ""
        path = UPLOADS + PurePosixPath(stored_name).name
        self._uploads[path] = stored_name
        return path

    def _add_upload(self, path: str) -> bool:
        try:
            upload = default_storage.open(self._uploads[path])
        except FileNotFoundError:
            return False
        with upload, self._archive.open(_member(path), "w") as copy:
            copyfileobj(upload, copy)
        return True

    def _add_text(self, path: str, text: str) -> None:
        self._archive.writestr(_member(path), f"{text}\n", ZIP_DEFLATED)


def _member(path: str) -> ZipInfo:
    return ZipInfo(path, timezone.now().timetuple()[:6])


def _pages(records: Iterable[Record]) -> Iterator[list[str]]:
    lines: list[str] = []
    size = 0
    for line in map(_ENCODER.encode, records):
        if size > _PAGE_CHARACTERS:
            yield lines
            lines, size = [], 0
        lines.append(line)
        size += len(line)
    if lines:
        yield lines


def _plain(value: object) -> object:
    if isinstance(value, date | time):
        return value.isoformat()
    assert isinstance(value, Decimal)
    return int(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, default=_plain)
