"""An organization's money: what it has, and what falls due."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.charters import Charter, Holding
from organizations.models import Asset, LedgerRow, Membership, Organization, Treasury
from rules.money import in_money

_Kind = LedgerRow.Kind


@dataclass(frozen=True)
class Due:
    """One item of a month's account. Below zero, it is paid out."""

    kind: LedgerRow.Kind
    amount: int
    working: str = ""
    character: Character | None = None


@dataclass(frozen=True)
class PriceBand:
    """The prices that abstract wealth treats alike. The last has no `high`."""

    reach: str
    low: int
    high: int | None


class Books:
    def __init__(self, viewer: Member, organization: Organization) -> None:
        self._viewer = viewer
        self._campaign = viewer.campaign
        self._calendar = viewer.campaign.ruleset.calendar
        self.rules = viewer.campaign.ruleset.organization.treasury
        self.organization = organization
        self.treasury = Treasury.of(organization)

    @classmethod
    def find(cls, viewer: Member, uid: str) -> "Books":
        """The party's are open to the table, and any other's only to those who run it."""
        organization = Organization.objects.find(viewer, uid)
        if not (organization.is_party or organization.is_run_by(viewer)):
            raise Http404
        return cls(viewer, organization)

    def in_words(self, amount: int) -> str:
        return in_money(amount, self._campaign.ruleset.money_unit)

    @property
    def balance(self) -> int:
        rows = LedgerRow.objects.visible_to(self._viewer)
        return rows.filter(organization=self.organization).balance()

    @property
    def level(self) -> int:
        """Of wealth. A change of the rules may have taken the highest levels away."""
        stored, rules = self.treasury.wealth, self.rules.wealth
        return rules.start if stored is None else min(stored, len(rules.levels) - 1)

    @property
    def level_name(self) -> str:
        return self.rules.wealth.levels[self.level].name

    @property
    def level_worth(self) -> int:
        return self.rules.wealth.levels[self.level].worth

    @property
    def price_bands(self) -> list[PriceBand]:
        lows: dict[str, int] = {}
        for level in self.rules.wealth.levels:
            lows.setdefault(self.rules.wealth.reach(self.level, level.worth), level.worth)
        highs = [*(low - 1 for low in list(lows.values())[1:]), None]
        return [PriceBand(*band) for band in zip(lows, lows.values(), highs, strict=True)]

    @property
    def debt(self) -> int:
        if self.treasury.is_abstract:
            return 0 if self.level else max(-int(self.treasury.drift), 0)
        return max(-self.balance, 0)

    def is_in_debt_after(self, gain: int) -> bool:
        if self.treasury.is_abstract:
            level, drift = self.rules.wealth.settle(self.level, int(self.treasury.drift) + gain)
            return not level and drift < 0
        return self.balance + gain < 0

    @property
    def may_check(self) -> bool:
        """A failed wealth check stands until the month is out."""
        refused_at, month = self.treasury.refused_at, self._calendar.month_number
        return refused_at is None or month(refused_at) != month(self._campaign.clock)

    @property
    def income(self) -> int:
        return self.treasury.income

    @property
    def wage(self) -> int:
        return self.rules.member_wage if self.treasury.wage is None else self.treasury.wage

    @property
    def patron_percent(self) -> int:
        own = self.treasury.patron_percent
        return self.rules.patron_percent if own is None else own

    @cached_property
    def charter(self) -> Charter:
        return Charter(self._viewer, self.organization)

    @property
    def owes_dues(self) -> bool:
        """From the first approval on: reopening the charter is no holiday."""
        return self.organization.is_approved or self.treasury.settled_until is not None

    @property
    def next_due_at(self) -> int:
        clock, settled = self._campaign.clock, self.treasury.settled_until
        latest = clock if settled is None else max(clock, settled)
        return self._calendar.month_start(self._calendar.month_number(latest) + 1)

    @property
    def days_until_due(self) -> int:
        day = self._calendar.day_seconds
        return self.next_due_at // day - self._campaign.clock // day

    @property
    def is_settled_ahead(self) -> bool:
        """Whether the clock has been turned back over dues that were charged."""
        month = self._calendar.month_number
        return month(self.next_due_at) > month(self._campaign.clock) + 1

    @cached_property
    def dues(self) -> list[Due]:
        """The same whoever asks: the hidden draw no wage, as the sums would betray them."""
        points, percent = self.charter.spent, self.patron_percent
        upkeep = points * self.rules.upkeep_per_point
        specialists, fee = self._count_specialists(), self.rules.specialist_wage
        dues = [
            Due(_Kind.STANDING, self.income),
            Due(_Kind.PATRON, (upkeep * percent + 50) // 100, f"{percent}% of the upkeep"),
            Due(_Kind.UPKEEP, -upkeep, f"{points} × {self.rules.upkeep_per_point:,} a point"),
            *(Due(_Kind.WAGE, -self.wage, character=each) for each in self._wage_earners()),
            Due(_Kind.SPECIALISTS, -specialists * fee, f"{specialists} × {fee:,}"),
        ]
        return [due for due in dues if due.amount]

    @property
    def monthly_net(self) -> int:
        return sum(due.amount for due in self.dues)

    @property
    def months_covered(self) -> int | None:
        """How many more months it can pay without debt or loss of wealth. None is for ever."""
        if self.monthly_net >= 0:
            return None
        if self.treasury.is_abstract:
            margin = max(self.level_worth - 1, 0) + int(self.treasury.drift)
        else:
            margin = self.balance
        return max(margin, 0) // -self.monthly_net

    @property
    def points_wanted(self) -> int:
        """How many more it would take to have every area at the top."""
        rules = self._campaign.ruleset.organization
        return max(len(rules.areas) * rules.cost(rules.max_rating) - self.charter.budget, 0)

    @property
    def points_for_a_level(self) -> int:
        return min(self.level_worth // self.rules.point_price, self.points_wanted)

    @property
    def next_ratings(self) -> list[tuple[Holding, int]]:
        """Each area that can still rise, and the points that its next rating costs."""
        top = self._campaign.ruleset.organization.max_rating
        rising = [each for each in self.charter.holdings if each.rating < top]
        return [(each, self.charter.extra_cost(each.key, each.rating + 1)) for each in rising]

    def _wage_earners(self) -> list[Character]:
        """Only memberships that everyone can see, since anyone can watch a purse fill."""
        memberships = Membership.objects.visible_to(self._viewer).filter(
            organization=self.organization,
            is_secret=False,
            organization__entry__visibility=Visibility.PLAYERS,
            character__entry__visibility=Visibility.PLAYERS,
        )
        members = Character.objects.visible_to(self._viewer).filter(
            pk__in=memberships.values("character")
        )
        return [each for each in members.by_title() if not each.sheet.dead]

    def _count_specialists(self) -> int:
        """Only those known to all who read these books."""
        payroll = Asset.objects.visible_to(self._viewer).on_the_payroll(self.organization)
        if self.organization.is_party:
            return payroll.filter(entry__visibility=Visibility.PLAYERS).count()
        owner = self.organization.entry.owner
        return (payroll.visible_to(owner) if owner else payroll).count()
