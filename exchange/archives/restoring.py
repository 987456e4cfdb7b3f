"""Makes a new campaign of an export.

Every reference is looked up inside that new campaign, and every upload stored in its own folder,
so nothing in a file can reach another.
"""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import Count, FileField, ManyToManyField, Max

from accounts.models import User
from accounts.text import clean_line
from campaigns.actions.campaigns import NAME_LENGTH
from campaigns.models import Campaign, Entry, Event, Member, Role
from campaigns.pictures import UploadsStored, picture_as_stored
from exchange.archives.catalogue import PART_OF, PARTS, target_of
from exchange.archives.copying import RowRefused, analyze, copy_rows, reserve_keys, set_references
from exchange.archives.manifest import FORMAT, MANIFEST, UPLOADS
from exchange.archives.parts import Key, Part, Record, link_table
from exchange.archives.reading import Archive, Page, Place, is_an_export
from exchange.archives.soundness import LogSampler, check_campaign
from exchange.importing import BadFile, Format, Run, Source, WholeCampaign, blaming
from rules.rulesets import Ruleset

_STAGE = "Restoring rows"
_ROWS_WORTH_ANALYZING = 30


class _Export(WholeCampaign):
    def __init__(self, source: Source, run: Run) -> None:
        self._archive = Archive(source)
        self.title = self._archive.manifest.name

    def restore(self, user: User, name: str, run: Run) -> Member:
        return _Restoration(self._archive, run).restore(user, name)


EXPORT = Format(FORMAT, "a Muster export", is_an_export, _Export)


