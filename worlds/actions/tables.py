"""Making random tables, choosing what each is for, and rolling on them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils import timezone

from accounts.models import name_key
from accounts.text import clean_line, clean_lines
from campaigns.actions.base import action, is_change, record, require_gm, require_player
from campaigns.actions.entries import add_entry
from campaigns.models import Event, Member, Visibility
from rules import RulesError
from rules.dice import SystemDice
from rules.tables import (
    Reading,
    TableRoll,
    read_table,
    roll_table,
    table_names,
    with_tables_named,
    write_table,
)
from worlds.actions.rumours import keep_rumour
from worlds.models.tables import CREDIT_LENGTH, KIND, Purpose, RandomTable, Rumour, TableChoice
from worlds.tables import AnyTable, OwnTable, Shelf


def make_table(
    *,
    actor: Member,
    source: str,
    title: str = "",
    notes: str | None = None,
    visibility: str = Visibility.GM,
    credit: str = "",
    licence: str = "",
    purpose: str = "",
) -> RandomTable:
    """`source` is the table as pasted. It gives the `title` and `notes`, if they are not given."""
    require_gm(actor)
    table = RandomTable(source=clean_lines(source))
    _set_credit(table, credit, licence)
    reading = _read(table.source)
    return _add_table(
        actor=actor,
        table=table,
        reading=reading if notes is None else replace(reading, notes=notes),
        title=title.strip() or reading.title,
        visibility=visibility,
        purpose=purpose,
    )


@action
def _add_table(
    *,
    actor: Member,
    table: RandomTable,
    reading: Reading,
    title: str,
    visibility: str = Visibility.GM,
    purpose: str = "",
) -> RandomTable:
    require_gm(actor)
    table.entry = add_entry(actor, KIND, title, visibility=visibility, body=reading.notes)
    _save_rows(actor, table, reading)
    record(actor, "table.made", subject=table.entry, in_feed=False)
    if purpose:
        choose_table(actor=actor, purpose=purpose, value=table.entry.uid)
    return table


@action
def copy_table(*, actor: Member, key: str) -> RandomTable:
    """Make the campaign its own copy of a table of the ruleset, or find the one that it has."""
    require_gm(actor)
    shipped = Shelf(actor).shipped
    if key not in shipped:
        raise Http404
    original = shipped[key]
    if original.copy:
        return original.copy.stored
    source = write_table(with_tables_named(original.table, lambda key: shipped[key].name))
    reading = Reading(_read(source).table, original.name, original.about.description, ())
    table = RandomTable(source=source, replaces=key)
    return _add_table(actor=actor, table=table, reading=reading, title=original.name)


def edit_table(
    *,
    actor: Member,
    uid: str,
    source: str,
    credit: str = "",
    licence: str = "",
    previous: str | None = None,
) -> RandomTable:
    """`previous` is the source that this one replaces."""
    table = RandomTable.objects.find(actor, uid)
    require_gm(actor)
    table.source = clean_lines(source)
    _set_credit(table, credit, licence)
    return _replace_table(actor=actor, table=table, reading=_read(table.source), previous=previous)


@action
def _replace_table(
    *, actor: Member, table: RandomTable, reading: Reading, previous: str | None
) -> RandomTable:
    before = RandomTable.objects.find(actor, table.entry.uid)
    require_gm(actor)
    is_rewritten = is_change(before.source, previous, table.source)
    if is_rewritten or (before.credit, before.licence) != (table.credit, table.licence):
        _save_rows(actor, table, reading)
        before.entry.updated_at = timezone.now()
        before.entry.save(update_fields=["updated_at"])
        earlier = {"before": before.source if is_rewritten else ""}
        record(actor, "table.edited", gm_payload=earlier, subject=before.entry, in_feed=False)
    return table


def _read(source: str) -> Reading:
    try:
        return read_table(source)
    except RulesError as error:
        raise ValidationError({"source": str(error)}) from None


def _set_credit(table: RandomTable, credit: str, licence: str) -> None:
    table.credit = clean_line(credit, "credit", CREDIT_LENGTH, required=False)
    table.licence = clean_line(licence, "licence", CREDIT_LENGTH, required=False)


def _save_rows(actor: Member, table: RandomTable, reading: Reading) -> None:
    table.dice, table.rows = reading.table.dice, reading.table.to_json()["rows"]
    table.warnings = list(reading.warnings)
    as_bound = OwnTable(Shelf(actor), table.entry.uid, table.entry.title, table)
    names = {name for row in reading.table.rows for name in table_names(row.text)}
    linked = {name_key(name): as_bound.linked(name) for name in names}
    table.links = {name: other.key for name, other in linked.items() if other and other.entry}
    table.save()


@action
def choose_table(*, actor: Member, purpose: str, value: str, previous: str | None = None) -> str:
    """Have the table whose key is `value` serve a purpose."""
    require_gm(actor)
    shelf, purpose = Shelf(actor), _clean_purpose(purpose)
    if not value:
        raise ValidationError("Choose a table.")
    table, before = shelf.find(value), shelf.serving.get(purpose)
    if is_change(before.key if before else "", previous, table.key):
        own = table.stored if isinstance(table, OwnTable) else None
        choice = {"table": own, "ruleset_key": "" if own else table.key}
        TableChoice.objects.update_or_create(choice, campaign=actor.campaign, purpose=purpose)
        payload = {"purpose": purpose.label.lower(), "name": table.name}
        record(actor, "table.chosen", payload, only_for=[], in_feed=False)
    return table.key


def _clean_purpose(purpose: str) -> Purpose:
    if purpose not in Purpose.values:
        raise ValidationError(f"A table’s purpose is one of: {', '.join(Purpose.values)}.")
    return Purpose(purpose)


@action
def roll_on_table(
    *, actor: Member, key: str, openly: bool = False, modifier: int = 0, total: int | None = None
) -> tuple[TableRoll, Event]:
    """`total` is that of real dice."""
    shelf = Shelf(actor)
    table = shelf.find(key)
    require_player(actor)
    is_rumour = actor.is_gm and Purpose.RUMOUR in shelf.purposes_of(table)
    return _roll(actor, table, openly, is_rumour=is_rumour, modifier=modifier, total=total)


@action
def roll_for_purpose(
    *, actor: Member, purpose: str, openly: bool = False
) -> tuple[TableRoll, Event]:
    """Roll on this campaign's table of names, rumours, encounters, treasure or weather."""
    require_gm(actor)
    purpose = _clean_purpose(purpose)
    table = Shelf(actor).serving.get(purpose)
    if table is None:
        raise ValidationError(
            f"This campaign has no table of {purpose.label.lower()}. Choose one under Tables."
        )
    return _roll(actor, table, openly, is_rumour=purpose == Purpose.RUMOUR)


