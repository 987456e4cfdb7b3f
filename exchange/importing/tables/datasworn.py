"""The oracles of a Datasworn package, in versions 0.0.10 and 0.1.0."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field

from exchange.importing import BadFile, Format, Run, Source
from exchange.importing.tables import data_files
from exchange.importing.tables.contents import IncomingTable, Tables, as_title, place_of
from exchange.importing.tables.data_files import as_pasted, checked
from rules import RulesError

_NEWEST = (0, 1)
_DEEPEST = 40
# With its keys sorted, a package's version comes long after its opening.
_OWN_KEY = re.compile(r'"(?:datasworn_version|oracle_type)"|"_source"\s*:\s*\{\s*"authors"')
_LINK = re.compile(r"\[(?P<label>[^\[\]]{1,200})\]\((?!https?:)(?P<id>[\w.]+:[^()\s]{1,300})\)")
_PLACEHOLDER = re.compile(r"\{\{\w+[:>](?P<id>[^{}\s]{1,300})\}\}")
_CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/([\d.]+)")
_Total = Annotated[int, Field(ge=-999_999, le=999_999)]


class _Author(BaseModel):
    name: str


class _Book(BaseModel):
    """A package's own header, or the `_source` of something in it."""

    title: str | None = None
    authors: list[_Author] = []
    page: int | None = None
    url: str | None = None
    license: str | None = None

    @property
    def credit(self) -> str:
        parts = [*(a.name for a in self.authors), self.title, self.page and f"p. {self.page}"]
        return ", ".join(part for part in [*parts, self.url] if part)

    @property
    def licence(self) -> str:
        if known := _CREATIVE_COMMONS.match(self.license or ""):
            return f"CC {known[1].upper()} {known[2]} ({self.license})"
        return self.license or ""


class _Package(_Book):
    datasworn_version: Annotated[str, Field(pattern=r"^[0-9]{1,4}\.[0-9]{1,4}")]


class _FurtherRoll(BaseModel):
    oracle: str | None = None
    auto: bool = False
    number_of_rolls: Annotated[int, Field(ge=1, le=100)] = 1


class _Row(BaseModel):
    low: _Total | None = Field(None, validation_alias=AliasChoices("min", AliasPath("roll", "min")))
    high: _Total | None = Field(
        None, validation_alias=AliasChoices("max", AliasPath("roll", "max"))
    )
    text: str
    text2: str | None = None
    text3: str | None = None
    template: dict[str, str] | None = None
    oracle_rolls: list[_FurtherRoll] | None = None


class _Times(BaseModel):
    min: int
    max: int


class _Oracle(BaseModel):
    id: str | None = Field(None, alias="_id")
    summary: str | None = None
    description: str | None = None
    on_a_match: str | None = Field(None, validation_alias=AliasPath("match", "text"))
    recommended_rolls: _Times | None = None
    dice: str
    rows: list[_Row]


@dataclass(frozen=True)
class _Found:
    """`names` run from its outermost collection to itself."""

    file: str
    path: str
    names: tuple[str, ...]
    book: _Book
    oracle: _Oracle

    @property
    def key(self) -> str:
        return _key(self.oracle.id) if self.oracle.id else f"{self.book.title}/{self.path}"


def _key(identifier: str) -> str:
    """The same for both versions' spellings of an id."""
    return re.sub(r"^([^/]+)/oracles/", r"\1/", identifier.rpartition(":")[2])


def _is_package(opening: str) -> bool:
    return opening.lstrip().startswith("{") and bool(_OWN_KEY.search(opening))


def _read(source: Source, run: Run) -> Tables:
    files = data_files.files_like(source, _is_package)
    data_files.use_only(source, run, files, "It is not a Datasworn package.")
    found: list[_Found] = []
    title = ""
    for file in run.through("Reading packages", files):
        data = file.json()
        package = checked(_Package, data, file.path)
        _check_version(file.path, package.datasworn_version)
        inside = list(_oracles_in(data, file.path, (), (), package))
        _report_on(run, file.path, data, inside)
        found += inside
        title = title or package.title or ""
    titles = _titles(found)
    by_key = {each.key: title for each, title in reversed(list(zip(found, titles, strict=True)))}
    tables = []
    for each, name in zip(found, titles, strict=True):
        try:
            tables.append(_converted(each, name, by_key))
        except RulesError as error:
            run.report.skip(each.file, str(error), place_of(name))
    return Tables(source, run, tables, title)


def _check_version(file: str, version: str) -> None:
    if tuple(map(int, re.findall("[0-9]+", version)[:2])) > _NEWEST:
        newest = ".".join(map(str, _NEWEST))
        raise BadFile(file, f"This is Datasworn {version}, and Muster reads only up to {newest}.")


def _oracles_in(
    node: Any, file: str, path: tuple[str, ...], names: tuple[str, ...], book: _Book
) -> Iterator[_Found]:
    """Wherever they lie, since moves hold some. Each is credited to the nearest `_source`."""
    if len(path) > _DEEPEST:
        raise BadFile(file, f"It nests more than {_DEEPEST} levels deep.")
    if isinstance(node, list):
        node = {str(number): child for number, child in enumerate(node)}
    if not isinstance(node, dict):
        return
    place = ".".join(path)
    if node.get("_source"):
        stated = checked(_Book, node["_source"], file, f"{place}._source")
        book = stated.model_copy(update={"license": stated.license or book.license})
    if isinstance(node.get("name"), str):
        names = (*names, node["name"].removesuffix(" Oracles"))
    if "rows" in node and "dice" in node:
        yield _Found(file, place, names or path, book, checked(_Oracle, node, file, place))
        return
    for key, child in node.items():
        yield from _oracles_in(child, file, (*path, key), names, book)


