"""What the readers of other programs' tables share."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from exchange.importing import BadFile, Run, Source, SourceFile
from rules import RulesError
from rules.tables import ranged_table
from rules.yaml_files import plain_message

Span = tuple[int, int]
_Model = TypeVar("_Model", bound=BaseModel)
_DATA_SUFFIXES = {".json", ".yml", ".yaml", ".db"}
# A project has a read-me and a licence, whereas a vault is mostly notes.
_NOTES_BESIDE_DATA = 4
_MOST_BYTES = 50_000_000


def files_like(source: Source, is_like: Callable[[str], bool]) -> list[SourceFile]:
    """Those whose opening passes the test. A lone file may have any name."""
    files = (f for f in source.files if source.only_file or f.suffix in _DATA_SUFFIXES)
    return [file for file in files if is_like(file.opening)]


def is_mostly(source: Source, is_like: Callable[[str], bool]) -> bool:
    found = len(files_like(source, is_like))
    notes = sum(file.suffix == ".md" for file in source.files)
    return bool(found) and notes <= found + _NOTES_BESIDE_DATA and not is_vault(source)


def is_vault(source: Source) -> bool:
    return any(file.path.startswith(".obsidian/") for file in source.files)


def use_only(source: Source, run: Run, used: list[SourceFile], reason: str) -> None:
    """The others are skipped for this reason."""
    paths = {file.path for file in used}
    for file in source.files:
        if file.path not in paths:
            run.report.skip(file.path, reason)
        elif file.size > _MOST_BYTES:
            most = _MOST_BYTES // 1_000_000
            raise BadFile(file.path, f"One file of tables can be {most} MB at most. Split it up.")


def checked(model: type[_Model], data: object, file: str, place: str = "") -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        path = ".".join(map(str, problem["loc"]))
        where = ", ".join(filter(None, [place, path and f"at {path}"]))
        raise BadFile(file, plain_message(problem).rstrip(".") + ".", where) from None


def as_pasted(dice: str, rows: Mapping[Span, str], warnings: list[str]) -> str:
    """A Markdown table, since its cells read back the same whatever they hold."""
    texts = {f"{low} to {high}": " ".join(text.split()) for (low, high), text in rows.items()}
    try:
        table = ranged_table(dice or None, texts)
    except RulesError:
        table = ranged_table(None, texts)
        warnings.append(f"A table cannot be rolled with “{dice}”, so it uses {table.dice}.")
    if not any(row.text for row in table.rows):
        raise RulesError("None of its rows has any text.")
    if not any(table.chances):
        raise RulesError(f"None of its rows can come up on {table.dice}.")
    cells = [(row.span, row.text.replace("|", "\\|")) for row in table.rows]
    lines = [(table.dice, "Result"), ("---", "---"), *cells]
    return "".join(f"| {span} | {text} |\n" for span, text in lines)
