"""Tables as people write them, one a file: text, Markdown, or a spreadsheet's cells."""

import re

from exchange.importing import Format, Run, Source, SourceFile, blaming
from exchange.importing.tables.contents import IncomingTable, Tables, as_title
from exchange.importing.tables.data_files import is_vault
from rules import RulesError
from rules.tables import MAX_BYTES, read_table, text_of_file

_MARKDOWN = {".md", ".markdown"}
_SUFFIXES = {".txt", ".csv", ".tsv", ".tab", *_MARKDOWN}
_ABOUT_THE_REST = {"readme", "license", "licence", "changelog", "copying"}
_OFFICE_SUFFIXES = {".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".pdf"}
_DATA = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{"\]]|$)|<[?!a-zA-Z])')
_DICE_HEADING = re.compile(
    r"^[|#*_ ]*(?:dice: ?|roll )?\d*d(?:\d+|%)(?!\w)|\(\d*d\d+\)[*_:]*$|^\| *\**roll\** *\|",
    re.IGNORECASE | re.MULTILINE,
)
_STATED = re.compile(
    r"^[*_]*(?:(?P<credit>credits?|source|author)|licen[cs]e)[*_]*:[*_]* +(?P<words>.+)\n*",
    re.IGNORECASE | re.MULTILINE,
)
_LONGEST_PREAMBLE = 2_000
_LONGEST_LISTED = 200


def _recognises(source: Source) -> bool:
    """Notes can hold tables too, so one that is not plainly a table makes it all a vault."""
    files = _candidates(source)
    notes = (file for file in files if file.suffix in _MARKDOWN)
    return not is_vault(source) and all(map(_is_table, notes)) and any(map(_is_table, files))


def _candidates(source: Source) -> list[SourceFile]:
    if source.only_file:
        return source.files
    named = (file for file in source.files if file.suffix in _SUFFIXES)
    return [file for file in named if file.stem.lower() not in _ABOUT_THE_REST]


def _is_table(file: SourceFile) -> bool:
    text = file.opening
    if file.suffix in _OFFICE_SUFFIXES or not text.strip() or _DATA.match(text):
        return False
    is_headed = bool(_DICE_HEADING.search(text))
    try:
        reading = read_table(text)
    except RulesError:
        return is_headed or file.suffix in {".csv", ".tsv"}
    if file.suffix in _MARKDOWN:
        is_alone = not any(warning.startswith("Another table") for warning in reading.warnings)
        return is_headed and is_alone and len(reading.notes) <= _LONGEST_PREAMBLE
    rows = reading.table.rows
    is_list = sum(len(row.text) for row in rows) <= _LONGEST_LISTED * len(rows)
    return is_headed or (file.suffix in {"", *_SUFFIXES} and len(rows) > 1 and is_list)


def _read(source: Source, run: Run) -> Tables:
    candidates = {file.path for file in _candidates(source)}
    tables = []
    for file in run.through("Reading tables", source.files):
        if file.path not in candidates or _DATA.match(file.opening):
            run.report.skip(file.path, "It is not a table in text, Markdown or CSV.")
        elif not file.size:
            run.report.skip(file.path, "It is empty.")
        else:
            with blaming(file.path), file.open() as stream:
                tables.append(_converted(file, text_of_file(stream.read(MAX_BYTES + 1))))
    return Tables(source, run, tables)


def _converted(file: SourceFile, text: str) -> IncomingTable:
    reading = read_table(text)
    stated = {bool(line["credit"]): line["words"] for line in _STATED.finditer(reading.notes)}
    return IncomingTable(
        key=file.path,
        file=file.path,
        title=as_title(reading.title or _name_of(file)),
        source=text,
        notes=_STATED.sub("", reading.notes).strip(),
        credit=stated.get(True, ""),
        licence=stated.get(False, ""),
    )


def _name_of(file: SourceFile) -> str:
    name = re.sub("[-_]+", " ", file.stem)
    return name[:1].upper() + name[1:]


PLAIN_TABLES = Format("tables", "random tables in text, Markdown or CSV", _recognises, _read)
