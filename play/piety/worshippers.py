"""A character's standing with each god that the viewer can see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from campaigns.models import Member
from characters.models import Character
from play.models.piety import Devotion, HeldBoon
from rules.gods import Standing, boon_cap, keeps_virtues
from rules.rulesets.gods import Boon
from worlds.gods import GodView, Heavens


@dataclass(frozen=True)
class BoonView:
    uid: str
    about: Boon
    god: GodView
    is_blocked: bool

    def __str__(self) -> str:
        return self.about.name


class Bond:
    """Between a worshipper and one god."""

    def __init__(self, worshipper: "Worshipper", god: GodView, devotion: Devotion) -> None:
        self.worshipper, self.god, self.devotion = worshipper, god, devotion

    @property
    def is_named_on_sheet(self) -> bool:
        return bool(self.god.head.key) and self.god.head.key == self.worshipper.patron_key

    @property
    def is_patron(self) -> bool:
        is_chosen = self.devotion.is_patron and not self.worshipper.patron_key
        return self.is_named_on_sheet or is_chosen

    @property
    def tracker(self) -> str | None:
        """The sheet's tracker that holds this piety, if one does."""
        return self.worshipper.rules.piety if self.is_named_on_sheet else None

    @property
    def piety(self) -> int:
        trackers = self.worshipper.sheet.trackers
        return trackers.get(self.tracker, 0) if self.tracker else self.devotion.piety

    @property
    def rank(self) -> int:
        return min(self.devotion.rank, len(self.worshipper.rules.ranks) - 1)

    @property
    def rank_name(self) -> str:
        return self.worshipper.rules.ranks[self.rank]

    @property
    def is_known(self) -> bool:
        """Whether the god has had any reason to notice them."""
        return bool(self.piety or self.rank or self.is_patron or self.devotion.blasphemy)

    @property
    def virtues(self) -> list[tuple[str, bool]]:
        """The name of each, and whether it is kept."""
        who, traits = self.worshipper, self.worshipper.campaign.ruleset.traits
        return [
            (traits[key].name, who.sheet.traits.get(key, 0) >= who.rules.virtue_level)
            for key in self.god.head.virtues
            if key in traits
        ]

    @property
    def is_virtuous(self) -> bool:
        return keeps_virtues(self.worshipper.rules, self.worshipper.sheet, self.god.head.virtues)

    @property
    def has_attended(self) -> bool:
        return self.devotion.ceremony_day == self.worshipper.today

    @property
    def why_no_offering(self) -> str:
        who = self.worshipper
        if self.devotion.blasphemy:
            return f"{self.god} grants no boons until the penance is done."
        if self.devotion.offering_day == who.today:
            return f"{self.god} has had an offering from {who} today."
        return who.why_no_boon

    @property
    def why_no_appeal(self) -> str:
        who = self.worshipper
        least = who.rules.appeals.least_piety
        if self.devotion.appeal_day == who.today:
            return f"{self.god} has heard an appeal from {who} today."
        if self.piety < least:
            return f"It takes {least} piety to be heard by {self.god}, and {who} has {self.piety}."
        return ""

    def standing(self, piety: int, domain: str) -> Standing:
        """For an appeal that spends this much, or all that there is."""
        return Standing(
            piety=min(piety, self.piety),
            patron=self.is_patron,
            rank=self.rank,
            domain=self.god.feeling_for(domain),
            remoteness=self.god.head.remoteness,
            virtue=self.god.head.virtue_bonus * self.is_virtuous,
        )


class Worshipper:
    def __init__(
        self,
        viewer: Member,
        character: Character,
        heavens: Heavens,
        devotions: Iterable[Devotion],
        boons: Iterable[HeldBoon],
    ) -> None:
        """Get one from `worshippers` or `as_worshipper`."""
        self.campaign, self.heavens = viewer.campaign, heavens
        self.rules = self.campaign.ruleset.gods
        self.today = self.campaign.clock // self.campaign.ruleset.calendar.day_seconds
        self.character, self.entry, self.sheet = character, character.entry, character.sheet
        self.can_act = character.entry.is_editable_by(viewer) and not self.sheet.dead
        self._devotions = {each.god_id: each for each in devotions}
        self._boons = list(boons)

    def __str__(self) -> str:
        return self.entry.title

    @property
    def patron_key(self) -> str:
        return next(iter(self.sheet.characteristics.get(self.rules.patron or "", ())), "")

    @cached_property
    def bonds(self) -> dict[str, Bond]:
        """By the god's uid."""
        return {uid: self.bond_to(god) for uid, god in self.heavens.gods.items()}

    def bond_to(self, god: GodView) -> Bond:
        devotion = self._devotions.get(god.entry.pk)
        return Bond(self, god, devotion or Devotion(character=self.character, god=god.entry))

    def find_bond(self, god_uid: str) -> Bond:
        if god_uid not in self.bonds:
            raise Http404
        return self.bonds[god_uid]

    @property
    def known(self) -> list[Bond]:
        """Their patron first, then by piety."""
        bonds = [bond for bond in self.bonds.values() if bond.is_known]
        return sorted(bonds, key=lambda bond: (not bond.is_patron, -bond.piety))

    @property
    def strangers(self) -> list[Bond]:
        return [bond for bond in self.bonds.values() if not bond.is_known]

    @cached_property
    def boons(self) -> list[BoonView]:
        bonds = {bond.god.entry.pk: bond for bond in self.bonds.values()}
        return [
            BoonView(held.uid, self.rules.boons[held.key], bond.god, bool(bond.devotion.blasphemy))
            for held in self._boons
            if held.key in self.rules.boons and (bond := bonds.get(held.god_id))
        ]

    @property
    def boon_cap(self) -> int:
        return boon_cap(self.campaign.ruleset, self.sheet)

    @property
    def why_no_boon(self) -> str:
        if len(self.boons) < self.boon_cap:
            return ""
        return f"{self} can hold no more boons: the most is {self.boon_cap}. Use or give up one."


def worshippers(viewer: Member, characters: Sequence[Character]) -> list[Worshipper]:
    """In the same few queries, however many there are."""
    heavens = Heavens(viewer)
    devotions = list(Devotion.objects.visible_to(viewer).filter(character__in=characters))
    boons = list(HeldBoon.objects.visible_to(viewer).filter(character__in=characters))
    return [
        Worshipper(
            viewer,
            character,
            heavens,
            (each for each in devotions if each.character_id == character.pk),
            (each for each in boons if each.character_id == character.pk),
        )
        for character in characters
    ]


def as_worshipper(viewer: Member, character: Character) -> Worshipper:
    return worshippers(viewer, [character])[0]
