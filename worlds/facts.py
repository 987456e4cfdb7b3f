"""A survey's facts as a page lists them, each with what a GM needs to change or reveal it."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.projections import SecretView
from rules.worlds import FactRow, Facts, WorldTables, describe_facts
from rules.worlds.laws import cause_of
from rules.worlds.tables import Fact


@dataclass(frozen=True)
class FactView:
    row: FactRow
    value: str
    label: str
    choices: list[tuple[str, str]]
    hint: str
    secret: SecretView | None
    is_open: bool

    @property
    def secrecy(self) -> str:
        if self.secret is None or self.secret.is_known_to_all:
            return ""
        told = [knower.member.name for knower in self.secret.knowers if knower.grant]
        return f"Told to {', '.join(told)}" if told else "Secret"


def view_facts(
    tables: WorldTables, facts: Facts, secrets: Iterable[SecretView] = (), opened: str = ""
) -> list[FactView]:
    """`secrets` are for a GM to pass, and `opened` is the key of the fact that is being changed."""
    by_field = {secret.field: secret for secret in secrets}
    return [
        FactView(
            row,
            value=str(facts[row.key]),
            label=label_with_unit(fact),
            choices=choices_of(fact),
            hint=f"The {cause_of(tables, fact).label.lower()} changes to suit." if fact.law else "",
            secret=by_field.get(row.key),
            is_open=row.key == opened,
        )
        for row in describe_facts(tables, facts)
        for fact in [tables.fact(row.key)]
    ]


def label_with_unit(fact: Fact) -> str:
    return f"{fact.label} ({fact.unit.strip()})" if fact.unit else fact.label


def choices_of(fact: Fact) -> list[tuple[str, str]]:
    return [(key, words[:1].upper() + words[1:]) for key, words in fact.choices.items()]