def _roll(
    actor: Member,
    table: AnyTable,
    openly: bool,
    *,
    is_rumour: bool,
    modifier: int = 0,
    total: int | None = None,
) -> tuple[TableRoll, Event]:
    drawn: Collection[str] = ()
    if is_rumour:
        drawn = set(Rumour.objects.kept_by(actor).values_list("row_text", flat=True))
    roll = roll_table(table, SystemDice(), modifier=modifier, total=total, avoiding=drawn)
    dice = {
        "groups": roll.groups,
        "total": roll.total,
        "modifier": modifier,
        "real_dice": total is not None,
    }
    for_gm = _for_gm(actor, table, roll)
    if is_rumour:
        for_gm["rumour"] = keep_rumour(actor, roll, is_heard_by_all=openly).uid
    # The GM may read out a result without showing the table that it came from.
    entry = table.entry
    is_shown = entry and (entry.visibility == Visibility.PLAYERS or not actor.is_gm)
    event = record(
        actor,
        "table.rolled",
        {"text": roll.text, **dice},
        gm_payload=for_gm,
        subject=entry if is_shown else None,
        only_for=None if openly else [] if actor.is_gm else [actor.pk],
    )
    return roll, event


def _for_gm(actor: Member, table: AnyTable, roll: TableRoll) -> dict[str, Any]:
    stock = actor.campaign.ruleset.stock
    return {
        "name": table.name,
        "truth": roll.truth,
        "note": roll.note,
        "severity": roll.severity,
        "foes": [(key, stock[key].name, count) for key, count in roll.foes if key in stock],
        "working": roll.working,
        "warnings": roll.warnings,
    }
