"""Who knows which of an entry's facts."""

from collections import defaultdict
from collections.abc import Iterable

from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member, Secret


def who_knows(actor: Member, entry: Entry, facts: Iterable[str]) -> set[int] | None:
    """The players and spectators who know all these facts, as `record` takes its `only_for`.

    None means that no fact is kept from anyone who sees the entry.
    """
    told: dict[int, set[int | None]] = defaultdict(set)
    secrets = Secret.objects.filter(entry=entry, field__in=facts, trashed_at=None)
    for secret, grant, member in secrets.values_list("pk", "grants", "grants__member"):
        told[secret] |= {member} if grant else set()
    circles = [members for members in told.values() if None not in members]
    return who_sees(actor, entry).intersection(*circles) if circles else None
