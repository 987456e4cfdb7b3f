"""Adventure hooks, drawn from what the players chose and what their characters lived through."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.models import Entry, Member
from characters.models import Acquaintance, Character
from organizations.models import Burden, Organization
from rules.rulesets.founding import FoundingRules, HookSource

_RECORD_LABELS: dict[HookSource, str] = {
    "rivals": "Rival",
    "debts": "Debt",
    "contacts": "Contact",
    "scars": "Scar",
}


@dataclass(frozen=True)
class Hook:
    key: str
    label: str
    name: str
    background: str
    text: str
    about: Entry
    person: Entry | None = None

    @property
    def note_body(self) -> str:
        name = f"[[{self.person}]]" if self.person else self.name
        return f"{self.text}\n\n{self.label} of [[{self.about}]]: {name}. {self.background}".strip()


def adventure_hooks(gm: Member) -> list[Hook]:
    """Each keeps its key from one visit to the next."""
    rules = gm.campaign.ruleset.organization.founding
    return [*_of_burdens(gm, rules), *_of_the_patron(gm, rules), *_of_lives(gm, rules)]


def _of_burdens(gm: Member, rules: FoundingRules) -> Iterator[Hook]:
    burdens = Burden.objects.visible_to(gm).select_related("organization__entry")
    for turn, burden in enumerate(burdens.order_by("organization", "pk")):
        about = burden.organization.entry
        source: HookSource = "enemy" if burden.kind == "enemy" else "obligation"
        text = burden.hook or _wording(rules, source, turn, about, burden.name)
        yield Hook(
            _key(burden.uid), source.capitalize(), burden.name, burden.description, text, about
        )


def _of_the_patron(gm: Member, rules: FoundingRules) -> Iterator[Hook]:
    party = Organization.objects.of_the_party(gm)
    if party and party.patron:
        key = _key(party.entry.uid, party.patron)
        text = _wording(
            rules, "patron", _first_turn(party.entry, "patron"), party.entry, party.patron
        )
        yield Hook(key, "Patron", party.patron, "", text, party.entry)


def _of_lives(gm: Member, rules: FoundingRules) -> Iterator[Hook]:
    characters = Character.objects.visible_to(gm).party().finished().by_title()
    people = {
        (each.character_id, each.record_kind, each.record_name): each.entry
        for each in Acquaintance.objects.visible_to(gm).filter(character__in=characters)
    }
    for character in characters:
        if character.sheet.dead:
            continue
        for source, label in _RECORD_LABELS.items():
            records = dict.fromkeys(getattr(character.sheet, source))
            for turn, record in enumerate(records, _first_turn(character.entry, source)):
                person = people.get((character.pk, source, record.name))
                name = person.title if person else record.name
                key = _key(character.entry.uid, source, record.name, record.detail)
                text = _wording(rules, source, turn, character.entry, name)
                yield Hook(key, label, name, record.detail, text, character.entry, person)


def _key(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _first_turn(who: Entry, source: HookSource) -> int:
    """Wordings are taken in turn from here, so that two rivals do not get the same one."""
    return int(_key(who.uid, source), 16)


def _wording(rules: FoundingRules, source: HookSource, turn: int, who: Entry, name: str) -> str:
    wordings = rules.hooks_for(source)
    wording = wordings[turn % len(wordings)]
    return wording.replace("{who}", who.title).replace("{name}", name)
