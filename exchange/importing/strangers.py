"""What to say of a source that no format recognises."""

from collections.abc import Iterable

from exchange.importing.errors import BadFile
from exchange.importing.sources import Source, SourceFile

_DOCUMENT = "This is a workbook or a document. Save it as CSV, Markdown or plain text."
_OTHER_ARCHIVE = "Muster unpacks only zips. Unpack this, and import the folder."
_BY_FILE_INSIDE = {
    "[Content_Types].xml": _DOCUMENT,
    "META-INF/manifest.xml": _DOCUMENT,
    "muster-backup.json": "This is a backup of a whole server. Use the restore command.",
}
_BY_SIGNATURE = {
    (b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf"): _DOCUMENT,
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!", b"\xfd7zXZ"): _OTHER_ARCHIVE,
    (b"PK\x03\x04",): "This is a zip inside a zip or a folder. Import the inner one by itself.",
}
_TEXT_SUFFIXES = {".txt", ".csv", ".tsv", ".json", ".yml", ".yaml"}
_LARGEST_EXAMINED = 10_000_000


def refuse_lookalikes(source: Source) -> None:
    """What a format could mistake for its own, by a file's name or by what a zip holds."""
    if source.only_file and not source.only_file.size:
        raise BadFile(source.name, "It is empty.")
    for path, cause in _BY_FILE_INSIDE.items():
        if source.get(path):
            raise BadFile(source.name, cause)


def refusal_of(source: Source, known: Iterable[str]) -> BadFile:
    cause = _fault_of(source.only_file) if source.only_file else ""
    unknown = f"This is nothing that Muster can import. It reads: {'; '.join(known)}."
    return BadFile(source.name, cause or unknown)


def _fault_of(file: SourceFile) -> str:
    with file.open() as stream:
        start = stream.read(8)
    if cause := next((c for marks, c in _BY_SIGNATURE.items() if start.startswith(marks)), ""):
        return cause
    if file.opening.isspace():
        return "It is empty."
    if file.suffix in _TEXT_SUFFIXES and not file.opening:
        return "This is not text. Save it as UTF-8 and try again."
    is_json = file.suffix == ".json" or file.opening.lstrip().startswith("{")
    if is_json and file.size <= _LARGEST_EXAMINED:
        file.json()  # If the damage comes before anything that tells its format, this names it.
    return ""
