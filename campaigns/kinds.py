"""What each kind of entry is called, and its icon."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    key: str
    name: str
    plural: str
    icon: str


def _by_key(*kinds: Kind) -> dict[str, Kind]:
    return {kind.key: kind for kind in kinds}


# Words are enough to make one of these, so its page must work without a row of typed data.
WRITTEN_KINDS = _by_key(
    Kind("realm", "Realm", "Realms", "crown"),
    Kind("town", "Town", "Towns", "castle"),
    Kind("person", "Person", "People", "user"),
    Kind("creature", "Creature", "Creatures", "paw-print"),
    Kind("item", "Item", "Items", "gem"),
    Kind("faith", "Faith", "Faiths", "flame"),
    Kind("god", "God", "Gods", "sun"),
    Kind("note", "Note", "Notes", "notebook-pen"),
    Kind("folder", "Folder", "Folders", "folder"),
)
KINDS = WRITTEN_KINDS | _by_key(
    Kind("event", "Event", "Events", "hourglass"),
    Kind("map", "Map", "Maps", "map"),
    Kind("cluster", "Cluster", "Clusters", "sparkles"),
    Kind("system", "Star system", "Star systems", "orbit"),
    Kind("world", "World", "Worlds", "globe"),
    Kind("organization", "Organization", "Organizations", "building-2"),
    Kind("asset", "Asset", "Assets", "package"),
    Kind("character", "Character", "Characters", "users"),
    Kind("scene", "Scene", "Scenes", "drama"),
    Kind("journey", "Journey", "Journeys", "route"),
    Kind("encounter", "Encounter", "Encounters", "swords"),
    Kind("tracker", "Tracker", "Trackers", "list"),
    Kind("random_table", "Random table", "Random tables", "table"),
)


def kind_named(key: str) -> Kind:
    name = key.replace("_", " ").capitalize()
    return KINDS.get(key) or Kind(key, name, f"{name}s", "file-text")
