"""What this table wants, from what the players say, what they buy and how they vote."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from campaigns.models import Member
from organizations.charters import Charter
from organizations.models import Appetite, Organization, WishList
from organizations.votes import ballots, electorate
from rules.rulesets.founding import INTERESTS, Interest

DESCRIPTIONS: dict[Interest, str] = {
    "fights": "Battles, chases and narrow escapes",
    "intrigue": "Schemes, politics and double dealing",
    "exploration": "Strange places, and getting there",
    "trade": "Deals, cargoes and building something up",
    "mystery": "Clues, secrets and the unexplained",
}

_Evidence = Iterable[tuple[Sequence[str], float]]


@dataclass(frozen=True)
class Part:
    """One source's stretch of a bar. `start` and `width` are percentages of the longest bar."""

    source: str
    share: float
    start: float
    width: float


@dataclass(frozen=True)
class Want:
    interest: str
    share: float
    parts: list[Part]


@dataclass(frozen=True)
class Difference:
    interest: str
    keen: list[Member]
    reluctant: list[Member]


class Brief:
    def __init__(self, gm: Member) -> None:
        players = electorate(gm)
        lists = WishList.objects.visible_to(gm).select_related("member")
        by_member = {each.member: each for each in lists if each.appetites or each.remark}
        self.wish_lists = [by_member[player] for player in players if player in by_member]
        self.silent = [player for player in players if player not in by_member]
        self.organization = party = Organization.objects.of_the_party(gm)
        self._ballots = list(ballots(gm, party).values()) if party else []
        self._charter = Charter(gm, party) if party else None
        self._rules = gm.campaign.ruleset.organization
        self.split_votes = [ballot for ballot in self._ballots if len(ballot.backed) > 1]
        evidence = {"wishes": self._wishes(), "spending": self._spending(), "votes": self._votes()}
        possible = {
            "wishes": len(players),
            "spending": max(self._charter.budget, self._charter.spent) if self._charter else 0,
            "votes": len(players) * len(self._ballots),
        }
        self.sources = {
            name: _sums(found, out_of=possible[name])
            for name, source in evidence.items()
            if (found := [(keys, weight) for keys, weight in source if keys and weight])
        }

    @property
    def wants(self) -> list[Want]:
        """Strongest first. A source counts as far as it is complete, so one vote sways little."""
        if not self.sources:
            return []
        totals = {key: sum(each[key] for each in self.sources.values()) for key in INTERESTS}
        scale = 100 / max(totals.values())
        return [
            Want(key, totals[key] / sum(totals.values()), self._parts(key, scale))
            for key in sorted(totals, key=lambda key: -totals[key])
        ]

    @property
    def differences(self) -> list[Difference]:
        """Where one player wants lots of what another wants little of."""
        sides = (
            Difference(key, self._who(key, Appetite.LOTS), self._who(key, Appetite.LITTLE))
            for key in INTERESTS
        )
        return [each for each in sides if each.keen and each.reluctant]

    def _who(self, interest: str, appetite: Appetite) -> list[Member]:
        return [each.member for each in self.wish_lists if each.appetites.get(interest) == appetite]

    def _parts(self, interest: str, scale: float) -> list[Part]:
        parts, start = [], 0.0
        for source, sums in self.sources.items():
            share = sums[interest] / sum(sums.values())
            parts.append(Part(source, share, start, sums[interest] * scale))
            start += parts[-1].width
        return parts

    def _wishes(self) -> _Evidence:
        """Every player weighs the same, however much they ask for. A skipped line is "some"."""
        for wishes in self.wish_lists:
            if wishes.appetites:
                stated = {key: wishes.appetites.get(key, Appetite.SOME) for key in INTERESTS}
                total = sum(stated.values())
                yield from (([key], each / total) for key, each in stated.items() if each)

    def _spending(self) -> _Evidence:
        for holding in self._charter.holdings if self._charter else ():
            yield holding.area.interests, self._rules.cost(holding.rating)

    def _votes(self) -> _Evidence:
        """A vote that lost still says what its player wants."""
        for ballot in self._ballots:
            yield from ((tally.answer.interests, len(tally.voters)) for tally in ballot.tallies)


def _sums(evidence: _Evidence, *, out_of: int) -> dict[str, float]:
    """Split each weight among its interests. The sums come to 1 if all the evidence is in."""
    sums: dict[str, float] = dict.fromkeys(INTERESTS, 0)
    for interests, weight in evidence:
        for interest in interests:
            sums[interest] += weight / len(interests) / out_of
    return sums
