"""Pages of rows, and the cursors between them.

A cursor holds only what its reader has seen of the last row, so it betrays nothing hidden, and
it still works when that row has gone.
"""

from typing import Any, Generic, TypeVar

from django.core import signing
from django.db.models import F, Model, Q, QuerySet
from django.db.models.functions import Lower
from pydantic import ConfigDict, Field

from campaigns.models import Member
from exchange.api.errors import Refused
from exchange.api.shapes import Answer, Question

_Item = TypeVar("_Item", bound=Answer)
_Row = TypeVar("_Row", bound=Model)


class Listing(Answer, Generic[_Item]):
    # Pydantic would search the whole stack for the source of each `Listing[Item]`, at every start.
    model_config = ConfigDict(use_attribute_docstrings=False)

    items: list[_Item]


class Page(Listing[_Item], Generic[_Item]):
    cursor: str | None = Field(
        description="Send it back to go on from the last item. Null only if there has been none."
    )
    has_more: bool


class Paging(Question):
    limit: int = Field(50, ge=1, le=200)
    """The most items in a page."""
    cursor: str = ""
    """From the page before."""


class Pager:
    """A cursor is signed for one reader and one `order`, so none can be made up or borrowed."""

    def __init__(self, paging: Paging, order: str, reader: str) -> None:
        self._paging = paging
        self._signer = signing.Signer(salt=f"api cursor {order} {reader}")
        self._last: list[str] | None = None
        self._has_more = False

    @property
    def position(self) -> list[str] | None:
        if not self._paging.cursor:
            return None
        try:
            return list(self._signer.unsign_object(self._paging.cursor))
        except signing.BadSignature:
            problem = "This list did not give you that cursor. Start again without one."
            raise Refused.for_fields({"cursor": problem}) from None

    def take(self, rows: QuerySet[_Row], *position_fields: str) -> list[_Row]:
        found = list(rows[: self._paging.limit + 1])
        taken, self._has_more = found[: self._paging.limit], len(found) > self._paging.limit
        if taken:
            self._last = [getattr(taken[-1], field) for field in position_fields]
        return taken

    def alphabetically(self, rows: QuerySet[_Row], name: str, uid: str) -> list[_Row]:
        """`name` and `uid` are paths from the row."""
        named: QuerySet[Any] = rows.annotate(sort_name=Lower(name), sort_uid=F(uid))
        if position := self.position:
            last_name, last_uid = position
            named = named.filter(
                Q(sort_name__gt=last_name) | Q(sort_name=last_name, sort_uid__gt=last_uid)
            )
        return self.take(named.order_by("sort_name", "sort_uid"), "sort_name", "sort_uid")

    def page(self, items: list[_Item]) -> dict[str, Any]:
        cursor = self._signer.sign_object(self._last) if self._last else self._paging.cursor
        return {"items": items, "cursor": cursor or None, "has_more": self._has_more}


def pager_for(viewer: Member, paging: Paging, order: str = "name") -> Pager:
    return Pager(paging, order, f"{viewer.campaign.uid} {viewer.uid}")
