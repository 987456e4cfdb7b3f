"""A resolution system as a form of rows, and back."""

import re
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.utils.text import slugify

from accounts.text import clean_lines, reason_for
from rules import RulesError
from rules.resolution import System
from rules.yaml_files import validated

_COLUMNS = {
    "inputs": ("name", "label", "default", "minimum", "maximum"),
    "rolls": ("name", "dice", "always"),
    "formulas": ("name", "formula"),
    "outcomes": ("label", "when", "success", "quality", "key"),
}
_Row = dict[str, str]


@dataclass(frozen=True)
class SystemForm:
    """Cells are kept as typed, so that a refused form comes back whole."""

    name: str
    description: str
    tables: dict[str, list[_Row]]

    @classmethod
    def of(cls, system: System) -> "SystemForm":
        common = System.model_validate({"id": "x", "name": "", "outcomes": [{"key": "x"}]}).inputs
        tables: dict[str, list[dict[str, Any]]] = {
            "inputs": [
                {"name": name, **about.model_dump(exclude_unset=True)}
                for name, about in system.inputs.items()
                if about != common.get(name)
            ],
            "rolls": [{"name": name, **roll.model_dump()} for name, roll in system.rolls.items()],
            "formulas": [{"name": name, "formula": text} for name, text in system.formulas.items()],
            "outcomes": [outcome.model_dump() for outcome in system.outcomes],
        }
        cells = {
            table: [{column: _cell(row.get(column)) for column in _COLUMNS[table]} for row in rows]
            for table, rows in tables.items()
        }
        return cls(system.name, system.description, cells)

    @classmethod
    def sent(cls, data: QueryDict) -> "SystemForm":
        tables = {}
        for table, columns in _COLUMNS.items():
            cells = [
                [clean_lines(c).strip() for c in data.getlist(f"{table}.{name}")]
                for name in columns
            ]
            rows = [dict(zip(columns, row, strict=True)) for row in zip(*cells, strict=False)]
            tables[table] = [row for row in rows if row[columns[0]] or row[columns[1]]]
        name, description = (clean_lines(data.get(f, "")).strip() for f in ("name", "description"))
        return cls(name, description, tables)

    def system(self, original: System) -> System:
        """It keeps the original's id, and with it the ruleset's feeds and difficulties."""
        if not self.name:
            raise RulesError("The system needs a name.")
        data = {
            "id": original.id,
            "name": self.name,
            "description": self.description,
            "house": "All of it: this table wrote or changed it.",
            "inputs": self._by_name("inputs"),
            "rolls": self._by_name("rolls"),
            "formulas": {
                name: row.get("formula") for name, row in self._by_name("formulas").items()
            },
            "outcomes": [_outcome(row, place) for place, row in enumerate(self.tables["outcomes"])],
        }
        return validated(System, data, self.name)

    def _by_name(self, table: str) -> dict[str, _Row]:
        names = [row["name"].lower() for row in self.tables[table]]
        for name in names:
            if names.count(name) > 1:
                raise RulesError(f"Two of the {table} are called “{name}”.")
        return {
            name: {column: cell for column, cell in row.items() if cell and column != "name"}
            for name, row in zip(names, self.tables[table], strict=True)
        }


def in_plain_words(error: RulesError) -> str:
    """Rows count from 1 on the page, and from 0 in a ruleset."""
    message = reason_for(error)
    return re.sub(r"outcomes\.(\d+)\.?", lambda row: f"outcome {int(row[1]) + 1} ", message)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)


def _outcome(row: _Row, place: int) -> _Row:
    key = row["key"] or slugify(row["label"]).strip("_-") or f"outcome-{place + 1}"
    return {column: cell for column, cell in row.items() if cell} | {"key": key}
