"""Foundry VTT's RollTables, of any version: exported one by one, or as a compendium's sources."""

import json
import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from exchange.importing import BadFile, Format, Run, Source, SourceFile
from exchange.importing.tables import data_files
from exchange.importing.tables.contents import IncomingTable, Tables, as_title, place_of
from exchange.importing.tables.data_files import Span, as_pasted, checked
from exchange.importing.tables.foundry_text import FoundryText
from rules import RulesError
from rules.yaml_files import YamlError, parse_yaml

_RESULTS = re.compile(r'"results"\s*:\s*\[|^results:', re.MULTILINE)
_OWN_KEY = re.compile(r'(?:"|^[ -]*)(?:range|formula|displayRoll|drawn|weight)"?\s*:', re.MULTILINE)
_ID_IN_FILE_NAME = re.compile(r"fvtt-RollTable-.*-([A-Za-z0-9]{16})")
_MANIFESTS = ("module.json", "system.json", "world.json")
_MOST_AT_ONCE = 100
_Total = Annotated[int, Field(ge=-999_999, le=999_999)]


class _Document(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Result(_Document):
    """Its `type` is not read: that has changed meaning between versions, and can be wrong."""

    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: Annotated[list[_Total | None], Field(max_length=2)] | None = None
    weight: Annotated[float, Field(ge=0, le=999_999)] | None = None
    collection: str | None = Field(
        None, validation_alias=AliasChoices("documentCollection", "collection")
    )
    document: str | None = Field(
        None, validation_alias=AliasChoices("documentUuid", "documentId", "resultId")
    )

    @property
    def span(self) -> Span | None:
        ends = [end for end in self.range or () if end is not None]
        return (min(ends), max(ends)) if ends else None


class _RollTable(_Document):
    id: str | None = Field(None, alias="_id")
    name: str | None = None
    description: str | None = None
    formula: str | None = None
    replacement: bool | None = None
    results: list[_Result]
    flags: dict[str, Any] | None = None


@dataclass(frozen=True)
class _Found:
    file: SourceFile
    table: _RollTable

    @property
    def title(self) -> str:
        return as_title(self.table.name or self.file.stem)

    @property
    def key(self) -> str:
        in_name = _ID_IN_FILE_NAME.match(self.file.stem)
        return self.table.id or (in_name[1] if in_name else self.title)


def _is_roll_table(opening: str) -> bool:
    return bool(
        re.match(r"\s*[\[{]|(?:---\n)?\w+:", opening)
        and _RESULTS.search(opening)
        and _OWN_KEY.search(opening)
    )


def _read(source: Source, run: Run) -> Tables:
    files = data_files.files_like(source, _is_roll_table)
    manifest = next(filter(None, map(source.get, _MANIFESTS)), None)
    package = _credit_in(manifest.json()) if manifest else ("", "")
    used = [*files, manifest] if manifest else files
    data_files.use_only(source, run, used, "It is not a Foundry RollTable.")
    found = [each for file in run.through("Reading tables", files) for each in _found_in(file, run)]
    titles = {each.key: each.title for each in reversed(found)}
    tables = []
    for each in found:
        try:
            tables.append(_converted(each, titles, package))
        except RulesError as error:
            run.report.skip(each.file.path, str(error), place_of(each.title))
    return Tables(source, run, tables)


def _found_in(file: SourceFile, run: Run) -> Iterator[_Found]:
    for place, document in _documents(file):
        if isinstance(document, dict) and "results" not in document:
            run.report.skip(file.path, "It is not a RollTable.", place)
        else:
            yield _Found(file, checked(_RollTable, document, file.path, place))


def _documents(file: SourceFile) -> list[tuple[str, Any]]:
    """Each with its place in the file."""
    if not file.opening.lstrip().startswith(("{", "[")):
        try:
            return [("", parse_yaml(file.text(), file.path))]
        except YamlError as error:
            raise BadFile(file.path, error.problem, f"line {error.line}") from None
    if re.match(r"\s*\{.*\}[ \t]*\n\s*\{", file.text()):
        return _compendium(file)
    data = file.json()
    if isinstance(data, list):
        return [(f"table {number}", each) for number, each in enumerate(data, 1)]
    return [("", data)]


def _compendium(file: SourceFile) -> list[tuple[str, Any]]:
    """A document a line. Foundry only appends, so a later line replaces or deletes an earlier."""
    current: dict[str, tuple[str, Any]] = {}
    for number, line in enumerate(file.text().split("\n"), 1):
        if not line.strip():
            continue
        place = f"line {number}"
        try:
            document = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise BadFile(file.path, "The JSON is damaged or cut short.", place) from None
        identity = str(document.get("_id") or place)
        if document.get("$$deleted"):
            current.pop(identity, None)
        else:
            current[identity] = (place, document)
    return list(current.values())


def _converted(found: _Found, titles: Mapping[str, str], package: tuple[str, str]) -> IncomingTable:
    table, text = found.table, FoundryText(titles)
    warnings: list[str] = []
    spans = _spans(table.results, warnings)
    rows = [
        (span, _wording(result, text))
        for span, result in zip(spans, table.results, strict=True)
        if span
    ]
    source = as_pasted((table.formula or "").strip(), _joined(rows), warnings)
    if table.replacement is False:
        warnings.append("Foundry draws each of its rows only once. Here a row can come up again.")
    stated = [*map(_credit_in, (table.flags or {}).values()), package]
    return IncomingTable(
        key=found.key,
        file=found.file.path,
        title=found.title,
        source=source,
        notes=FoundryText(titles).markdown(table.description or ""),
        credit=next((credit for credit, _ in stated if credit), ""),
        licence=next((licence for _, licence in stated if licence), ""),
        rolls_on=text.tables_named,
        warnings=warnings,
    )


def _spans(results: Sequence[_Result], warnings: list[str]) -> list[Span | None]:
    """Foundry rolls against the ranges, so weights count only where there are none."""
    spans = [result.span for result in results]
    if any(spans):
        lacking = (number for number, span in enumerate(spans, 1) if not span)
        warnings += [f"Result {number} has no range, and was left out." for number in lacking]
        return spans
    top = 0
    for number, result in enumerate(results):
        if weight := 1 if result.weight is None else math.ceil(result.weight):
            spans[number] = (top + 1, top := top + weight)
    return spans


def _joined(rows: Sequence[tuple[Span, str]]) -> dict[Span, str]:
    """Foundry draws every result that holds the total, so rows that overlap are read together."""
    edges = sorted({edge for (low, high), _ in rows for edge in (low, high + 1)})
    drawn: list[list[str]] = [[] for _ in edges]
    for (low, high), text in rows:
        for texts in drawn[bisect_left(edges, low) : bisect_left(edges, high + 1)]:
            texts.append(text)
            if len(texts) > _MOST_AT_ONCE:
                raise RulesError(f"One roll can draw {_MOST_AT_ONCE} results at most.")
    return {
        (low, end - 1): "; ".join(filter(None, texts))
        for (low, end), texts in zip(pairwise(edges), drawn, strict=False)
        if texts
    }


def _wording(result: _Result, text: FoundryText) -> str:
    label = text.line(result.name or result.text or "")
    if result.document:
        label = text.document(f"{result.collection}.{result.document}", label)
    detail = text.line(result.description or "")
    return ": ".join(dict.fromkeys(filter(None, [label, detail])))


def _credit_in(about: Any) -> tuple[str, str]:
    """From a package's manifest, or a module's flags. A RollTable has no fields for either."""
    if not isinstance(about, dict):
        return "", ""
    authors = about.get("authors")
    names = [a.get("name") if isinstance(a, dict) else a for a in _listed(authors)]
    parts = [*names, *map(about.get, ["author", "credit", "source"])]
    if any(parts):
        parts += [about.get("title"), about.get("url")]
    licence = about.get("license") or about.get("licence")
    credit = ", ".join(dict.fromkeys(part for part in parts if part and isinstance(part, str)))
    return credit, licence if isinstance(licence, str) else ""


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


FOUNDRY = Format(
    "foundry",
    "Foundry RollTables",
    lambda source: data_files.is_mostly(source, _is_roll_table),
    _read,
)
