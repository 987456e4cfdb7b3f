"""A ruleset as YAML text, whole or a section at a time. Any text may be a stranger's."""

import re
from typing import Any

import yaml
from pydantic import ValidationError

from rules.decoding import decoded
from rules.errors import RulesError
from rules.rulesets._loading import flattened
from rules.rulesets._mistakes import Mistake, RulesetError, locate
from rules.rulesets._ruleset import Ruleset
from rules.yaml_files import MAX_BYTES, YamlError, parse_yaml

SECTIONS = tuple(name for name in Ruleset.model_fields if name != "format")
"""The top-level keys that can be edited one at a time."""

_LOOKS_LIKE_A_NUMBER = re.compile(r"[-+.0-9][-+.0-9_eE]*")


def to_yaml(ruleset: Ruleset) -> str:
    """The whole ruleset, depending on nothing else. `from_yaml` gives it back exactly."""
    return "\n".join(_dump(*section) for section in ruleset.to_data().items())


def from_yaml(text: str | bytes, source: str) -> Ruleset:
    """Read a ruleset, or raise `RulesetError`. `source` names the text in messages."""
    text = _decoded(text, source)
    return _build(_settings(text, source), text, source)


def from_data(data: dict[str, Any], source: str) -> Ruleset:
    """The same for plain values, such as an edited `to_data()`. Its mistakes have no lines."""
    return _build(data, "", source)


def section_yaml(ruleset: Ruleset, section: str) -> str:
    """One top-level key and all that is under it. A section left out shows its default."""
    _check_section(section)
    explicit = ruleset.model_copy(update={section: getattr(ruleset, section)})
    return _dump(section, explicit.to_data()[section])


def with_section(ruleset: Ruleset, section: str, text: str | bytes) -> Ruleset:
    """The ruleset with one section replaced by text in the form that `section_yaml` gives."""
    _check_section(section)
    text = _decoded(text, section)
    settings = _settings(text, section)
    for key in settings:
        if key != section:
            stray = RulesError(f"{key}: Only `{section}:` starts a line here. Indent the rest.")
            raise RulesetError(section, locate(stray, settings, text))
    return _build(ruleset.to_data() | settings, text, section)


def _check_section(section: str) -> None:
    if section not in SECTIONS:
        raise RulesError(f"A ruleset has no section “{section}”.")


def _decoded(text: str | bytes, source: str) -> str:
    _check_size(len(text), source)
    if isinstance(text, str):
        return text.removeprefix("\ufeff")
    try:
        return decoded(text)
    except RulesError as error:
        raise RulesetError(source, [Mistake(str(error))]) from None


def _settings(text: str, source: str) -> dict[str, Any]:
    _check_size(len(text.encode(errors="replace")), source)
    try:
        data = parse_yaml(text, source)
    except YamlError as error:
        raise RulesetError(source, [Mistake(error.problem, line=error.line)]) from error
    if not isinstance(data, dict) or not data:
        problem = "Expected settings, each written as `name: value`."
        raise RulesetError(source, [Mistake(problem, line=1)])
    return data


def _build(data: dict[str, Any], text: str, source: str) -> Ruleset:
    try:
        data = flattened(data)
        ruleset = Ruleset.model_validate(data)
    except (RulesError, ValidationError) as error:
        raise RulesetError(source, locate(error, data, text)) from error
    # Aliases, `extends` and edits by section all add up, and a download must upload again.
    _check_size(len(to_yaml(ruleset).encode()), source)
    return ruleset


def _check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        problem = f"The ruleset is larger than the limit of {MAX_BYTES / 1e6:g} MB."
        raise RulesetError(source, [Mistake(problem)])


def _dump(section: str, value: object) -> str:
    return yaml.dump(
        {section: value},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=-1,  # never fold a formula across lines
        # None puts each innermost mapping or list on one line.
        default_flow_style=None if isinstance(value, dict) else False,
    )


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    # PyYAML would leave "09" bare, and `parse_yaml` would read that as a number.
    style = "'" if _LOOKS_LIKE_A_NUMBER.fullmatch(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)
