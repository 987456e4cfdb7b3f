"""A character's sheet as labelled lines, under a title for each part."""

from collections.abc import Iterator

from characters.projections import LaidOut, Rating, SheetView

_Lines = list[tuple[str, str]]


def sheet_lines(sheet: SheetView) -> Iterator[tuple[str, _Lines]]:
    health = sheet.health
    condition = [
        ("Calling", sheet.calling),
        ("Age", str(sheet.fields["age"].value or "")),
        ("Money", str(sheet.fields["money"].value or "")),
    ]
    if sheet.is_finished and health.maximum:
        condition += [(health.name, f"{health.current} of {health.maximum}")]
        condition += [("State", sheet.state.words)]
    held = [(c.about.name, ", ".join(each.name for each in c.held)) for c in sheet.characteristics]
    yield "Particulars", condition + held
    yield (
        "Attributes",
        [
            *_levels(sheet.attributes),
            *((d.name, str(d.value)) for d in sheet.derived if sheet.attributes),
        ],
    )
    for section, fields in sheet.layout:
        yield section.name, list(map(_laid_out, fields))
    yield "Skills", _levels(sheet.skills)
    yield "Powers", _levels(sheet.powers)
    yield "Edges and traits", _values(sheet.points)
    for group, ratings in sheet.held.items():
        yield group.capitalize(), _values(ratings)
    yield "Gear", _values(sheet.gear)
    yield (
        "Wounds",
        [(injury.name, ", ".join([injury.size, *injury.notes])) for injury in sheet.injuries],
    )
    for kind, records in sheet.records.items():
        yield kind.capitalize(), [(record.name, record.detail or "—") for record in records]


def _levels(ratings: list[Rating]) -> _Lines:
    return [(rating.about.name, str(rating.level)) for rating in ratings]


def _values(ratings: list[Rating]) -> _Lines:
    return [(rating.about.name, str(rating.field.value)) for rating in ratings]


def _laid_out(field: LaidOut) -> tuple[str, str]:
    reading = field.reading
    value = ", ".join(reading.value) if isinstance(reading.value, tuple) else reading.value
    words = "" if value is None else str(value)
    return reading.field.name, f"{words} of {reading.maximum}" if reading.maximum else words
