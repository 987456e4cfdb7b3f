"""Says in a few lines how two rulesets differ."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from rules.rulesets._ruleset import Ruleset

_MAX_NAMES = 6
_ITEMISED_SECTIONS = ("failure", "organization", "lifepath", "advancement")


def differences(old: Ruleset, new: Ruleset) -> tuple[str, ...]:
    """Lines such as "Skills: added Knit; removed Pilot". Empty if the rules are the same."""
    lines = []
    if old.system != new.system:
        lines.append(f"System: {old.system_in_use.name} becomes {new.system_in_use.name}")
    before, after = dict(_parts(old)), dict(_parts(new))
    for title in before | after:
        if change := _change(before.get(title), after.get(title)):
            lines.append(f"{title.replace('_', ' ').capitalize()}: {change}")
    return tuple(lines)


def _parts(ruleset: Ruleset) -> Iterator[tuple[str, object]]:
    for section, value in ruleset:
        if section in _ITEMISED_SECTIONS and isinstance(value, BaseModel):
            for field, part in value:
                if (section, field) != ("lifepath", "tables"):
                    yield f"{section} {field}", part
        elif section != "system":
            yield section, value
    for table, options in ruleset.lifepath.tables.items():
        yield f"lifepath table “{table}”", options
    for key, characteristic in ruleset.characteristics.items():
        yield f"options of “{key}”", characteristic.options
    yield (
        "fields of the sheet",
        {k: f for s in ruleset.layout.values() for k, f in s.fields.items()},
    )


def _change(old: object, new: object) -> str:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return _changes_by_key(old, new)
    if old == new:
        return ""
    if old is None:
        return "added"
    return "removed" if new is None else "changed"


def _changes_by_key(old: Mapping[str, object], new: Mapping[str, object]) -> str:
    kept = [key for key in new if key in old]
    names = {
        "added": [_name(new, key) for key in new if key not in old],
        "removed": [_name(old, key) for key in old if key not in new],
        "changed": [_renaming(old, new, key) for key in kept if old[key] != new[key]],
    }
    changes = [f"{verb} {_listed(names[verb])}" for verb in names if names[verb]]
    if kept != [key for key in old if key in new]:
        changes.append("reordered")
    return "; ".join(changes)


def _name(content: Mapping[str, object], key: str) -> str:
    return getattr(content[key], "name", key)


def _renaming(old: Mapping[str, object], new: Mapping[str, object], key: str) -> str:
    before, after = _name(old, key), _name(new, key)
    return before if before == after else f"{before} (now {after})"


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MAX_NAMES} more" if len(names) > _MAX_NAMES else ""
    return ", ".join(names[:_MAX_NAMES]) + more
