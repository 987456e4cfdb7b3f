"""The shape of `space.yaml`. Its parts refer to one another by title."""

from functools import cache
from pathlib import Path

from rules.fights.foes import Foes
from rules.rulesets.base import Frozen
from rules.sheets import Sheet
from rules.worlds import FactValue
from rules.yaml_files import read_yaml, validated


class Page(Frozen):
    body: str
    hidden: bool = False
    secrets: tuple[str, ...] = ()


class ClusterPage(Page):
    name: str
    seed: str
    size: int


class WorldPage(Page):
    """`explanations` gives, by an oddity's key, its answer and then that answer's consequences."""

    system: str
    fixed: dict[str, FactValue]
    explanations: dict[str, tuple[str, ...]] = {}


class EntryPage(Page):
    kind: str
    within: str = ""
    tags: list[str] = []


class Craft(Page):
    stock: str


class Company(Page):
    """The first of its `craft` is the one whose stations are manned."""

    name: str
    charter: dict[str, str]
    ratings: dict[str, int]
    craft: dict[str, Craft]


class Person(Page):
    stock: str = ""
    sheet: Sheet = Sheet()
    post: str = ""
    station: str = ""


class TeamPage(Frozen):
    place: str
    members: dict[str, Person]


class ScenePage(Page):
    team: str
    place: str


class EncounterPage(Page):
    foes: tuple[Foes, ...]


class TrackerPage(Page):
    length: int
    runners: tuple[str, ...] = ()


class Setting(Frozen):
    cluster: ClusterPage
    worlds: dict[str, WorldPage]
    entries: dict[str, EntryPage]
    company: Company
    teams: dict[str, TeamPage]
    people: dict[str, Person]
    scenes: dict[str, ScenePage]
    encounters: dict[str, EncounterPage]
    trackers: dict[str, TrackerPage]
    relations: tuple[tuple[str, str, str], ...]
    secret_relations: tuple[tuple[str, str, str], ...]
    rumours: tuple[dict[str, str], ...]


@cache
def read_setting() -> Setting:
    return validated(Setting, read_yaml(Path(__file__).with_name("space.yaml")), "space.yaml")
