"""The Lantern Reach, and the Odd Squad's drop on Basher. Its text is in `space.yaml`."""

from collections.abc import Iterable
from typing import Any

from accounts.models import name_key
from campaigns.actions.base import action, require_gm
from campaigns.actions.entries import add_entry
from campaigns.markdown import Text
from campaigns.models import Entry, Link, Member, Secret, Visibility
from characters.actions.people import add_person
from characters.models import Character
from exchange.settings.space_cluster import chart_stars, roll_stars
from exchange.settings.space_format import Page, Person, Setting, read_setting
from organizations.actions.assets import add_asset, unlock_assets
from organizations.models import CrewPlace, Membership, Organization, Post, Team
from play.actions.characters import promote_character
from play.actions.fights.encounters import save_encounter
from play.actions.fights.trackers import add_tracker
from play.actions.scenes import prepare_scene
from rules.sheets import stock_sheet
from rules.worlds import RolledCluster
from worlds.actions.relations import relate
from worlds.actions.rumours import add_rumour
from worlds.models.relations import Relation
from worlds.projections import tables_for


def furnish(gm: Member) -> None:
    """Fill a new campaign that has the Starfarer ruleset."""
    setting = read_setting()
    _furnish(actor=gm, setting=setting, stars=roll_stars(tables_for(gm.campaign), setting))


def deal_characters(gm: Member, players: Iterable[Member]) -> list[list[Character]]:
    """Give each player a marine and one of the bridge crew, as far as those go round."""
    teams = (team.members for team in read_setting().teams.values())
    characters = {str(each): each for each in Character.objects.visible_to(gm)}
    hands = []
    for player, *names in zip(players, *teams, strict=False):
        hands.append([characters[name] for name in names])
        for character in hands[-1]:
            promote_character(actor=gm, uid=character.entry.uid, player_uid=player.uid)
    return hands


@action
def _furnish(*, actor: Member, setting: Setting, stars: RolledCluster) -> None:
    require_gm(actor)
    book = _Book(actor, setting, chart_stars(actor, setting, stars))
    book.add_pages()
    book.add_company()
    book.add_adventure()
    book.write_and_link()


class _Book:
    """Makes every entry first and writes their texts last, so that each link finds its page."""

    def __init__(self, actor: Member, setting: Setting, places: dict[str, Entry]) -> None:
        self._actor = actor
        self._setting = setting
        self._entries = places
        self._pages: dict[str, Page] = {setting.cluster.name: setting.cluster, **setting.worlds}

    def add_pages(self) -> None:
        for title, page in self._setting.entries.items():
            parent = self._entries[page.within] if page.within else None
            self._add_entry(page.kind, title, page, parent=parent, tags=page.tags)
            if page.kind == "organization":
                Organization.objects.create(entry=self._entries[title], is_party=False)
        for name, person in self._setting.people.items():
            self._add_person(name, person)

    def add_company(self) -> None:
        actor, page = self._actor, self._setting.company
        entry = self._add_entry("organization", page.name, page, is_communal=True)
        company = Organization.objects.create(
            entry=entry, ratings=page.ratings, is_approved=True, **page.charter
        )
        unlock_assets(actor, company)
        fleet = []
        for name, craft in page.craft.items():
            asset = add_asset(
                actor=actor, uid=entry.uid, title=name, kind="ship", stock=craft.stock
            )
            fleet.append(asset)
            self._file(asset.entry, craft)

        for name, roster in self._setting.teams.items():
            place = self._entries[roster.place]
            team = Team.objects.create(
                campaign=actor.campaign, organization=company, name=name, place=place
            )
            for position, (member, person) in enumerate(roster.members.items(), start=1):
                character = self._add_person(member, person)
                Post.objects.create(
                    campaign=actor.campaign,
                    team=team,
                    membership=Membership.objects.create(organization=company, character=character),
                    title=person.post,
                    position=position,
                )
                if person.station:
                    CrewPlace.objects.create(
                        asset=fleet[0], station=person.station, character=character
                    )

    def add_adventure(self) -> None:
        actor, setting = self._actor, self._setting
        for title, scene in setting.scenes.items():
            cast = map(self._uid, setting.teams[scene.team].members)
            place = self._uid(scene.place)
            made = prepare_scene(actor=actor, title=title, place_uid=place, cast_uids=cast)
            self._file(made.entry, scene)
        for title, encounter in setting.encounters.items():
            foes = [
                group.model_copy(update={"character": self._uid(group.character)})
                if group.character
                else group
                for group in encounter.foes
            ]
            self._file(save_encounter(actor=actor, title=title, foes=foes).entry, encounter)
        for title, page in setting.trackers.items():
            tracker = add_tracker(
                actor=actor,
                title=title,
                length=page.length,
                runners=page.runners,
                visibility=Visibility.GM,
            )
            self._file(tracker.entry, page)
        for rumour in setting.rumours:
            add_rumour(actor=actor, **rumour)

    def write_and_link(self) -> None:
        actor, entries, setting = self._actor, self._entries, self._setting
        for title, page in self._pages.items():
            entries[title].body = page.body.strip()
        Entry.objects.bulk_update([entries[title] for title in self._pages], ["body"])
        Link.objects.bulk_create(
            Link(source=entries[title], name_key=name_key(name), target=entries[name])
            for title, page in self._pages.items()
            for name in set(Text(page.body).names)
        )
        Secret.objects.bulk_create(
            Secret(campaign=actor.campaign, entry=entries[title], text=text.strip())
            for title, page in self._pages.items()
            for text in page.secrets
        )
        Relation.objects.bulk_create(
            relate(actor, entries[source], kind, entries[target], secret=is_secret)
            for is_secret, rows in [(False, setting.relations), (True, setting.secret_relations)]
            for source, kind, target in rows
        )

    def _add_entry(self, kind: str, title: str, page: Page, **fields: Any) -> Entry:
        entry = add_entry(self._actor, kind, title, visibility=_visibility(page), **fields)
        return self._file(entry, page)

    def _add_person(self, name: str, person: Person) -> Character:
        ruleset = self._actor.campaign.ruleset
        sheet = stock_sheet(ruleset, person.stock) if person.stock else person.sheet
        character = add_person(
            self._actor, sheet.changed(name=name), visibility=_visibility(person)
        )
        self._file(character.entry, person)
        return character

    def _file(self, entry: Entry, page: Page) -> Entry:
        self._entries[entry.title], self._pages[entry.title] = entry, page
        return entry

    def _uid(self, title: str) -> str:
        return self._entries[title].uid


def _visibility(page: Page) -> Visibility:
    return Visibility.GM if page.hidden else Visibility.PLAYERS