class _Restoration:
    def __init__(self, archive: Archive, run: Run) -> None:
        self._archive, self._manifest, self._run = archive, archive.manifest, run
        self._campaign = Campaign()
        self._uploads: dict[str, str] = {}
        self._log = LogSampler()
        self._rows_done = 0

    def restore(self, user: User, name: str) -> Member:
        self._count_rows(0)
        for part in PARTS:
            self._load(part)
        campaign = self._campaign
        if name != self._manifest.name:
            campaign.name = clean_line(name, "name", NAME_LENGTH)
        last = Event.objects.filter(campaign=campaign).aggregate(last=Max("number"))["last"]
        campaign.last_event_number = last or 0
        campaign.save()
        gm = self._take_seat(user)
        check_campaign(gm, self._archive, self._log, self._run)
        self._report()
        return gm

    def _count_rows(self, count: int) -> None:
        self._rows_done += count
        total = sum(self._manifest.rows.values())
        self._run.progress(_STAGE, min(self._rows_done, total), total)

    def _load(self, part: Part) -> None:
        # A row may name a later one of its own part, unless it could never be put right after.
        postponed: dict[str, dict[int, tuple[Place, Key]]] = {
            name: {}
            for name, field in part.references.items()
            if target_of(field) is part and not part.never_changes
        }
        for page in filter(None, self._archive.pages_of(part)):
            rows = self._stored_rows(part, page, postponed)
            try:
                copy_rows(part.model, rows)
            except RowRefused as refusal:
                raise page[refusal.index][0].fault(refusal.cause) from None
            pks = [row[part.model._meta.pk.name] for row in rows]
            for name, field in part.lists.items():
                self._link(name, field, page, pks)
            if part.model is Event:
                self._log.note(page)
            self._count_rows(len(page))
        if part.model is Campaign:
            self._campaign = Campaign.objects.get(pk=pks[0])
        for name, waiting in postponed.items():
            self._join_up(part, name, waiting)
        if self._manifest.rows.get(part.name, 0) >= _ROWS_WORTH_ANALYZING:
            analyze(part.model._meta.db_table)

    def _stored_rows(
        self, part: Part, page: Page, postponed: dict[str, dict[int, tuple[Place, Key]]]
    ) -> list[Record]:
        """By the names of the model's fields, with primary keys in place of uids."""
        meta = part.model._meta
        ids = iter(reserve_keys(part.model, len(page)) if meta.auto_field else ())
        named: dict[Part, set[Key]] = defaultdict(set)
        for name in part.references.keys() - postponed.keys():
            named[target_of(part.columns[name])].update(record[name] for _, record in page)
        pks = {target: self._pks_of(target, keys) for target, keys in named.items()}
        rows = []
        for place, record in page:
            row: Record = {"campaign": self._campaign.pk, "id": next(ids, None)}
            for name, field in part.columns.items():
                is_now = name not in postponed
                row[field.name] = self._stored(part, name, record, place, pks) if is_now else None
            for name, waiting in postponed.items():
                if record[name] is not None:
                    waiting[row[meta.pk.name]] = (place, record[name])
            if part in pks:
                pks[part][record["uid"]] = row["id"]
            rows.append(row)
        return rows

    def _stored(
        self, part: Part, name: str, record: Record, place: Place, pks: dict[Part, dict[Key, int]]
    ) -> object:
        field, value = part.columns[name], record[name]
        if name in part.references and value is not None:
            return _found(pks[target_of(field)], value, target_of(field), place, name)
        if isinstance(field, FileField) and value:
            return self._store_upload(value, place, name)
        if part.shapes.get(name) is Ruleset:
            return value.to_document()
        return value

    def _pks_of(self, part: Part, keys: Iterable[Key | None]) -> dict[Key, int]:
        first_values = {key[0] if part.key else key for key in keys if key is not None}
        rows = part.rows_in(self._campaign.pk).filter(**{f"{part.key_paths[0]}__in": first_values})
        return {part.key_of(values): pk for pk, *values in rows.values_list("pk", *part.key_paths)}

    def _link(
        self, name: str, field: "ManyToManyField[Any, Any]", page: Page, owners: list[int]
    ) -> None:
        target, (through, owner, item) = target_of(field), link_table(field)
        pks = self._pks_of(target, (key for _, record in page for key in record[name]))
        links = [
            {owner: pk, item: _found(pks, key, target, place, name)}
            for pk, (place, record) in zip(owners, page, strict=True)
            for key in dict.fromkeys(record[name])
        ]
        copy_rows(through, links)

    def _join_up(self, part: Part, name: str, waiting: dict[int, tuple[Place, Key]]) -> None:
        pks = self._pks_of(part, (key for _, key in waiting.values()))
        targets = {pk: _found(pks, key, part, place, name) for pk, (place, key) in waiting.items()}
        try:
            TopologicalSorter({pk: [target] for pk, target in targets.items()}).prepare()
        except CycleError as error:
            place, _ = waiting[min(error.args[1])]
            raise place.fault("This leads round in a circle.", name) from None
        set_references(part.model, part.columns[name], targets)

    def _store_upload(self, path: str, place: Place, field: str) -> str:
        if path not in self._uploads:
            name = f"{self._campaign.uid}/{path.removeprefix(UPLOADS)}"
            if file := self._archive.source.get(path):
                with blaming(path), file.open() as upload:
                    picture = picture_as_stored(upload, file.size)
                name = default_storage.save(name, ContentFile(picture))
                UploadsStored.note(name)
                self._run.report.created["picture"] += 1
            elif path in self._manifest.lost_uploads:
                self._run.report.warn(path, "This picture was lost before the export was made.")
            else:
                raise place.fault(f"The picture {path} is not in the export.", field)
            self._uploads[path] = name
        return self._uploads[path]

    def _take_seat(self, user: User) -> Member:
        members = Member.objects.filter(campaign=self._campaign, is_active=True)
        member = members.filter(uid=self._manifest.viewer).first()
        if member is None:
            raise BadFile(MANIFEST, "No active member has this uid.", "at viewer")
        member.campaign, member.user, member.role = self._campaign, user, Role.GM
        member.save()
        return member

    def _report(self) -> None:
        report, campaign = self._run.report, self._campaign
        kinds = Entry.objects.filter(campaign=campaign).values_list("kind").annotate(Count("pk"))
        report.created.update(dict(kinds.order_by("kind")))
        report.created["log_line"] = self._manifest.rows.get(PART_OF[Event].name, 0)
        seats = Member.objects.filter(campaign=campaign, is_active=True, user=None).count()
        report.created["seat"] = seats
        if not self._manifest.is_whole:
            report.warn(
                "",
                "This is one player’s export. It has only what they could see, and no house rules, "
                f"so it will use {campaign.ruleset.name}.",
            )
        read = {MANIFEST, *self._uploads}
        read |= {file.path for part in PARTS for file in self._archive.files_of(part)}
        for file in self._archive.source.files:
            if file.path not in read:
                report.skip(file.path, "Nothing in the export uses this file.")


def _found(pks: dict[Key, int], key: Key, target: Part, place: Place, field: str) -> int:
    if key not in pks:
        named = key if isinstance(key, str) else ", ".join(map(str, key))
        is_later = target.never_changes and place.file.startswith(f"{target}/")
        row = "earlier row" if is_later else "row"
        raise place.fault(f"No {row} of {target} is “{named}”.", field)
    return pks[key]
