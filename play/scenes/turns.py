"""Who is awaited in a game by post, and how a turn looks to one viewer."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from campaigns.models import Entry, Event, Member, Role, Visibility
from characters.models.characters import DEAD
from play.models.scenes import CastMember, Orders, Scene, SceneTurn


def _acting() -> QuerySet[CastMember]:
    """The living whose players can read their scene."""
    reads = Entry.readers.through.objects.filter(entry=OuterRef("scene"), member=OuterRef("player"))
    return CastMember.objects.filter(
        Q(scene__entry__visibility=Visibility.PLAYERS) | Q(Exists(reads)),
        player__is_active=True,
        character__entry__trashed_at=None,
    ).exclude(Q(character__stored_sheet__contains=DEAD) | Q(player__role=Role.SPECTATOR))


def players_of(scene: Scene) -> list[Member]:
    players = _acting().filter(scene=scene).values("player")
    return list(Member.objects.filter(pk__in=players).order_by("name", "pk"))


def awaited(turn: SceneTurn) -> list[Member]:
    given = set(Orders.objects.filter(turn=turn).values_list("author", flat=True))
    return [member for member in players_of(turn.scene) if member.pk not in given]


def turns_awaiting(viewer: Member) -> QuerySet[SceneTurn]:
    turns = SceneTurn.objects.visible_to(viewer).open().select_related("scene__entry")
    return turns.filter(
        Exists(_acting().filter(scene=OuterRef("scene"), player=viewer)),
        ~Exists(Orders.objects.filter(turn=OuterRef("pk"), author=viewer)),
    ).order_by("deadline", "pk")


def turn_cues(viewer: Member) -> list[tuple[str, str]]:
    """The words and address of each call for this viewer's orders."""
    return [
        (
            f"Your orders are awaited in {turn.scene}",
            reverse("scene", args=[viewer.campaign.uid, turn.scene.entry.uid]),
        )
        for turn in turns_awaiting(viewer)
    ]


@dataclass(frozen=True)
class Standing:
    """One player in a turn. `orders` is blank unless the viewer may read them."""

    member: Member
    has_given: bool
    orders: str
    is_answered: bool


class TurnView:
    def __init__(self, viewer: Member, turn: SceneTurn) -> None:
        self._viewer = viewer
        self.turn = turn

    @cached_property
    def standings(self) -> list[Standing]:
        orders = Orders.objects.filter(turn=self.turn)
        given = set(orders.values_list("author", flat=True))
        texts = dict(orders.visible_to(self._viewer).values_list("author", "text"))
        results = Event.objects.visible_to(self._viewer).filter(
            scene=self.turn.scene_id, kind="orders.answered", payload__turn=self.turn.number
        )
        answered = set(results.values_list("payload__reader", flat=True))
        return [
            Standing(each, each.pk in given, texts.get(each.pk, ""), each.uid in answered)
            for each in players_of(self.turn.scene)
        ]

    @property
    def mine(self) -> Standing | None:
        return next((each for each in self.standings if each.member == self._viewer), None)

    @property
    def awaited(self) -> list[Member]:
        return [each.member for each in self.standings if not each.has_given]