def _report_on(run: Run, file: str, package: Mapping[str, Any], found: Sequence[_Found]) -> None:
    sections = [key for key, value in package.items() if value and isinstance(value, dict)]
    if others := [key.replace("_", " ") for key in sections if key != "oracles" and key[:1] != "_"]:
        run.report.skip(file, f"Only tables are imported, so not its {', '.join(others)}.")
    if unlicensed := sum(not each.book.license for each in found):
        run.report.warn(file, f"No licence is stated for {unlicensed:,} of its tables.")


def _titles(found: Sequence[_Found]) -> list[str]:
    """Names repeat, so each follows its collection's, and further ones' if that is not enough."""
    short = [_title(each.names[-2:]) for each in found]
    uses = Counter(short)
    return [
        title if uses[title] == 1 else _title(each.names)
        for each, title in zip(found, short, strict=True)
    ]


def _title(names: Sequence[str]) -> str:
    kept = [name for name, inner in pairwise([*names, ""]) if not inner.startswith(name)]
    return as_title(": ".join(kept))


def _converted(found: _Found, title: str, titles: Mapping[str, str]) -> IncomingTable:
    wording = _Wording(found.key, {**titles, found.key: title})
    warnings: list[str] = []
    rows: dict[tuple[int, int], str] = {}
    unrolled = []
    for row in found.oracle.rows:
        if row.low is None or row.high is None or (row.low, row.high) in rows:
            unrolled.append(wording.prose(" · ".join(filter(None, [row.text, row.text2]))))
        else:
            rows[row.low, row.high] = wording.row(row)
    if unrolled:
        warnings.append(f"No roll gives {len(unrolled):,} of its rows, which are in its text.")
    return IncomingTable(
        key=found.key,
        file=found.file,
        title=title,
        source=as_pasted(found.oracle.dice, rows, warnings),
        notes=_notes(found.oracle, wording, unrolled),
        credit=found.book.credit,
        licence=found.book.licence,
        group=as_title(found.names[0]) if found.names else "",
        rolls_on=wording.rolls_on,
        warnings=warnings,
    )


def _notes(oracle: _Oracle, wording: "_Wording", unrolled: Sequence[str]) -> str:
    parts = [wording.prose(p) for p in (oracle.summary, oracle.description, oracle.on_a_match) if p]
    if (times := oracle.recommended_rolls) and times.max > 1:
        fewest = f"{times.min} to " if times.min < times.max else ""
        parts.append(f"Roll {fewest}{times.max} times.")
    if unrolled:
        parts.append("\n".join(["No roll gives these:\n", *(f"- {text}" for text in unrolled)]))
    return "\n\n".join(parts)


class _Wording:
    """Turns one table's references to others into `[[names]]`."""

    def __init__(self, own_key: str, titles: Mapping[str, str]) -> None:
        self._own_key, self._titles = own_key, titles
        self.rolls_on: dict[str, str] = {}

    def prose(self, text: str) -> str:
        def linked(link: re.Match[str]) -> str:
            title = self._titles.get(_key(link["id"]))
            return f"[[{title}|{link['label']}]]" if title else link["label"]

        return _LINK.sub(linked, _PLACEHOLDER.sub("", text)).strip()

    def row(self, row: _Row) -> str:
        """A roll that is the result stands in its link's place. Any other follows the words."""
        rolls = {_key(r.oracle) if r.oracle else self._own_key: r for r in row.oracle_rolls or ()}
        labels: dict[str, str] = {}
        placed: set[str] = set()

        def filled(reference: re.Match[str]) -> str:
            key, label = _key(reference["id"]), reference.groupdict().get("label")
            labels[key], roll = label or "", rolls.get(key)
            if label and not (roll and roll.auto):
                return label
            placed.add(key)
            return self._roll(key, labels[key], roll)

        columns = {"text": row.text, "text2": row.text2, "text3": row.text3} | (row.template or {})
        words = " · ".join(filter(None, columns.values()))
        words = _LINK.sub(filled, _PLACEHOLDER.sub(filled, words))
        further = [self._roll(k, labels.get(k, ""), r) for k, r in rolls.items() if k not in placed]
        return f"{words} → {', '.join(further)}" if further else words

    def _roll(self, key: str, label: str, roll: _FurtherRoll | None) -> str:
        from_id = key.rpartition("/")[2].replace("_", " ").capitalize()
        name = self._titles.get(key) or as_title(label or from_id)
        self.rolls_on[name] = key
        times = roll.number_of_rolls if roll else 1
        return f"[[{name}]] x{times}" if times > 1 else f"[[{name}]]"


DATASWORN = Format(
    "datasworn",
    "Datasworn oracles",
    lambda source: data_files.is_mostly(source, _is_package),
    _read,
)
