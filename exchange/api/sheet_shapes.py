"""A character's sheet, from the same projection as its page."""

from collections.abc import Iterable
from typing import Literal, Self

from characters import fields, projections
from characters.projections import SheetView
from exchange.api.shapes import Answer, Chance, Named


class Rating(Answer):
    name: str
    value: int

    @classmethod
    def by_key(cls, ratings: Iterable[projections.Rating]) -> dict[str, Self]:
        return {rating.key: cls.of(rating) for rating in ratings}

    @classmethod
    def of(cls, rating: projections.Rating) -> Self:
        return cls(name=rating.about.name, value=int(rating.field.value), **cls._more(rating))

    @staticmethod
    def _more(rating: projections.Rating) -> dict[str, object]:
        return {}


class Attribute(Rating):
    level: int
    """What counts in play, after conditions and the like."""
    bonus: int

    @staticmethod
    def _more(rating: projections.Rating) -> dict[str, object]:
        return {"level": rating.level, "bonus": rating.bonus}


class Skill(Rating):
    level: int
    """What counts in play. `value` is the rank."""
    specialty: str | None
    chance: Chance | None
    """Of a plain check, from 0 to 1. Null if you cannot roll it, or the odds are hidden or slow."""

    @staticmethod
    def _more(rating: projections.Rating) -> dict[str, object]:
        specialty = rating.extra.value if rating.extra else ""
        return {"level": rating.level, "specialty": specialty or None, "chance": rating.chance}


class Gear(Rating):
    is_working: bool

    @staticmethod
    def _more(rating: projections.Rating) -> dict[str, object]:
        return {"is_working": rating.extra is None or rating.extra.value == "1"}


class Points(Answer):
    name: str
    total: int
    left: int


class Health(Answer):
    name: str
    """Of the pool, such as Constitution."""
    current: int
    maximum: int
    modifier: int
    """To every check."""
    state: str
    """In words, such as “Badly hurt”."""
    can_act: bool

    @classmethod
    def of(cls, view: SheetView) -> Self:
        pool, state = view.health, view.state
        return cls(
            name=pool.name,
            current=pool.current,
            maximum=pool.maximum,
            modifier=pool.modifier,
            state=state.words,
            can_act=state.can_act,
        )


class Characteristic(Answer):
    name: str
    held: list[Named]


class Record(Answer):
    name: str
    detail: str


class OwnField(Answer):
    name: str
    section: str
    kind: str
    """`number`, `tracker`, `text`, `list`, `computed` or `roll`."""
    value: int | str | list[str] | None
    """Of a roll, its dice. Null if its formula fails on this sheet."""


class Sheet(Answer):
    """Each group is by the rules' keys, and has what the character has."""

    age: int
    money: int
    money_unit: str
    attributes: dict[str, Attribute]
    derived: dict[str, Rating]
    skills: dict[str, Skill]
    powers: dict[str, Skill]
    edges: dict[str, Rating]
    traits: dict[str, Rating]
    advantages: dict[str, Rating]
    gear: dict[str, Gear]
    conditions: dict[str, Rating]
    trackers: dict[str, Rating]
    measures: dict[str, Rating]
    points: dict[str, Points]
    """What can be spent on a check."""
    characteristics: dict[str, Characteristic]
    records: dict[str, list[Record]]
    """What their life left them, such as `careers`, `contacts` and `scars`."""
    fields: dict[str, OwnField]
    """Those that the GM laid out."""

    @classmethod
    def of(cls, view: SheetView) -> Self:
        ruleset = view.ruleset
        return cls(
            age=int(view.fields["age"].value),
            money=int(view.fields["money"].value),
            money_unit=ruleset.money_unit,
            attributes=Attribute.by_key(view.attributes),
            derived={
                key: Rating(name=each.name, value=each.value)
                for key, each in zip(ruleset.derived, view.derived, strict=True)
            },
            skills=Skill.by_key(view.skills),
            powers=Skill.by_key(view.powers),
            edges=Rating.by_key(r for r in view.points if r.field.name.startswith("edges.")),
            traits=Rating.by_key(r for r in view.points if r.field.name.startswith("traits.")),
            gear=Gear.by_key(view.gear),
            **{group: Rating.by_key(ratings) for group, ratings in view.held.items()},
            points={
                pool.key: Points(name=pool.name, total=pool.total, left=pool.left)
                for pool in view.pools
            },
            characteristics=_characteristics(view),
            records={
                kind: [Record(name=record.name, detail=record.detail) for record in records]
                for kind, records in view.records.items()
            },
            fields={
                reading.key: OwnField(
                    name=reading.field.name,
                    section=section.name,
                    kind=reading.field.kind,
                    value=list(reading.value)
                    if isinstance(reading.value, tuple)
                    else reading.value,
                )
                for section, laid_out in view.layout
                for reading in (each.reading for each in laid_out)
            },
        )


def _characteristics(view: SheetView) -> dict[str, Characteristic]:
    rules = view.ruleset.characteristics
    return {
        key: Characteristic(
            name=about.name,
            held=[
                Named(key=option_key, name=option.name)
                for option_key, option in about.options.items()
                if option in each.held
            ],
        )
        for (key, about), each in zip(rules.items(), view.characteristics, strict=True)
    }


class SheetField(Answer):
    key: str
    """Such as `money` or `skills.pilot`."""
    name: str
    kind: Literal["number", "choice", "text"]
    value: int | str
    minimum: int | None
    maximum: int | None
    """A GM can go past the limits that the rules set."""
    choices: list[Named] | None

    @classmethod
    def of(cls, field: fields.SheetField, **more: object) -> Self:
        is_number = field.maximum is not None
        return cls(
            key=field.name,
            name=field.label,
            kind="number" if is_number else "choice" if field.choices else "text",
            value=field.value,
            minimum=field.minimum if is_number else None,
            maximum=field.maximum,
            choices=[Named(key=key, name=name) for key, name in field.choices] or None,
            **more,
        )
