"""All that Muster offers to other programs, as `{thing: its parts}`.

    python manage.py shell -c "from tests.muster.offers import write_down; write_down()"

That adds what is new to `docs/offered.txt`, and removes nothing. Python is offered by choice: to
promise another name, or an attribute of a class, write it there yourself.
"""

import inspect
import io
import json
import pkgutil
import re
from collections import deque
from pathlib import Path
from typing import get_args

from django.core.management import call_command, get_commands, load_command_class
from django.core.management.base import BaseCommand
from django.urls import get_resolver
from pydantic import BaseModel

import rules
from exchange.archives.catalogue import PARTS
from exchange.archives.manifest import Manifest
from exchange.importing.formats import FORMATS
from exchange.singles.character_file import CharacterFile
from exchange.singles.tables import TablesFile
from muster.backups import archive
from rules.resolution import shipped_system, shipped_system_ids
from rules.rulesets import Ruleset, shipped_ruleset_ids
from tests.guards.url_rules import RULES

ROOT = Path(__file__).parents[2]
OFFERED = ROOT / "docs/offered.txt"
_SAMPLE_COMMANDS = [
    "character starfarer --seed 1",
    "odds 2d6",
    "resolve starnova rank=1",
    "resolve starnova rank=1 --odds",
    "roll 2d6",
    "world --seed 1",
    "world --seed 1 --cluster 2",
    "world --seed 1 --system",
]


def listed():
    pairs = (line.partition(" | ") for line in OFFERED.read_text().splitlines())
    return {thing: parts.split() for thing, _, parts in pairs}


def offered():
    kinds = (_python, _shipped, _commands, _outputs, _variables, _pages, _formats)
    return dict(pair for kind in kinds for pair in kind())


def write_down():
    old, new = listed(), offered()
    lines = (
        " | ".join(filter(None, [thing, " ".join(dict.fromkeys(parts))]))
        for thing in sorted(old | new)
        for parts in [old.get(thing, []) + new.get(thing, [])]
    )
    OFFERED.write_text("".join(f"{line}\n" for line in lines))


def _python():
    promised = {f"python rules.{name}": [] for name in rules.__all__}
    promised |= {thing: parts for thing, parts in listed().items() if thing.startswith("python ")}
    for thing, parts in promised.items():
        try:
            value = pkgutil.resolve_name(thing.split()[1])
        except (AttributeError, ImportError):
            continue
        if callable(value) and not inspect.isclass(value):
            yield thing, list(_parameters(value))
        else:
            yield thing, [part for part in parts if part in _attributes(value)]


def _parameters(function):
    """`2:name` can be given by position, and `name!` must be given."""
    for place, each in enumerate(inspect.signature(function).parameters.values(), start=1):
        position = "" if each.kind is each.KEYWORD_ONLY else f"{place}:"
        yield position + each.name + "!" * (each.default is each.empty)


def _attributes(value):
    return {name for each in value.__mro__ for name in vars(each) | inspect.get_annotations(each)}


def _shipped():
    yield "shipped rulesets", list(shipped_ruleset_ids())
    for system in map(shipped_system, shipped_system_ids()):
        yield f"shipped system {system.id}", list(system.inputs)


def _commands():
    def flags(command):
        actions = command.create_parser("muster", "")._actions
        return [flag for each in actions for flag in each.option_strings or [each.dest.upper()]]

    for name, app in get_commands().items():
        if (ROOT / app).is_dir():
            own = flags(load_command_class(app, name))
            yield f"command {name}", [flag for flag in own if flag not in flags(BaseCommand())]
    yield "command import_file --format", [each.key for each in FORMATS]


def _outputs():
    """Those of `demo`, `import_file` and `table` are held by their own tests."""
    for command in _SAMPLE_COMMANDS:
        output = io.StringIO()
        call_command(*command.split(), "--json", stdout=output)
        name = " ".join(re.findall(r"^\w+|--(?:odds|system|cluster)", command))
        yield f"output {name}", list(json.loads(output.getvalue()))


def _variables():
    manual = "".join(page.read_text() for page in OFFERED.parent.glob("*.md"))
    files = (file for package in ("muster", "rules") for file in (ROOT / package).rglob("*.py"))
    quoted = {name for file in files for name in re.findall(r'"([A-Z_]+)"', file.read_text())}
    for name in set(re.findall(r"\b(?:MUSTER_[A-Z_]+|DATABASE_URL)", manual)):
        if name in quoted or name.removeprefix("MUSTER_") in quoted:
            yield f"variable {name}", []


def _pages(patterns=None, above="/"):
    """The API has a list of its own, and what lies under `_/` or only takes a form is private."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = above + re.sub(r"<[^>]*>", "*", str(pattern.pattern))
        if "/_/" in path or getattr(pattern, "namespace", None) == "api":
            continue
        if hasattr(pattern, "url_patterns"):
            yield from _pages(pattern.url_patterns, path)
        elif RULES[pattern.name or str(pattern.pattern)].read is not None:
            yield f"page {path}", []


def _formats():
    for part in PARTS:
        yield f"format export/{part}", list(part.columns)
    documents = {
        "export": Manifest,
        "character": CharacterFile,
        "table": TablesFile,
        "backup": archive.Manifest,
        "ruleset": Ruleset,
    }
    for name, model in documents.items():
        yield from _keys(f"format {name}", model)


def _keys(path, model):
    """A shape is listed at each place where it is used, unless that is inside itself."""
    waiting = deque([(path, (model,), ())])
    while waiting:
        path, models, above = waiting.popleft()
        inside = {}
        for name, field in (pair for each in models for pair in each.model_fields.items()):
            inside.setdefault(field.alias or name, []).extend(_models_in(field.annotation))
        yield path, list(inside)
        above += tuple(models)
        for name, found in inside.items():
            if new := [each for each in dict.fromkeys(found) if each not in above]:
                waiting.append((f"{path}.{name}", new, above))


def _models_in(annotation):
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in _models_in(inner)]
